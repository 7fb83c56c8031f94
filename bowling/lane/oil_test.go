package lane_test

import (
	"math"
	"reflect"
	"testing"

	"arcade/bowling"
	"arcade/bowling/lane"
)

var book = lane.BookShot(bowling.FullRack, false)

func arrival(oil *lane.Oil, throw lane.Throw) float64 { return oil.Path(throw)[lane.Length].X }

func TestPerfectShotArrivesWhereItIsAimedOnFreshOil(t *testing.T) {
	for _, pattern := range lane.Patterns() {
		for pace := lane.Slow; pace <= lane.Fast; pace++ {
			for hook := lane.Hook(-3); hook <= 3; hook++ {
				shot := lane.Shot{Line: lane.Line{Stand: 20 - 2*lane.Board(hook), Aim: 18, Hook: hook}, Pace: pace}
				if off := arrival(&lane.Oil{Pattern: pattern}, shot.Perfect(pattern)) - shot.Aim.X(); math.Abs(off) > 0.1 {
					t.Errorf("%v, %+v: %.2f inches off", pattern, shot, off)
				}
			}
		}
	}
}

func TestHouseForgivesAMissAndSportDoesNot(t *testing.T) {
	const miss = 5
	for pattern, want := range map[lane.Pattern][2]float64{lane.House: {0.4, 0.7}, lane.Sport: {0.99, 1.01}} {
		for _, side := range []float64{-1, 1} {
			oil, throw := &lane.Oil{Pattern: pattern}, book.Perfect(pattern)
			throw.Slope += side * miss / lane.Length
			kept := (arrival(oil, throw) - book.Aim.X()) / (side * miss)
			t.Logf("%v keeps %.2f of a miss to side %g", pattern, kept, side)
			if kept < want[0] || kept > want[1] {
				t.Errorf("want %v", want)
			}
		}
	}
}

func TestWornOilSendsTheLineHighAndTheCorrectionFindsThePocket(t *testing.T) {
	for _, pattern := range lane.Patterns() {
		oil, throw := &lane.Oil{Pattern: pattern}, book.Perfect(pattern)
		if book.HitAt(arrival(oil, throw)) != lane.Pocket || oil.Correction(book) != 0 {
			t.Errorf("%v: the book line needs %d on fresh oil", pattern, oil.Correction(book))
		}
		for ball := 1; ball <= 300; ball++ {
			oil = oil.After(throw)
			moved := book
			moved.Aim += oil.Correction(book)
			if ball == 12 {
				t.Logf("%v: after twelve balls the line arrives at board %d", pattern, lane.BoardAt(arrival(oil, throw)))
			}
			if ball%12 == 0 && (book.HitAt(arrival(oil, throw)) < lane.High || moved.HitAt(arrival(oil, moved.Perfect(pattern))) != lane.Pocket) {
				t.Fatalf("%v, ball %d: it arrives at %.1f, and at %.1f when moved", pattern, ball, arrival(oil, throw), arrival(oil, moved.Perfect(pattern)))
			}
		}
	}
}

func TestSpareBallGoesStraightOnAnyOil(t *testing.T) {
	shot, oil := book, &lane.Oil{Pattern: lane.Sport}
	shot.SpareBall = true
	for range 50 {
		oil = oil.After(book.Perfect(lane.Sport))
	}
	path := oil.Path(shot.Perfect(lane.Sport))
	if bend := path[lane.Length/2].X - (path[0].X+path[lane.Length].X)/2; math.Abs(bend) > 1e-9 || lane.BoardAt(path[lane.Length].X) != shot.Aim {
		t.Errorf("it bends by %g", bend)
	}
}

func TestLeftHanderIsTheMirrorImage(t *testing.T) {
	oil := &lane.Oil{}
	for standing := bowling.Leave(1); standing <= bowling.FullRack; standing += 7 {
		for _, standing := range []bowling.Leave{standing, bowling.FullRack} {
			right, left := lane.BookShot(standing, false), lane.BookShot(mirrorLeave(standing), true)
			a, b := right.Throw(lane.House, 0.3, seeded(1)), left.Throw(lane.House, 0.3, seeded(1))
			if math.Abs(arrival(oil, a)+arrival(oil, b)) > 0.05 {
				t.Fatalf("%v: %+v against %+v", standing, a, b)
			}
		}
	}
}

func TestTimingDecidesASinglePin(t *testing.T) {
	const throws = 40
	oil, rng := &lane.Oil{}, seeded(1)
	for timing, want := range map[lane.Timing][2]float64{-1: {0, 0.6}, -0.6: {0, 0.6}, 0: {0.99, 1}, 0.6: {0, 0.6}, 1: {0, 0.6}} {
		made := 0.0
		for _, pin := range bowling.FullRack.Pins() {
			for range throws {
				standing := bowling.LeaveOf(pin)
				made += float64(oil.Roll(standing, lane.BookShot(standing, false).Throw(lane.House, timing, rng), false).Pins) / (10 * throws)
			}
		}
		t.Logf("at a timing of %g, %.1f%% are made", timing, 100*made)
		if made < want[0] || made > want[1]+1e-9 {
			t.Errorf("want %v", want)
		}
	}
}

func TestWithBumpersEveryBallAtAFullRackScores(t *testing.T) {
	oil, rng := &lane.Oil{}, seeded(1)
	for range 500 {
		shot := lane.Shot{Line: lane.Line{Stand: lane.Board(1 + rng.IntN(39)), Aim: lane.Board(1 + rng.IntN(39)), Hook: lane.Hook(rng.IntN(11) - 5)}}
		throw := shot.Throw(lane.House, lane.Timing(2*rng.Float64()-1), rng)
		if outcome := oil.Roll(bowling.FullRack, throw, true); outcome.Gutter || outcome.Pins == 0 || !reflect.DeepEqual(outcome, oil.Roll(bowling.FullRack, throw, true)) {
			t.Fatalf("%+v: %+v", shot, outcome.Ball)
		}
	}
}
