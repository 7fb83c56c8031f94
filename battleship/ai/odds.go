package ai

import "arcade/battleship"

// These are the budgets of a fleetCounter: the most partial fleets that it looks at.
const (
	// shotBudget is for each of Admiral's shots.
	shotBudget = 100
	// oddsBudget is for [OddsFor], whose figures are shown to the player.
	oddsBudget = 6000
	// A sample can miss the few fleets that fit. The count is then repeated with budgetGrowth times
	// the budget. Once that reaches maxBudget, no fleet is taken to fit.
	budgetGrowth = 8
	maxBudget    = 1 << 24
)

// Odds holds, for each cell not yet tried, the chance from 0 to 1 of a hit.
type Odds [battleship.CellCount]float64

// OddsFor returns the odds if every fleet that fits the answers is equally likely.
// The odds are exact once few fleets fit, and close estimates before.
func OddsFor(intel battleship.Intel) Odds {
	counter := fleetCounter{model: neutralModel()}
	return Odds(counter.odds(intel, oddsBudget))
}

// Best returns the cell of a set that has the highest chance, or the first of several that tie. The
// set must not be empty.
func (o *Odds) Best(among battleship.CellSet) battleship.Cell {
	chances := (*grid)(o)
	return chances.maxCells(among.Intersect(wholeBoard)).First()
}

// odds counts the fleets that fit a position, and returns the chance of a hit on each untried cell.
// Afterwards, chance and expectedDamagedShips describe the same position.
func (fc *fleetCounter) odds(intel battleship.Intel, budget int) (odds grid) {
	fc.reset(intel)
	for fc.total == 0 && budget < maxBudget {
		fc.total = fc.count(partialFleet{unplaced: fc.fleet, weight: 1}, budget)
		budget *= budgetGrowth
	}
	fc.correctForCollisions()

	var covered grid
	for _, ship := range fc.ships {
		for _, candidates := range [][]candidate{fc.onHits[ship], fc.offHits[ship]} {
			for i := range candidates {
				covered.add(candidates[i].Placement, fc.chance(&candidates[i]))
			}
		}
	}
	for c := range intel.Untried().All() {
		odds[c] = min(covered[c], 1)
	}
	return odds
}

// chance returns the chance that a candidate is where its ship really lies.
func (fc *fleetCounter) chance(c *candidate) float64 {
	if fc.total == 0 {
		return 0
	}
	return (c.counted + c.estimated) / fc.total
}

// expectedDamagedShips returns how many ships are expected to be hit but afloat.
func (fc *fleetCounter) expectedDamagedShips() float64 {
	var expected float64
	for _, ship := range fc.ships {
		if fc.sunk.has(ship) {
			continue
		}
		for i := range fc.onHits[ship] {
			expected += fc.chance(&fc.onHits[ship][i])
		}
	}
	return expected
}
