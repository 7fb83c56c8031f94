package lane

import (
	"math"
	"math/rand/v2"
	"reflect"
	"testing"

	"arcade/bowling"
)

// throwArrivingAt returns a throw that passes x inches right of the head pin's spot, heading
// the given degrees to the left. The oil must be fresh Sport, which is the same on every board,
// so that the path can be turned and shifted without changing its curve.
func throwArrivingAt(oil *Oil, x, degrees float64) Throw {
	throw := Throw{Speed: mediumSpeed, Hook: -math.Round(degrees*0.7) / float64(maxHook)}
	ball := throw.start()
	for ball.position.Y < 0 {
		ball.advance(throw, oil)
	}
	throw.Slope = -math.Tan(degrees*math.Pi/180) - ball.sideways/throw.Speed
	throw.From = x - oil.arrivalX(throw)
	return throw
}

// shareOfLeaves rolls balls at a full rack, arriving at one angle and spread evenly from fromX to toX.
// It returns the share of them whose leave matches.
func shareOfLeaves(fromX, toX, degrees float64, matches func(bowling.Leave) bool) float64 {
	const throws = 300
	oil := &Oil{Pattern: Sport}
	rng := newRNG(1)
	count := 0
	for i := range throws {
		throw := throwArrivingAt(oil, fromX+(toX-fromX)*float64(i)/throws, degrees)
		if throw.Hook == 0 {
			throw.Speed *= 0.95 + 0.1*rng.Float64()
		}
		if matches(oil.Roll(bowling.FullRack, throw, false).Left) {
			count++
		}
	}
	return float64(count) / throws
}

// countCleared throws a line many times with ordinary timing, and returns how often every pin fell.
func countCleared(standing bowling.Leave, line Line, throws int, rng *rand.Rand) int {
	cleared := 0
	for range throws {
		throw := Shot{Line: line}.Throw(House, OrdinaryTiming(rng), rng)
		if rollOnHouse(standing, throw).Left == 0 {
			cleared++
		}
	}
	return cleared
}

func TestPocketStrikesMoreAtAnAngle(t *testing.T) {
	// Boards 18.5 to 17.
	fromX := (Board(18).x() + Board(19).x()) / 2
	toX := Board(17).x()
	isStrike := func(left bowling.Leave) bool { return left == 0 }
	angled := shareOfLeaves(fromX, toX, 6, isStrike)
	straight := shareOfLeaves(fromX, toX, 0, isStrike)
	t.Logf("strikes: %.3f at 6°, %.3f at 0°", angled, straight)
	if angled < 0.85 || straight > angled-0.2 {
		t.Error("want at least 0.85 at 6°, and clearly less at 0°")
	}
}

func TestFlushHitOftenSplits(t *testing.T) {
	for _, degrees := range []float64{0, 2, 4, 6} {
		splits := shareOfLeaves(-0.5, 0.5, degrees, bowling.Leave.Split)
		t.Logf("splits at %g°: %.3f", degrees, splits)
		if splits < 0.25 {
			t.Error("want at least a quarter")
		}
	}
}

func TestSevenTenIsAlmostNeverMadeOnAnyLine(t *testing.T) {
	const throws = 200
	rng := newRNG(1)
	best := 0
	for _, stand := range []Board{3, 20, 37} {
		for aim := Board(1); aim <= 11; aim++ {
			for _, hook := range []Hook{-maxHook, 0, maxHook} {
				line := Line{Stand: stand, Aim: aim, Hook: hook}
				best = max(best, countCleared(bowling.LeaveOf(7, 10), line, throws, rng))
			}
		}
	}
	t.Logf("the best line made %d of %d", best, throws)
	if best >= throws*2/100 {
		t.Error("want under 2%")
	}
}

func TestNoLineAlwaysStrikesWithOrdinaryTiming(t *testing.T) {
	const throws = 60
	rng := newRNG(1)
	best := 0
	for hook := -maxHook; hook <= 0; hook++ {
		for stand := Board(4); stand <= Boards; stand += 7 {
			for aim := Board(17); aim <= 18; aim++ {
				line := Line{Stand: stand, Aim: aim, Hook: hook}
				best = max(best, countCleared(bowling.FullRack, line, throws, rng))
			}
		}
	}
	t.Logf("the best line struck %d of %d", best, throws)
	if best > throws*3/4 || best < throws/3 {
		t.Error("want from a third to three quarters")
	}
}

func TestMirroredThrowsGiveMirroredResults(t *testing.T) {
	rng := newRNG(1)
	for i := range 2000 {
		throw := randomThrow(rng, 10, 30)
		standing := bowling.FullRack
		if i%4 == 0 {
			standing = bowling.Leave(rng.IntN(int(bowling.FullRack)))
		}
		left := rollOnHouse(standing, throw).Left
		mirrorLeft := rollOnHouse(mirrorBySpots(standing), mirrorThrow(throw)).Left
		if mirrorLeft != mirrorBySpots(left) || left&^standing != 0 {
			t.Fatalf("%+v at %s left %s, and its mirror %s", throw, standing, left, mirrorLeft)
		}
	}
	middle := Shot{Line: Line{Stand: 20, Aim: 20}}.Perfect(House)
	if left := rollOnHouse(bowling.FullRack, middle).Left; left != mirrorBySpots(left) {
		t.Errorf("a ball down the very middle left %s", left)
	}
}

func TestFramesRepeatAndEndOnTheLeave(t *testing.T) {
	rng := newRNG(2)
	for range 200 {
		throw := randomThrow(rng, 10, 30)
		outcome := rollOnHouse(bowling.FullRack, throw)
		if !reflect.DeepEqual(outcome, rollOnHouse(bowling.FullRack, throw)) {
			t.Fatalf("%+v rolled two ways", throw)
		}
		for i, pose := range outcome.Frames[len(outcome.Frames)-1].Pins {
			if upright := !pose.Gone && pose.Tilt == 0; upright != outcome.Left.Has(bowling.Pin(i+1)) {
				t.Fatalf("%+v left %s, but pin %d ends as %+v", throw, outcome.Left, i+1, pose)
			}
		}
	}
}

func TestPinsKnockDownPins(t *testing.T) {
	throw := strikeShot.Perfect(House)
	alone := rollOnHouse(bowling.LeaveOf(7), throw)
	racked := rollOnHouse(bowling.FullRack, throw)
	if alone.Pins != 0 || racked.Left.Has(7) {
		t.Errorf("a pocket ball left %q of the 7 pin alone, and %q of a rack", alone.Left, racked.Left)
	}
}

func BenchmarkRoll(b *testing.B) {
	rng := newRNG(1)
	oil := &Oil{}
	for b.Loop() {
		shot, timing := Computer{Skill: bowling.League}.Bowl(oil, bowling.FullRack, rng)
		oil.Roll(bowling.FullRack, shot.Throw(House, timing, rng), false)
	}
}
