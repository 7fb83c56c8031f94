package ai

import (
	"math"
	"math/rand/v2"

	"arcade/battleship"
)

const (
	// startsTried is how many of the likeliest cells a hunt is played out from.
	startsTried = 5
	// patternWeight multiplies the worth of a cell that is in the net being cast.
	patternWeight = 3
	// earlyFindWeight is what it is worth to find any ship a shot sooner, beside 1 for the
	// last: its hits cost no miss, and rule out placements of the others.
	earlyFindWeight = 0.3
	// jitter settles ties, so that no two games open alike.
	jitter = 1e-4
	// maxPlacementsPerCell is the number of placements that cover a middle cell.
	maxPlacementsPerCell = 34
	// maxPlannedShips is the size of the classic fleet, the largest that is planned for.
	maxPlannedShips = 5
)

// unhitPlacement is where a ship that has not been hit may be.
type unhitPlacement struct {
	battleship.Placement
	cells  battleship.CellSet
	chance float64
	// shipIndex is the ship's in the fleet.
	shipIndex int
}

// planner is the search for the ships that have not been hit. The likeliest cell is
// not always the best start, since it can leave gaps that take many shots to close.
type planner struct {
	placements []unhitPlacement
	// covering holds the indices of the spots that cover each cell.
	covering [battleship.CellCount]struct {
		n     int
		spots [maxPlacementsPerCell]uint16
	}
	density grid
	// unfound is by the ships' places in the fleet, which is never larger than the classic one.
	ships       []battleship.Ship
	unhitChance [maxPlannedShips]float64
}

func (s *fleetCounter) newPlanner() *planner {
	h, size := &planner{ships: s.ships}, 0
	for _, berths := range s.offHits {
		size += len(berths)
	}
	h.placements = make([]unhitPlacement, 0, size)
	for place, ship := range s.ships {
		berths := s.offHits[ship]
		for i := range berths {
			if chance := s.chance(&berths[i]); chance > 0 {
				h.add(unhitPlacement{berths[i].Placement, berths[i].cells, chance, place})
			}
		}
	}
	return h
}

func (h *planner) add(s unhitPlacement) {
	for c := range s.cells.All() {
		list := &h.covering[c]
		list.spots[list.n] = uint16(len(h.placements))
		list.n++
	}
	h.placements = append(h.placements, s)
	h.density.add(s.Placement, s.chance)
	h.unhitChance[s.shipIndex] += s.chance
}

// bestStart returns the open cell from which the hunt is expected to be shortest.
func (h *planner) bestStart(open battleship.CellSet, rng *rand.Rand) (best battleship.Cell) {
	shortest, tries := math.Inf(1), startsTried
	for _, net := range h.patterns() {
		var weight, worth grid
		for c := range weight {
			weight[c] = 1 + jitter*rng.Float64()
			if net.Has(battleship.Cell(c)) {
				weight[c] *= patternWeight
			}
			worth[c] = weight[c] * max(h.density[c], 0)
		}
		for left := open; tries > 0 && !left.Empty(); tries-- {
			start := randomCell(worth.maxCells(left), rng)
			left = left.Minus(battleship.SetOf(start))
			if length := h.simulate(start, &weight); length < shortest-tolerance {
				best, shortest = start, length
			}
		}
		tries = 1 // A lattice is judged by its best cell alone.
	}
	return best
}

// simulate plays a hunt out, as if every shot missed and the next went to the cell
// then worth most. It returns the expected shots until each ship has been found.
func (h *planner) simulate(start battleship.Cell, weight *grid) (shots float64) {
	const nothingLeft = 1e-6
	density, unfound := h.density, h.unhitChance
	var fired battleship.CellSet
	for c, worth := start, 1.0; worth > nothingLeft; {
		for _, i := range h.covering[c].spots[:h.covering[c].n] {
			if s := &h.placements[i]; !s.cells.Overlaps(fired) {
				density.add(s.Placement, -s.chance)
				unfound[s.shipIndex] -= s.chance
			}
		}
		fired = fired.With(c)
		allFound := 1.0
		for _, chance := range unfound {
			allFound *= 1 - chance
			shots += earlyFindWeight * chance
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
