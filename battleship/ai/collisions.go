package ai

import (
	"math"

	"arcade/battleship"
)

// Ships that may not touch get in each other's way far more. The allowance is then refined in
// rounds, and sharpened for each ship, by an amount fitted to random fleets.
const (
	noTouchRounds   = 4
	exponentPerShip = 0.07
)

// correctForCollisions shifts each ship's estimated weight away from where the other
// loose ships are likely to be.
func (s *fleetCounter) correctForCollisions() {
	if s.total == 0 {
		return
	}
	rounds := 1
	if s.spacing == cornersApart {
		rounds = noTouchRounds
	}
	for _, ship := range s.ships {
		for i := range s.offHits[ship] {
			s.offHits[ship][i].uncorrected = s.offHits[ship][i].estimated
		}
	}
	traffic := s.occupancies()
	for range rounds - 1 {
		s.reweighEstimates(traffic)
		// Taking only half of each change keeps the ships from all fleeing the same way at once.
		for n, next := range s.occupancies() {
			traffic[n].averageWith(&next)
		}
	}
	s.reweighEstimates(traffic)
}

// occupancies returns that of each ship, in the order of the fleet.
func (s *fleetCounter) occupancies() []occupancy {
	all := make([]occupancy, len(s.ships))
	for n, ship := range s.ships {
		for i := range s.offHits[ship] {
			all[n].add(s.offHits[ship][i].Placement, s.offHits[ship][i].estimated/s.total)
		}
		if s.spacing == cornersApart {
			all[n].accumulate()
		}
	}
	return all
}

func (s *fleetCounter) reweighEstimates(traffic []occupancy) {
	meeting, pressure := overlapChance, 1.0
	if s.spacing == cornersApart {
		meeting, pressure = touchChance, 1+exponentPerShip*float64(s.intel.Afloat()-1)
	}
	for _, ship := range s.ships {
		berths := s.offHits[ship]
		var before, after float64
		for i := range berths {
			b := &berths[i]
			before, b.estimated = before+b.uncorrected, b.uncorrected
			for n, other := range s.ships {
				if other != ship && b.estimated > 0 && len(s.offHits[other]) > 0 {
					b.estimated *= max(1-meeting(&traffic[n], b.Placement), 0)
				}
			}
			if pressure > 1 && b.estimated > 0 {
				b.estimated = b.uncorrected * math.Pow(b.estimated/b.uncorrected, pressure)
			}
			after += b.estimated
		}
		for i := range berths {
			if after > 0 {
				berths[i].estimated *= before / after
			} else {
				berths[i].estimated = berths[i].uncorrected
			}
		}
	}
}

// occupancy is the chance that one ship covers each cell, and each joint between a
// cell and the one before it across or down.
type occupancy struct {
	cells        grid
	across, down grid
}

func (t *occupancy) joints(p battleship.Placement) *grid {
	if p.Down {
		return &t.down
	}
	return &t.across
}

func (t *occupancy) add(p battleship.Placement, chance float64) {
	t.cells.add(p, chance)
	t.joints(p).add(p, chance)
	t.joints(p)[p.Bow] -= chance
}

func (t *occupancy) averageWith(other *occupancy) {
	for c := range t.cells {
		t.cells[c], t.across[c], t.down[c] = (t.cells[c]+other.cells[c])/2, (t.across[c]+other.across[c])/2, (t.down[c]+other.down[c])/2
	}
}

// overlapChance returns the chance that a ship overlaps a placement. A straight ship that
// overlaps a rectangle has exactly one more cell in it than it has joints.
func overlapChance(t *occupancy, p battleship.Placement) float64 {
	joints, chance := t.joints(p), t.cells[p.Bow]
	for c, step, left := p.Bow, stride(p), p.Ship.Size()-1; left > 0; left-- {
		c += step
		chance += t.cells[c] - joints[c]
	}
	return chance
}

// accumulate readies the traffic for touchChance.
func (t *occupancy) accumulate() {
	t.cells.accumulate()
	t.across.accumulate()
	t.down.accumulate()
}

// touchChance is overlapChance for a placement with the cells round it.
func touchChance(t *occupancy, p battleship.Placement) float64 {
	stern := p.Bow + stride(p)*battleship.Cell(p.Ship.Size()-1)
	left, top := max(p.Bow.Column()-1, 0), max(p.Bow.Row()-1, 0)
	right, bottom := min(stern.Column()+1, battleship.BoardSize-1), min(stern.Row()+1, battleship.BoardSize-1)
	return t.cells.rectangleSum(left, top, right, bottom) - t.across.rectangleSum(left+1, top, right, bottom) - t.down.rectangleSum(left, top+1, right, bottom)
}
