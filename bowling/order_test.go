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
	for _, move := range moves {
		if err := session.Play(move); err != nil {
			t.Fatalf("%+v: %v", move, err)
		}
	}
	for range frames {
		turns = append(turns, session.Turn())
		ball := bowling.Ball{Pins: session.Bowlers()[session.Turn()].Game.Current().Rack().Standing}
		if err := session.Play(bowling.Roll{Ball: ball}); err != nil {
			t.Fatal(err)
		}
	}
	return turns
}

func threeBowlers(t *testing.T) *bowling.Session {
	t.Helper()
	session, err := bowling.NewSession(bowling.Setup{Players: make([]bowling.Player, 3)})
	if err != nil {
		t.Fatal(err)
	}
	return session
}

func TestCallsAndSwapsSkipNobody(t *testing.T) {
	strike, seven := bowling.Roll{Ball: bowling.Ball{Pins: 10}}, bowling.Roll{Ball: bowling.Ball{Pins: 7}}
	for name, c := range map[string]struct {
		moves []bowling.Move
		want  []bowling.Seat
	}{
		"the last goes first":       {[]bowling.Move{bowling.Call{Seat: 2}}, []bowling.Seat{2, 0, 1, 0, 1, 2}},
		"one bowls ahead":           {[]bowling.Move{strike, bowling.Call{Seat: 0}}, []bowling.Seat{0, 1, 2, 1, 2, 0}},
		"a frame is interrupted":    {[]bowling.Move{seven, bowling.Call{Seat: 1}}, []bowling.Seat{1, 0, 2, 0}},
		"a correction keeps it":     {[]bowling.Move{strike, bowling.Call{Seat: 2}, bowling.Correct{Frame: 1, Balls: []bowling.Ball{{}, {}}}}, []bowling.Seat{2, 1, 0}},
		"the called one leaves":     {[]bowling.Move{bowling.Call{Seat: 2}, bowling.Retire{Seat: 2}}, []bowling.Seat{0, 1, 0}},
		"a swap":                    {[]bowling.Move{bowling.Swap{Seat: 0, With: 2}}, []bowling.Seat{2, 1, 0, 2}},
		"a swap within a frame":     {[]bowling.Move{seven, bowling.Swap{Seat: 0, With: 1}}, []bowling.Seat{0, 1, 2, 1, 0}},
		"a skip in the new order":   {[]bowling.Move{bowling.Swap{Seat: 0, With: 2}, bowling.Skip{}}, []bowling.Seat{1, 0, 2, 2, 1, 0}},
		"a latecomer is still last": {[]bowling.Move{bowling.Swap{Seat: 0, With: 1}, bowling.Join{}}, []bowling.Seat{1, 0, 2, 3}},
	} {
		if got := turnsAfter(t, threeBowlers(t), len(c.want), c.moves...); !slices.Equal(got, c.want) {
			t.Errorf("%s: the turns were %v, want %v", name, got, c.want)
		}
	}
}

func TestNextGameKeepsTheOrder(t *testing.T) {
	session := threeBowlers(t)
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
		if _, err := bowling.NewSession(bowling.Setup{Players: make([]bowling.Player, 2), Order: order}); !errors.Is(err, bowling.ErrOrder) {
			t.Errorf("%v: %v", order, err)
		}
	}
}
