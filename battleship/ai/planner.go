package ai

import (
	"math"
	"math/rand/v2"

	"arcade/battleship"
)

const (
	// startsTried is how many of the likeliest cells a hunt is played out from.
	startsTried = 5
	// netWeight multiplies the worth of a cell that is in the net being cast.
	netWeight = 3
	// earlyFind is what it is worth to find any ship a shot sooner, beside 1 for the
	// last: its hits cost no miss, and rule out placements of the others.
	earlyFind = 0.3
	// jitter settles ties, so that no two games open alike.
	jitter = 1e-4
	// mostThrough is the number of placements that cover a middle cell.
	mostThrough = 34
)

// spot is where a ship that has not been hit may be.
type spot struct {
	battleship.Placement
	cells  battleship.CellSet
	chance float64
	// place is the ship's in the fleet.
	place int
}

// hunt is the search for the ships that have not been hit. The likeliest cell is
// not always the best start, since it can leave gaps that take many shots to close.
type hunt struct {
	spots []spot
	// through holds the indices of the spots that cover each cell.
	through [battleship.CellCount]struct {
		n     int
		spots [mostThrough]uint16
	}
	density heat
	// unfound is by the ships' places in the fleet, which is never larger than the classic one.
	ships   []battleship.Ship
	unfound [battleship.ShipCount]float64
}

func (s *survey) hunt() *hunt {
	h, size := &hunt{ships: s.ships}, 0
	for _, berths := range s.loose {
		size += len(berths)
	}
	h.spots = make([]spot, 0, size)
	for place, ship := range s.ships {
		berths := s.loose[ship]
		for i := range berths {
			if chance := s.chance(&berths[i]); chance > 0 {
				h.add(spot{berths[i].Placement, berths[i].cells, chance, place})
			}
		}
	}
	return h
}

func (h *hunt) add(s spot) {
	for c := range s.cells.All() {
		list := &h.through[c]
		list.spots[list.n] = uint16(len(h.spots))
		list.n++
	}
	h.spots = append(h.spots, s)
	h.density.add(s.Placement, s.chance)
	h.unfound[s.place] += s.chance
}

// bestStart returns the open cell from which the hunt is expected to be shortest.
func (h *hunt) bestStart(open battleship.CellSet, rng *rand.Rand) (best battleship.Cell) {
	shortest, tries := math.Inf(1), startsTried
	for _, net := range h.nets() {
		var weight, worth heat
		for c := range weight {
			weight[c] = 1 + jitter*rng.Float64()
			if net.Has(battleship.Cell(c)) {
				weight[c] *= netWeight
			}
			worth[c] = weight[c] * max(h.density[c], 0)
		}
		for left := open; tries > 0 && !left.Empty(); tries-- {
			start := anyOf(worth.peaks(left), rng)
			left = left.Minus(battleship.SetOf(start))
			if length := h.length(start, &weight); length < shortest-rounding {
				best, shortest = start, length
			}
		}
		tries = 1 // A lattice is judged by its best cell alone.
	}
	return best
}

// length plays a hunt out, as if every shot missed and the next went to the cell
// then worth most. It returns the expected shots until each ship has been found.
func (h *hunt) length(start battleship.Cell, weight *heat) (shots float64) {
	const nothingLeft = 1e-6
	density, unfound := h.density, h.unfound
	var fired battleship.CellSet
	for c, worth := start, 1.0; worth > nothingLeft; {
		for _, i := range h.through[c].spots[:h.through[c].n] {
			if s := &h.spots[i]; !s.cells.Overlaps(fired) {
				density.add(s.Placement, -s.chance)
				unfound[s.place] -= s.chance
			}
		}
		fired = fired.With(c)
		allFound := 1.0
		for _, chance := range unfound {
			allFound *= 1 - chance
			shots += earlyFind * chance
		}
		shots += 1 - allFound
		worth = 0
		for next := range density {
			if w := density[next] * weight[next]; w > worth {
				c, worth = battleship.Cell(next), w
			}
		}
	}
	return shots
}
