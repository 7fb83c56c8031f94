package bowling_test

import (
	"testing"

	"arcade/bowling"
)

func TestTheLatestEventSaysWhoBowledWhatAndIfThatEndedTheFrameForAll(t *testing.T) {
	session := sessionOf(t, 2, "")
	if event, found := session.Latest(); found {
		t.Errorf("before any move, the latest is %+v", event)
	}
	for _, c := range []struct {
		pins          bowling.Pins
		seat          bowling.Seat
		mark          string
		finishedFrame bool
	}{{10, 0, "X", false}, {7, 1, "7", false}, {3, 1, "/", true}} {
		mustPlay(t, session, rollOf(c.pins))
		event, found := session.Latest()
		mark := event.Delivery().Mark()
		if !found || event.Seat != c.seat || mark != c.mark || event.FinishedFrame != c.finishedFrame {
			t.Errorf("got %+v, want %+v", event, c)
		}
	}
}

func TestTheEventOfAJoinHasTheNewSeatAndNoBall(t *testing.T) {
	session := sessionOf(t, 2, "")
	mustPlay(t, session, bowling.Join{})
	event, _ := session.Latest()
	want(t, "the seat", event.Seat, 2)
	want(t, "the ball", event.Delivery(), bowling.Delivery{})
}
