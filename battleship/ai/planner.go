package ai

import (
	"math"
	"math/rand/v2"

	"arcade/battleship"
)

const (
	// startsTried is how many of the best cells a search is simulated from.
	startsTried = 5
	// patternWeight multiplies the score of a cell that is in the search pattern.
	patternWeight = 3
	// earlyFindWeight is the value of finding any ship one shot sooner, where finding the last ship
	// one shot sooner is worth 1. An early find helps because the hits on that ship cost no miss,
	// and rule out placements of the other ships.
	earlyFindWeight = 0.3
	// jitter is the most by which a cell's weight is raised at random. It breaks ties, so that
	// games do not all open alike.
	jitter = 1e-4
	// maxPlacementsPerCell is how many placements of the classic fleet cover a cell in the middle.
	maxPlacementsPerCell = 34
	// maxPlannedShips is the size of the classic fleet, the largest that is planned for.
	maxPlannedShips = 5
)

// planner chooses where to search for the ships that have not been hit. The likeliest cell is not
// always the best start, since it can leave gaps that take many shots to close. So the planner
// simulates the whole search from several starts.
type planner struct {
	ships      []battleship.Ship
	placements []unhitPlacement
	// covering lists the placements that cover each cell.
	covering [battleship.CellCount]placementList
	// density holds the chance that an unhit ship covers each cell.
	density grid
	// unhitChance holds the chance that each ship has not been hit, in the order of ships.
	unhitChance [maxPlannedShips]float64
}

// unhitPlacement is a place where a ship that has not been hit may be, with the chance that it is.
type unhitPlacement struct {
	battleship.Placement
	cells  battleship.CellSet
	chance float64
	// shipIndex is the ship's index in planner.ships.
	shipIndex int
}

// placementList is a list of indices into planner.placements. It is an array, to avoid allocating.
type placementList struct {
	count   int
	indices [maxPlacementsPerCell]uint16
}

// newPlanner returns a planner for the position whose odds the counter has just worked out.
func newPlanner(counter *fleetCounter) *planner {
	capacity := 0
	for _, candidates := range counter.offHits {
		capacity += len(candidates)
	}
	pl := &planner{ships: counter.ships, placements: make([]unhitPlacement, 0, capacity)}
	for shipIndex, ship := range counter.ships {
		candidates := counter.offHits[ship]
		for i := range candidates {
			c := &candidates[i]
			if chance := counter.chance(c); chance > 0 {
				pl.add(unhitPlacement{Placement: c.Placement, cells: c.cells, chance: chance, shipIndex: shipIndex})
			}
		}
	}
	return pl
}

func (pl *planner) add(p unhitPlacement) {
	for c := range p.cells.All() {
		list := &pl.covering[c]
		list.indices[list.count] = uint16(len(pl.placements))
		list.count++
	}
	pl.placements = append(pl.placements, p)
	pl.density.add(p.Placement, p.chance)
	pl.unhitChance[p.shipIndex] += p.chance
}

// bestStart returns the open cell from which the search is expected to be shortest. For each search
// pattern, it simulates searches that favour the pattern's cells, starting from the best of them.
func (pl *planner) bestStart(open battleship.CellSet, rng *rand.Rand) battleship.Cell {
	var best battleship.Cell
	lowestCost := math.Inf(1)
	for n, pattern := range pl.patterns() {
		var weights, scores grid
		for c := range weights {
			weights[c] = 1 + jitter*rng.Float64()
			if pattern.Has(battleship.Cell(c)) {
				weights[c] *= patternWeight
			}
			scores[c] = weights[c] * max(pl.density[c], 0)
		}

		starts := startsTried
		if n > 0 {
			starts = 1 // The later patterns are diagonals, and each is judged by its best cell alone.
		}
		remaining := open
		for range min(starts, open.Len()) {
			start := randomCell(scores.maxCells(remaining), rng)
			remaining = remaining.Minus(battleship.SetOf(start))
			if cost := pl.simulate(start, &weights); cost < lowestCost-tolerance {
				best = start
				lowestCost = cost
			}
		}
	}
	return best
}

// simulate plays a search out from a first shot, as if every shot missed. Each later shot goes to
// the cell whose remaining density times its weight is highest. The result is the search's cost: the
// expected number of shots until every ship is found, plus earlyFindWeight times that number for
// each ship by itself.
func (pl *planner) simulate(start battleship.Cell, weights *grid) float64 {
	const negligibleScore = 1e-6
	density := pl.density
	unhitChance := pl.unhitChance
	var fired battleship.CellSet
	var cost float64
	target := start
	for {
		// The miss rules out each placement through the target that no earlier miss has ruled out.
		list := &pl.covering[target]
		for _, i := range list.indices[:list.count] {
			if p := &pl.placements[i]; !p.cells.Overlaps(fired) {
				density.add(p.Placement, -p.chance)
				unhitChance[p.shipIndex] -= p.chance
			}
		}
		fired = fired.With(target)

		// Another shot is needed unless the shots so far would have found every ship.
		allFound := 1.0
		for _, chance := range unhitChance {
			allFound *= 1 - chance
			cost += earlyFindWeight * chance
		}
		cost += 1 - allFound

		bestScore := 0.0
		for c := range density {
			if score := density[c] * weights[c]; score > bestScore {
				target = battleship.Cell(c)
				bestScore = score
			}
		}
		if bestScore <= negligibleScore {
			return cost
		}
	}
}
