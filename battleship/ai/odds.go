package ai

import "arcade/battleship"

// The most layouts that a survey looks at, for a shot and for the coach.
const (
	shotBudget = 100
	oddsBudget = 6000
)

// Odds holds, for each cell not yet tried, the chance from 0 to 1 of a hit.
type Odds [battleship.CellCount]float64

// OddsFor returns the odds if every fleet that fits the answers is equally likely.
// They are exact once few fleets fit, and close estimates before.
func OddsFor(intel battleship.Intel) Odds {
	s := fleetCounter{model: neutralModel()}
	return Odds(s.odds(intel, oddsBudget))
}

// Best returns the first cell with the highest chance, of a set that is not empty.
func (o *Odds) Best(among battleship.CellSet) battleship.Cell {
	return (*grid)(o).maxCells(among.Intersect(wholeBoard)).First()
}

// odds surveys a position, and returns the chance of a hit on each untried cell.
func (s *fleetCounter) odds(intel battleship.Intel, work int) (odds grid) {
	// A sample can miss the few fleets that fit. Failing even this, none does.
	const exhaustive = 1 << 24
	s.reset(intel)
	for ; s.total == 0 && work < exhaustive; work *= 8 {
		s.total = s.count(partialFleet{unplaced: s.fleet, weight: 1}, work)
	}
	s.correctForCollisions()
	var covered grid
	for _, ship := range s.ships {
		for _, berths := range [][]candidate{s.onHits[ship], s.offHits[ship]} {
			for i := range berths {
				covered.add(berths[i].Placement, s.chance(&berths[i]))
			}
		}
	}
	for c := range intel.Untried().All() {
		odds[c] = min(covered[c], 1)
	}
	return odds
}

// chance returns the chance that a berth's ship lies there.
func (s *fleetCounter) chance(b *candidate) float64 {
	if s.total == 0 {
		return 0
	}
	return (b.counted + b.estimated) / s.total
}
