package bowling_test

import (
	"errors"
	"slices"
	"testing"

	"arcade/bowling"
)

// turnsAfter plays some moves, and returns who bowls each of the next frames.
func turnsAfter(t *testing.T, session *bowling.Session, frames int, moves ...bowling.Move) (turns []bowling.Seat) {
	t.Helper()
	mustPlay(t, session, moves...)
	for range frames {
		turns = append(turns, session.Turn())
		game := session.Bowler(session.Turn()).Game
		mustPlay(t, session, rollOf(game.Current().Rack().Standing))
	}
	return turns
}

func TestCallsAndSwapsSkipNobody(t *testing.T) {
	type (
		moves = []bowling.Move
		seats = []bowling.Seat
	)
	strike := rollOf(10)
	seven := rollOf(7)
	correction := bowling.Correct{Frame: 1, Balls: []bowling.Ball{{}, {}}}
	for name, test := range map[string]struct {
		moves moves
		want  seats
	}{
		"the last goes first":       {moves{bowling.Call{Seat: 2}}, seats{2, 0, 1, 0, 1, 2}},
		"one bowls ahead":           {moves{strike, bowling.Call{Seat: 0}}, seats{0, 1, 2, 1, 2, 0}},
		"a frame is interrupted":    {moves{seven, bowling.Call{Seat: 1}}, seats{1, 0, 2, 0}},
		"a correction keeps it":     {moves{strike, bowling.Call{Seat: 2}, correction}, seats{2, 1, 0}},
		"the called one leaves":     {moves{bowling.Call{Seat: 2}, bowling.Retire{Seat: 2}}, seats{0, 1, 0}},
		"a swap":                    {moves{bowling.Swap{Seat: 0, With: 2}}, seats{2, 1, 0, 2}},
		"a swap within a frame":     {moves{seven, bowling.Swap{Seat: 0, With: 1}}, seats{0, 1, 2, 1, 0}},
		"a skip in the new order":   {moves{bowling.Swap{Seat: 0, With: 2}, bowling.Skip{}}, seats{1, 0, 2, 2, 1, 0}},
		"a latecomer is still last": {moves{bowling.Swap{Seat: 0, With: 1}, bowling.Join{}}, seats{1, 0, 2, 3}},
	} {
		session := sessionOf(t, 3, "")
		if got := turnsAfter(t, session, len(test.want), test.moves...); !slices.Equal(got, test.want) {
			t.Errorf("%s: the turns were %v, want %v", name, got, test.want)
		}
	}
}

func TestNextGameKeepsTheOrder(t *testing.T) {
	session := sessionOf(t, 3, "")
	turnsAfter(t, session, 36, bowling.Swap{Seat: 1, With: 2})
	if got := turnsAfter(t, nextGame(t, session), 3); !slices.Equal(got, []bowling.Seat{0, 2, 1}) {
		t.Errorf("the turns were %v", got)
	}
	if err := session.Play(bowling.Call{}); !errors.Is(err, bowling.ErrNotPlaying) {
		t.Errorf("calling a bowler who has finished: %v", err)
	}
}

func TestOrderMustHaveEachSeatOnce(t *testing.T) {
	for _, order := range [][]bowling.Seat{{0}, {0, 0}, {1, 2}, {0, 1, 1}, {-1, 0}} {
		setup := bowling.Setup{Players: make([]bowling.Player, 2), Order: order}
		if _, err := bowling.NewSession(setup); !errors.Is(err, bowling.ErrOrder) {
			t.Errorf("%v: %v", order, err)
		}
	}
}
