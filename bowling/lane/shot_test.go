package lane

import (
	"math"
	"testing"

	"arcade/bowling"
)

func TestPerfectShotArrivesWhereItIsAimedOnFreshOil(t *testing.T) {
	for _, pattern := range Patterns() {
		oil := &Oil{Pattern: pattern}
		for pace := Slow; pace <= Fast; pace++ {
			for hook := Hook(-3); hook <= 3; hook++ {
				shot := Shot{Line: Line{Stand: 20 - 2*Board(hook), Aim: 18, Hook: hook}, Pace: pace}
				if miss := xAtHeadPin(oil, shot.Perfect(pattern)) - shot.Aim.x(); math.Abs(miss) > 0.1 {
					t.Errorf("%v, %+v: %.2f inches off", pattern, shot, miss)
				}
			}
		}
	}
}

func TestLeftHanderIsTheMirrorImage(t *testing.T) {
	oil := &Oil{}
	for leave := bowling.Leave(1); leave <= bowling.FullRack; leave += 7 {
		for _, standing := range []bowling.Leave{leave, bowling.FullRack} {
			right := BookShot(standing, false).Throw(House, 0.3, newRNG(1))
			left := BookShot(mirrorBySpots(standing), true).Throw(House, 0.3, newRNG(1))
			if math.Abs(xAtHeadPin(oil, right)+xAtHeadPin(oil, left)) > 0.05 {
				t.Fatalf("%v: %+v against %+v", standing, right, left)
			}
		}
	}
}

func TestEverySinglePinCanBeMade(t *testing.T) {
	for _, pin := range bowling.FullRack.Pins() {
		standing := bowling.LeaveOf(pin)
		throw := BookShot(standing, false).Perfect(House)
		if outcome := rollOnHouse(standing, throw); outcome.Ball != (bowling.Ball{Pins: 1}) {
			t.Errorf("pin %d: got %+v", pin, outcome.Ball)
		}
	}
}

func TestTimingDecidesASinglePin(t *testing.T) {
	const throwsPerPin = 40
	rng := newRNG(1)
	tests := []struct {
		timing Timing
		want   interval
	}{
		{-1, interval{0, 0.6}},
		{-0.6, interval{0, 0.6}},
		{0, interval{0.99, 1}},
		{0.6, interval{0, 0.6}},
		{1, interval{0, 0.6}},
	}
	for _, test := range tests {
		var made bowling.Pins
		for _, pin := range bowling.FullRack.Pins() {
			standing := bowling.LeaveOf(pin)
			for range throwsPerPin {
				throw := BookShot(standing, false).Throw(House, test.timing, rng)
				made += rollOnHouse(standing, throw).Pins
			}
		}
		share := float64(made) / float64(bowling.AllPins*throwsPerPin)
		t.Logf("at a timing of %g, %.1f%% are made", test.timing, 100*share)
		if !test.want.contains(share) {
			t.Errorf("want %v", test.want)
		}
	}
}
