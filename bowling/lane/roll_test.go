package lane_test

import (
	"math"
	"math/rand/v2"
	"reflect"
	"testing"

	"arcade/bowling"
	"arcade/bowling/lane"
)

func seeded(seed uint64) *rand.Rand { return rand.New(rand.NewPCG(seed, 0)) }

// arriving returns a ball that passes the head pin's spot so many inches to
// its right, heading so many degrees to the left. It starts wherever it must.
func arriving(inches, degrees float64) lane.Throw {
	throw := lane.Line{Stand: 20, Aim: 20, Hook: lane.Hook(-math.Round(degrees * 0.7))}.Perfect()
	throw.Slope -= math.Tan(degrees*math.Pi/180) + math.Tan(throw.EntryAngle()*math.Pi/180)
	throw.From += inches - throw.Path()[lane.Length].X
	return throw
}

// share returns how often a full rack ends some way, over a range of arrivals.
func share(from, to, degrees float64, ends func(bowling.Leave) bool) float64 {
	const throws = 300
	count, rng := 0, seeded(1)
	for i := range throws {
		throw := arriving(from+(to-from)*float64(i)/throws, degrees)
		if throw.Hook == 0 {
			throw.Speed *= 0.95 + 0.1*rng.Float64()
		}
		if ends(lane.Roll(bowling.FullRack, throw).Left) {
			count++
		}
	}
	return float64(count) / throws
}

func TestPocketStrikesMoreAtAnAngle(t *testing.T) {
	// Boards 18.5 to 17.
	from, to := (lane.Board(18).X()+lane.Board(19).X())/2, lane.Board(17).X()
	struck := func(left bowling.Leave) bool { return left == 0 }
	angled, straight := share(from, to, 6, struck), share(from, to, 0, struck)
	t.Logf("strikes: %.3f at 6°, %.3f at 0°", angled, straight)
	if angled < 0.85 || straight > angled-0.2 {
		t.Error("want at least 0.85 at 6°, and clearly less at 0°")
	}
}

func TestFlushHitOftenSplits(t *testing.T) {
	for _, degrees := range []float64{0, 2, 4, 6} {
		splits := share(-0.5, 0.5, degrees, bowling.Leave.Split)
		t.Logf("splits at %g°: %.3f", degrees, splits)
		if splits < 0.25 {
			t.Error("want at least a quarter")
		}
	}
}

func TestEverySinglePinCanBeMade(t *testing.T) {
	for _, pin := range bowling.FullRack.Pins() {
		standing := bowling.LeaveOf(pin)
		if result := lane.Roll(standing, lane.LineFor(standing).Perfect()); result.Ball != (bowling.Ball{Pins: 1}) {
			t.Errorf("pin %d: got %+v", pin, result.Ball)
		}
	}
}

func TestSevenTenIsAlmostNeverMadeOnAnyLine(t *testing.T) {
	const throws = 200
	rng, best := seeded(1), 0
	for _, stand := range []lane.Board{3, 20, 37} {
		for aim := lane.Board(1); aim <= 11; aim++ {
			for _, hook := range []lane.Hook{-lane.MaxHook, 0, lane.MaxHook} {
				made := 0
				for range throws {
					if lane.Roll(bowling.LeaveOf(7, 10), lane.Line{Stand: stand, Aim: aim, Hook: hook}.Throw(lane.OrdinaryTiming(rng), rng)).Left == 0 {
						made++
					}
				}
				best = max(best, made)
			}
		}
	}
	t.Logf("the best line made %d of %d", best, throws)
	if best >= throws*2/100 {
		t.Error("want under 2%")
	}
}

func anyThrow(rng *rand.Rand) lane.Throw {
	line := lane.Line{Stand: lane.Board(1 + rng.IntN(39)), Aim: lane.Board(10 + rng.IntN(21)), Hook: lane.Hook(rng.IntN(11) - 5)}
	return line.Throw(lane.Timing(2*rng.Float64()-1), rng)
}

