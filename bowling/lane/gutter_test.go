package lane

import (
	"math"
	"reflect"
	"slices"
	"testing"

	"arcade/bowling"
)

// gutterX is how far the middle of a gutter is from the middle of the lane.
const gutterX = (HalfWidth + WallOffset) / 2

func TestBallNeverComesBackFromTheGutter(t *testing.T) {
	// On a wide enough lane this shot would swing out past the edge and hook back into the pocket.
	right := Shot{Line: Line{Stand: 1, Aim: 17, Hook: -maxHook}}
	for _, shot := range []Shot{right, right.Mirrored()} {
		if hit := new(Oil).HitOf(shot); hit != Pocket {
			t.Fatalf("%+v would not find the pocket even with no gutter: hit %d", shot, hit)
		}
		throw := shot.Perfect(House)
		outcome := rollOnHouse(bowling.FullRack, throw)
		if !outcome.Gutter || outcome.Left != bowling.FullRack {
			t.Errorf("%+v: got %+v, gutter %t", shot, outcome.Ball, outcome.Gutter)
		}
		dropped := slices.IndexFunc(outcome.Path, offLane)
		if dropped < 0 {
			t.Fatalf("%+v never left the lane", shot)
		}
		// The ball is in the middle of the gutter by the end of the stride in which it crosses the edge.
		for _, p := range outcome.Path[dropped+strideInches:] {
			if p.X != math.Copysign(gutterX, throw.From) {
				t.Fatalf("%+v is out of the gutter at %+v", shot, p)
			}
		}
	}
}

func TestWithBumpersEveryBallAtAFullRackScores(t *testing.T) {
	oil := &Oil{}
	rng := newRNG(1)
	for range 500 {
		throw := randomThrow(rng, 1, Boards)
		outcome := oil.Roll(bowling.FullRack, throw, true)
		if outcome.Gutter || outcome.Pins == 0 {
			t.Fatalf("%+v: %+v", throw, outcome.Ball)
		}
		if !reflect.DeepEqual(outcome, oil.Roll(bowling.FullRack, throw, true)) {
			t.Fatalf("%+v rolled two ways", throw)
		}
	}
}
