package screens

import (
	"testing"
	"testing/synctest"

	"arcade/battleship"
	"arcade/ui/internal/battleship/match"
	"arcade/ui/internal/kit"
)

var missThenSinking = &match.View{Phase: match.Firing, Shots: match.Shots{Turns: []battleship.Turn{
	{Shots: []battleship.Shot{{}}},
	{Side: battleship.Second, Shots: []battleship.Shot{{Outcome: battleship.Sunk}}},
}}}

func TestPlaybackShowsEachTurnInOrderAndThenRests(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var p playback
		var frames [2]int
		cmd := p.resume(missThenSinking)
		for cmd != nil {
			frames[p.shown-1]++
			cmd = p.tick(cmd().(kit.Tick), missThenSinking)
		}
		if frames != [2]int{burstFrames, sinkingFrames} || p.shown != 2 || p.bursting {
			t.Errorf("showed %v frames, and ended as %+v", frames, p)
		}
	})
}

func TestPlaybackFollowsATurnTakenBackWhileItShows(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		p := playback{shown: 1}
		tick := p.resume(missThenSinking)().(kit.Tick)
		if cmd := p.tick(tick, &match.View{}); cmd != nil || p.shown != 0 || p.bursting {
			t.Errorf("ended as %+v", p)
		}
	})
}
