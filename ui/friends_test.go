package ui

import (
	"strings"
	"testing"
	"time"
	"unicode"

	tea "charm.land/bubbletea/v2"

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
		wantInOrder := func(d *driver, earlier, later string) {
			_, above := d.locate(earlier)
			if _, below := d.locate(later); below != above+1 {
				d.t.Errorf("%q is not under %q:\n%s", later, earlier, d.screen())
			}
			d.want("turn 2")
		}
		wantInOrder(ann, "Bo fires at J8: miss.", "You fire at J7: miss.")
		wantInOrder(bo.driver, "You fire at J8: miss.", "Ann fires at J7: miss.")
	})
}

func TestUndoLeavesAGuestsName(t *testing.T) {
	play(t, func(ann *driver) {
		ann.inviteToSheet("Ann", "")
		invitation := ann.invitation()
		ann.keys("⏎7")
		ann.hosted.connect(invitation, "").keys("Bo⏎")
		ann.do("u")
		ann.want("Ann · frame 1 · ball 1", "│  Bo ")
		ann.keys("u")
		ann.want("Nothing to undo.", "│  Bo ")
	})
}

func TestChatKeepsItsLines(t *testing.T) {
	play(t, func(ann *driver) {
		bo := hostBattle(ann)
		bo.do("tOne⏎tTwo⏎")
		ann.want("Bo: One", "Bo: Two")
		time.Sleep(time.Minute)
		ann.settle()
		ann.tick()
		ann.wantNo("Bo: One")
		ann.keys("t")
		ann.want("Bo: One", "Bo: Two")
	})
}

func TestPlayerSeesTheirOwnFleetWhileTheOtherPlaces(t *testing.T) {
	play(t, func(ann *driver) {
		hostBattle(ann)
		placeFleets(ann)
		ann.want("Waiting for the other fleet.", "Your fleet", "A1 across")
	})
}

func TestEndOfABattleShowsTheScoreBetweenTheFriends(t *testing.T) {
	play(t, func(ann *driver) {
		bo := hostBattle(ann)
		placeFleets(ann, bo.driver)
		fightToTheEnd(ann, bo.driver)
		ann.want("In all: you 1, Bo 0")
		bo.want("In all: you 0, Ann 1")
		bo.do("r")
		ann.do("r")
		placeFleets(ann, bo.driver)
		fightToTheEnd(bo.driver, ann)
		ann.want("In all: you 1, Bo 1")
	})
}

func TestHostIsAskedBeforeDisconnectingAnyone(t *testing.T) {
	for _, leave := range []string{"⎋", "q"} {
		play(t, func(ann *driver) {
			hostBattle(ann)
			ann.keys(leave)
			ann.want("Leaving disconnects Bo.")
			ann.keys("y⏎")
			ann.want("Place your Carrier")
			if ann.quit || ann.hosted.stopped != nil {
				ann.t.Fatalf("%s did not wait for an answer", leave)
			}
			ann.keys(leave + "→⏎")
			if !ann.quit && ann.hosted.stopped == nil {
				ann.t.Errorf("%s did not leave", leave)
			}
		})
	}
	play(t, func(ann *driver) {
		hostBattle(ann).hangUp(nil)
		ann.do("⎋")
		ann.want("Continue")
	})
}

func TestWatcherIsOfferedOnlyAWatchersKeysAndHelp(t *testing.T) {
	play(t, func(ann *driver) {
		bo := hostBattle(ann)
		ann.keys("w↓")
		cy := ann.hosted.connect(ann.invitation(), "")
		cy.keys("Cy⏎")
		ann.do("⏎")
		placeFleets(ann, bo.driver)
		cy.want("t talk", "esc leave")
		cy.wantNo("fire ·", "aim", "resign")
		cy.keys("?")
		cy.want("watching")
		cy.wantNo("resign", "fire")
	})
}

func TestInvitationCanBeSelectedWithTheMouse(t *testing.T) {
	play(t, func(ann *driver) {
		ann.inviteToSheet("Ann", "")
		if mode := ann.root.View().MouseMode; mode != tea.MouseModeNone {
			ann.t.Errorf("the page with the invitation takes the mouse: mode %v", mode)
		}
		ann.keys("⏎")
		if ann.root.View().MouseMode == tea.MouseModeNone {
			ann.t.Error("the game does not take the mouse")
		}
	})
}

func TestGuestWithOnlyAnInvitationCanSwitchToASCII(t *testing.T) {
	play(t, func(ann *driver) {
		ann.inviteToSheet("Ann", "")
		bo := ann.hosted.connect(ann.invitation(), "")
		bo.keys("⇥Bo⏎")
		if strings.ContainsFunc(bo.screen(), func(r rune) bool { return r > unicode.MaxASCII }) {
			ann.t.Errorf("this is not ASCII:\n%s", bo.screen())
		}
		bo.keys("w⇥⏎")
		bo.want("╭")
	})
}