func mirrorLeave(pins bowling.Leave) (mirror bowling.Leave) {
	for _, pin := range pins.Pins() {
		mirror |= bowling.LeaveOf([]bowling.Pin{1, 3, 2, 6, 5, 4, 10, 9, 8, 7}[pin-1])
	}
	return mirror
}

func TestMirroredThrowsGiveMirroredResults(t *testing.T) {
	rng := seeded(1)
	for i := range 2000 {
		standing, throw := bowling.FullRack, anyThrow(rng)
		if i%4 == 0 {
			standing = bowling.Leave(rng.IntN(int(bowling.FullRack)))
		}
		left := lane.Roll(standing, throw).Left
		mirror := lane.Throw{From: -throw.From, Slope: -throw.Slope, Speed: throw.Speed, Hook: -throw.Hook}
		if other := lane.Roll(mirrorLeave(standing), mirror).Left; other != mirrorLeave(left) || left&^standing != 0 {
			t.Fatalf("%+v at %s left %s, and its mirror %s", throw, standing, left, other)
		}
	}
	if left := lane.Roll(bowling.FullRack, lane.Line{Stand: 20, Aim: 20}.Perfect()).Left; left != mirrorLeave(left) {
		t.Errorf("a ball down the very middle left %s", left)
	}
}

func TestFramesRepeatAndEndOnTheLeave(t *testing.T) {
	rng := seeded(2)
	for range 200 {
		throw := anyThrow(rng)
		result := lane.Roll(bowling.FullRack, throw)
		if !reflect.DeepEqual(result, lane.Roll(bowling.FullRack, throw)) {
			t.Fatalf("%+v rolled two ways", throw)
		}
		for i, pose := range result.Frames[len(result.Frames)-1].Pins {
			if upright := !pose.Gone && pose.Tilt == 0; upright != result.Left.Has(bowling.Pin(i+1)) {
				t.Fatalf("%+v left %s, but pin %d ends as %+v", throw, result.Left, i+1, pose)
			}
		}
	}
}

func TestBallNeverComesBackFromTheGutter(t *testing.T) {
	result := lane.Roll(bowling.FullRack, lane.Line{Stand: 1, Aim: 17, Hook: -lane.MaxHook}.Perfect())
	if !result.Gutter || result.Left != bowling.FullRack {
		t.Errorf("got %+v, gutter %t", result.Ball, result.Gutter)
	}
}

func TestPinsFellPins(t *testing.T) {
	throw := lane.LineFor(bowling.FullRack).Perfect()
	if alone, racked := lane.Roll(bowling.LeaveOf(7), throw), lane.Roll(bowling.FullRack, throw); alone.Pins != 0 || racked.Left.Has(7) {
		t.Errorf("a pocket ball left %q of the 7 pin alone, and %q of a rack", alone.Left, racked.Left)
	}
}

func TestNoLineAlwaysStrikesWithOrdinaryTiming(t *testing.T) {
	const throws = 60
	rng, best := seeded(1), 0
	for hook := -lane.MaxHook; hook <= 0; hook++ {
		for stand := lane.Board(4); stand <= lane.Boards; stand += 7 {
			for aim := lane.Board(17); aim <= 18; aim++ {
				strikes := 0
				for range throws {
					if lane.Roll(bowling.FullRack, lane.Line{Stand: stand, Aim: aim, Hook: hook}.Throw(lane.OrdinaryTiming(rng), rng)).Left == 0 {
						strikes++
					}
				}
				best = max(best, strikes)
			}
		}
	}
	t.Logf("the best line struck %d of %d", best, throws)
	if best > throws*3/4 || best < throws/3 {
		t.Error("want from a third to three quarters")
	}
}

func BenchmarkRoll(b *testing.B) {
	rng := seeded(1)
	for b.Loop() {
		_, throw := lane.Bowl(bowling.League, bowling.FullRack, rng)
		lane.Roll(bowling.FullRack, throw)
	}
}
