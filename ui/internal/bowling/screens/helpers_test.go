package screens

import (
	"math/rand/v2"
	"testing"

	tea "charm.land/bubbletea/v2"

	"arcade/bowling"
	"arcade/bowling/lane"
	"arcade/ui/internal/bowling/match"
	"arcade/ui/internal/kit"
)

// keyOf returns the key that types a character. '⏎' stands for Enter.
func keyOf(char rune) kit.Key {
	press := tea.KeyPressMsg{Code: char, Text: string(char)}
	if char == '⏎' {
		press = tea.KeyPressMsg{Code: tea.KeyEnter}
	}
	k, _ := kit.Normalise(press)
	return k
}

func parseGame(t *testing.T, marks string) bowling.Game {
	t.Helper()
	game, err := bowling.ParsePartial(marks, bowling.Traditional)
	if err != nil {
		t.Fatal(err)
	}
	return game
}

// throwAt returns a ball of practice: the book shot at some pins, with a timing and a fixed seed.
func throwAt(standing bowling.Leave, timing lane.Timing) *match.ThrowResult {
	shot := lane.BookShot(standing, false)
	throw := shot.Throw(lane.House, timing, rand.New(rand.NewPCG(1, 1)))
	drill := &match.Drill{Leaves: []bowling.Leave{standing}}
	outcome := new(lane.Oil).Roll(standing, throw, false)
	return &match.ThrowResult{
		PastThrow: match.PastThrow{
			Ball: outcome.Ball, Standing: standing, Shot: shot, Timing: timing,
			Hit:    shot.HitAt(outcome.Path[lane.Length].X),
			Gutter: outcome.Gutter, Path: outcome.Path,
		},
		Frames: outcome.Frames,
		Before: match.Sheet{Bowlers: make([]bowling.Bowler, 1), Drill: drill},
	}
}
