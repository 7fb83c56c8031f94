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

// straightThrough returns a straight throw from the middle of the foul line through a point.
func straightThrough(p Point) Throw {
	return Throw{Slope: p.X / (Length + p.Y), Speed: mediumSpeed}
}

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

func TestBallThatDropsOffTheDeckMissesTheCornerPin(t *testing.T) {
	// The ball crosses the edge between the first two rows. With no gutter it would go on to hit the corner pin.
	right := straightThrough(Point{X: HalfWidth, Y: 5})
	for _, throw := range []Throw{right, mirrorThrow(right)} {
		outcome := rollOnHouse(bowling.FullRack, throw)
		if offLane(outcome.Path[Length]) {
			t.Fatalf("%+v left the lane before the head pin", throw)
		}
		if !outcome.Gutter || outcome.Left != bowling.FullRack {
			t.Errorf("%+v: got %+v, gutter %t", throw, outcome.Ball, outcome.Gutter)
		}
		if end := outcome.Frames[len(outcome.Frames)-1].Ball; end.X != math.Copysign(gutterX, throw.Slope) {
			t.Errorf("%+v ends at %+v, want it in the gutter", throw, end)
		}
	}
}

func TestBallThatHitsAPinBeforeItDropsIsNoGutterBall(t *testing.T) {
	outcome := rollOnHouse(bowling.LeaveOf(10), straightThrough(Point{X: HalfWidth - 0.25, Y: Spot(10).Y}))
	if end := outcome.Frames[len(outcome.Frames)-1].Ball; !offLane(end) {
		t.Fatalf("the ball ends at %+v, want it deflected into the gutter", end)
	}
	if outcome.Gutter || outcome.Pins != 1 {
		t.Errorf("got %+v, gutter %t", outcome.Ball, outcome.Gutter)
	}
}

func TestBallInTheGutterTouchesNoPin(t *testing.T) {
	d := newDeck(bowling.LeaveOf(10))
	d.pins[9].position.X = HalfWidth // Near enough to the edge to be in the ball's way.
	d.ball.position = Point{X: gutterX}
	d.ball.velocity = Point{Y: mediumSpeed}
	for d.moving() {
		d.step()
	}
	if d.struck || d.standing() != bowling.LeaveOf(10) {
		t.Errorf("struck is %t, and %q stands", d.struck, d.standing())
	}
}

func TestPinThatSlidesIntoTheGutterFallsAndStops(t *testing.T) {
	d := newDeck(bowling.LeaveOf(10))
	d.ball.gone = true
	pin := &d.pins[9]
	pin.velocity = Point{X: toppleSpeed - 1} // Too slow to topple, but enough to slide 9 inches on the deck.
	for d.moving() {
		d.step()
	}
	if d.standing() != 0 || pin.position.X > HalfWidth+1 {
		t.Errorf("%q stands, and the pin stopped at %+v", d.standing(), pin.position)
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
