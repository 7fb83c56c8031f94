package ai

import (
	"math"

	"arcade/battleship"
)

// Ships that may not touch get in each other's way far more. The allowance is then refined in
// rounds, and sharpened for each ship, by an amount fitted to random fleets.
const (
	crowdingRounds  = 4
	pressurePerShip = 0.07
)

// allowForCrowding shifts each ship's estimated weight away from where the other
// loose ships are likely to be.
func (s *survey) allowForCrowding() {
	if s.total == 0 {
		return
	}
	rounds := 1
	if s.spacing == cornersApart {
		rounds = crowdingRounds
	}
	for _, ship := range s.ships {
		for i := range s.loose[ship] {
			s.loose[ship][i].uncrowded = s.loose[ship][i].estimated
		}
	}
	traffic := s.traffic()
	for range rounds - 1 {
		s.shiftFrom(traffic)
		// Taking only half of each change keeps the ships from all fleeing the same way at once.
		for n, next := range s.traffic() {
			traffic[n].meanWith(&next)
		}
	}
	s.shiftFrom(traffic)
}

// traffic returns that of each ship, in the order of the fleet.
func (s *survey) traffic() []traffic {
	all := make([]traffic, len(s.ships))
	for n, ship := range s.ships {
		for i := range s.loose[ship] {
			all[n].add(s.loose[ship][i].Placement, s.loose[ship][i].estimated/s.total)
		}
		if s.spacing == cornersApart {
			all[n].accumulate()
		}
	}
	return all
}

func (s *survey) shiftFrom(traffic []traffic) {
	meeting, pressure := meetingOn, 1.0
	if s.spacing == cornersApart {
		meeting, pressure = meetingNear, 1+pressurePerShip*float64(s.intel.Afloat()-1)
	}
	for _, ship := range s.ships {
		berths := s.loose[ship]
		var before, after float64
		for i := range berths {
			b := &berths[i]
			before, b.estimated = before+b.uncrowded, b.uncrowded
			for n, other := range s.ships {
				if other != ship && b.estimated > 0 && len(s.loose[other]) > 0 {
					b.estimated *= max(1-meeting(&traffic[n], b.Placement), 0)
				}
			}
			if pressure > 1 && b.estimated > 0 {
				b.estimated = b.uncrowded * math.Pow(b.estimated/b.uncrowded, pressure)
			}
			after += b.estimated
		}
		for i := range berths {
			if after > 0 {
				berths[i].estimated *= before / after
			} else {
				berths[i].estimated = berths[i].uncrowded
			}
		}
	}
}

// traffic is the chance that one ship covers each cell, and each joint between a
// cell and the one before it across or down.
type traffic struct {
	cells        heat
	across, down heat
}

func (t *traffic) joints(p battleship.Placement) *heat {
	if p.Down {
		return &t.down
	}
	return &t.across
}

func (t *traffic) add(p battleship.Placement, chance float64) {
	t.cells.add(p, chance)
	t.joints(p).add(p, chance)
	t.joints(p)[p.Bow] -= chance
}

func (t *traffic) meanWith(other *traffic) {
	for c := range t.cells {
		t.cells[c], t.across[c], t.down[c] = (t.cells[c]+other.cells[c])/2, (t.across[c]+other.across[c])/2, (t.down[c]+other.down[c])/2
	}
}

// meetingOn returns the chance that a ship overlaps a placement. A straight ship that
// overlaps a rectangle has exactly one more cell in it than it has joints.
func meetingOn(t *traffic, p battleship.Placement) float64 {
	joints, chance := t.joints(p), t.cells[p.Bow]
	for c, step, left := p.Bow, stride(p), p.Ship.Size()-1; left > 0; left-- {
		c += step
		chance += t.cells[c] - joints[c]
	}
	return chance
}

// accumulate readies the traffic for meetingNear.
func (t *traffic) accumulate() {
	t.cells.accumulate()
	t.across.accumulate()
	t.down.accumulate()
}

// meetingNear is meetingOn for a placement with the cells round it.
func meetingNear(t *traffic, p battleship.Placement) float64 {
	stern := p.Bow + stride(p)*battleship.Cell(p.Ship.Size()-1)
	left, top := max(p.Bow.Column()-1, 0), max(p.Bow.Row()-1, 0)
	right, bottom := min(stern.Column()+1, battleship.BoardSize-1), min(stern.Row()+1, battleship.BoardSize-1)
	return t.cells.within(left, top, right, bottom) - t.across.within(left+1, top, right, bottom) - t.down.within(left, top+1, right, bottom)
}
