package ai

import "arcade/battleship"

// allowForCrowding shifts each ship's estimated weight away from where the other
// loose ships are likely to be.
func (s *survey) allowForCrowding() {
	if s.total == 0 {
		return
	}
	var traffic [battleship.ShipCount]traffic
	for ship, berths := range s.loose {
		for i := range berths {
			traffic[ship].add(berths[i].Placement, berths[i].estimated/s.total)
		}
	}
	for ship, berths := range s.loose {
		var before, after float64
		for i := range berths {
			b := &berths[i]
			before += b.estimated
			for other := range traffic {
				if other != ship && b.estimated > 0 && len(s.loose[other]) > 0 {
					b.estimated *= max(1-traffic[other].meeting(b.Placement), 0)
				}
			}
			after += b.estimated
		}
		for i := 0; i < len(berths) && after > 0; i++ {
			berths[i].estimated *= before / after
		}
	}
}

// traffic is the chance that one ship covers each cell, and each joint between a
// cell and the next one across or down.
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

// meeting returns the chance that the ship overlaps a placement. Two straight
// ships that overlap share exactly one more cell than they share joints.
func (t *traffic) meeting(p battleship.Placement) float64 {
	joints, chance := t.joints(p), t.cells[p.Bow]
	for c, step, left := p.Bow, stride(p), p.Ship.Size()-1; left > 0; left-- {
		c += step
		chance += t.cells[c] - joints[c]
	}
	return chance
}
