package lane

import (
	"math"
	"testing"
)

func TestHouseForgivesAMissAndSportDoesNot(t *testing.T) {
	const missInches = 5
	for pattern, want := range map[Pattern]interval{House: {0.4, 0.7}, Sport: {0.99, 1.01}} {
		oil := &Oil{Pattern: pattern}
		for _, side := range []float64{-1, 1} {
			throw := strikeShot.Perfect(pattern)
			throw.Slope += side * missInches / Length
			kept := (xAtHeadPin(oil, throw) - strikeShot.Aim.x()) / (side * missInches)
			t.Logf("%v keeps %.2f of a miss to side %g", pattern, kept, side)
			if !want.contains(kept) {
				t.Errorf("want %v", want)
			}
		}
	}
}

func TestWornOilSendsTheLineHighAndTheCorrectionFindsThePocket(t *testing.T) {
	for _, pattern := range Patterns() {
		oil := &Oil{Pattern: pattern}
		throw := strikeShot.Perfect(pattern)
		if strikeShot.HitAt(xAtHeadPin(oil, throw)) != Pocket || oil.Correction(strikeShot) != 0 {
			t.Errorf("%v: the book line needs %d on fresh oil", pattern, oil.Correction(strikeShot))
		}
		for ball := 1; ball <= 300; ball++ {
			oil = oil.After(throw)
			if ball%12 != 0 {
				continue
			}
			corrected := strikeShot
			corrected.Aim += oil.Correction(strikeShot)
			bookX := xAtHeadPin(oil, throw)
			correctedX := xAtHeadPin(oil, corrected.Perfect(pattern))
			if ball == 12 {
				t.Logf("%v: after twelve balls the line arrives at board %d", pattern, BoardAt(bookX))
			}
			// The aim moves by whole boards, and a board of aim can be more than one at the pins.
			if strikeShot.HitAt(bookX) < High || math.Abs(correctedX-pocketOffset) > 1.2*boardWidth {
				t.Fatalf("%v, ball %d: it arrives at %.1f, and at %.1f when moved", pattern, ball, bookX, correctedX)
			}
		}
	}
}

func TestSpareBallGoesStraightOnAnyOil(t *testing.T) {
	oil := &Oil{Pattern: Sport}
	for range 50 {
		oil = oil.After(strikeShot.Perfect(Sport))
	}
	shot := strikeShot
	shot.SpareBall = true
	path := oil.Path(shot.Perfect(Sport))
	bend := path[Length/2].X - (path[0].X+path[Length].X)/2
	if math.Abs(bend) > 1e-9 || BoardAt(path[Length].X) != shot.Aim {
		t.Errorf("it bends by %g", bend)
	}
}
