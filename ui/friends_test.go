package ui

import (
	"strings"
	"testing"
	"time"

	"arcade/ui/internal/friends"
)

func TestBothPlaceAtOnceWithoutSeeingEachOthersMoves(t *testing.T) {
	play(t, func(ann *driver) {
		bo := hostBattle(ann)
		ann.stalled, bo.stalled = true, true
		for range 5 {
			ann.keys("p")
			bo.keys("p")
		}
		ann.want("Your fleet is ready")
		bo.want("Your fleet is ready")
	})
}

func TestMoveThatCannotBeSavedShowsWithTheWarning(t *testing.T) {
	play(t, func(ann *driver) {
		bo := hostBattle(ann)
		ann.keys(stacked + "⏎")
		bo.settle()
		bo.keys(stacked + "⏎")
		ann.settle()
		free := ann.fill("saves")
		ann.keys("e5⏎")
		bo.want("Ann fires at E5", "Game not saved")
		free()
		time.Sleep(time.Minute)
		bo.wantNo("not saved")
	})
}

func TestBellRingsAfterALongWaitUnlessSilenced(t *testing.T) {
	for _, c := range []struct {
		wait        time.Duration
		bell, rings bool
	}{{time.Minute, true, true}, {0, true, false}, {time.Minute, false, false}} {
		play(t, func(ann *driver) {
			bo := hostBattle(ann)
			bo.root.arcade.env.Bell = c.bell
			ann.keys(stacked + "⏎")
			bo.settle()
			bo.keys(stacked + "⏎")
			ann.settle()
			time.Sleep(c.wait)
			ann.keys("⏎")
			bo.want("Your turn")
			if rang := bo.raw == "\a"; rang != c.rings {
				ann.t.Errorf("%+v: it sent %q", c, bo.raw)
			}
		})
	}
}

func TestChatIsOneShortLineAndDisturbsNoMove(t *testing.T) {
	play(t, func(ann *driver) {
		bo := hostBattle(ann)
		ann.settle()
		ann.keys("c")
		bo.keys("tquit?" + strings.Repeat("!", 100) + "⏎")
		ann.want("Bo: quit?"+strings.Repeat("!", friends.MaxChatLength-5)+" ", "C_ across")
		time.Sleep(time.Minute)
		ann.settle()
		ann.tick()
		ann.want("t talk")
	})
}

func TestAFriendsOldShotDoesNotReadAsAReply(t *testing.T) {
	play(t, func(ann *driver) {
		bo := hostBattle(ann)
		for _, move := range []struct {
			by   *driver
			keys string
		}{{ann, stacked}, {bo.driver, stacked}, {ann, "j9"}, {bo.driver, "j8"}, {ann, "j7"}} {
			move.by.settle()
			move.by.keys(move.keys + "⏎")
		}
		ann.want("Bo fires at J8: miss. You fire at J7: miss.", "turn 2")
		bo.want("You fire at J8: miss. Ann fires at J7: miss.", "turn 2")
	})
}
