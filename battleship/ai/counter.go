package ai

import (
	"slices"

	"arcade/battleship"
)

// fleetCounter works out the chance of each placement by adding up the whole fleets that fit an
// Intel. Each fleet has a weight, which says how likely the opponent is to choose it. Against an
// opponent with no habits every weight is 1, and the sums are plain counts.
//
// The counter builds fleets one ship at a time: first the sunk ships, then ships that explain the
// other hits, and last the ships that have not been hit. There are usually too many fleets to
// visit, so it works to a budget, and samples or estimates what it cannot afford to count.
type fleetCounter struct {
	model *opponentModel
	intel battleship.Intel
	// onHits holds each ship's candidates that cover a hit, and offHits those that cover none.
	onHits, offHits [battleship.AllShips][]candidate
	// ships lists the variant's ships, and fleet holds the same ships as a set.
	ships       []battleship.Ship
	fleet, sunk shipSet
	// spacing is how far apart the rules keep the ships.
	spacing spacing
	// choices is a stack of the candidates being tried at each depth of the recursion.
	choices []*candidate
	// phase, from 0 to 1, is the offset at which a sample of the choices starts. It changes for
	// each sample, so that the samples do not all pick the same positions.
	phase float64
	// total is the weight of all the fleets that fit.
	total float64
}

// candidate is a placement that a ship may have, with the weight of the fleets that use it.
type candidate struct {
	battleship.Placement
	cells    battleship.CellSet
	keepouts *keepouts
	// prior is how much the opponent favours the placement, which is 1 if it has no habits.
	prior float64
	// counted and estimated together are the weight of the fleets that use the placement. The
	// estimated part comes from fleets whose unhit ships were not checked against each other.
	counted, estimated float64
	// uncorrected is the value of estimated before correctForCollisions changes it.
	uncorrected float64
}

// partialFleet is a fleet with only some of its ships placed.
type partialFleet struct {
	unplaced shipSet
	// taken holds the cells where the rules allow no further ship.
	taken battleship.CellSet
	// tooClose holds the cells where a further ship would break the opponent's habit of spacing.
	tooClose battleship.CellSet
	// weight is the product of the placed ships' weights, scaled up to make up for sampling.
	weight float64
}

// reset lists the candidates of a new position. It reuses the slices of the previous position.
func (fc *fleetCounter) reset(intel battleship.Intel) {
	fc.intel = intel
	fc.ships = shipsOf(intel.Rules().Variant)
	fc.sunk = 0
	fc.phase = 0
	fc.total = 0
	fc.spacing = mayTouch
	if intel.Rules().NoTouch {
		fc.spacing = cornersApart
	}

	hits := intel.Hits()
	keepoutTable := allKeepouts()
	for _, ship := range fc.ships {
		fc.fleet = fc.fleet.with(ship)
		fc.onHits[ship] = fc.onHits[ship][:0]
		fc.offHits[ship] = fc.offHits[ship][:0]
		if intel.Sunk(ship) {
			fc.sunk = fc.sunk.with(ship)
		} else {
			fc.offHits[ship] = slices.Grow(fc.offHits[ship], 2*battleship.CellCount)
		}
		for p, cells := range intel.Placements(ship) {
			list := &fc.offHits[ship]
			if cells.Overlaps(hits) {
				list = &fc.onHits[ship]
			}
			*list = append(*list, candidate{
				Placement: p,
				cells:     cells,
				keepouts:  keepoutTable.at(p),
				prior:     *fc.model.prior.at(p),
			})
		}
	}
}

// count returns the weight of all the fleets that complete a partial fleet, and adds each fleet's
// weight to the candidates that complete it. The budget is how many partial fleets count may pass
// to estimate. If that is too few to follow every choice, count follows an evenly spaced sample.
func (fc *fleetCounter) count(partial partialFleet, budget int) float64 {
	if fc.onlyUnhitShipsLeft(partial) && !fc.canAffordCounting(partial, budget) {
		return fc.estimate(partial)
	}
	choices := fc.pushChoices(partial)
	defer fc.popChoices(choices)

	samples := min(len(choices), budget)
	interval := float64(len(choices)) / float64(samples)
	phase := fc.nextPhase()
	var total float64
	for i := range samples {
		choice := choices[int((float64(i)+phase)*interval)]
		next := fc.place(partial, choice)
		next.weight *= interval // Each sample stands for this many choices.
		weight := fc.count(next, budget/samples)
		choice.counted += weight
		total += weight
	}
	return total
}

// nextPhase advances the phase and returns it. Steps of the golden ratio spread the phases evenly.
func (fc *fleetCounter) nextPhase() float64 {
	const goldenRatio = 0.6180339887
	fc.phase += goldenRatio
	if fc.phase >= 1 {
		fc.phase--
	}
	return fc.phase
}

// onlyUnhitShipsLeft reports whether a partial fleet has every sunk ship and explains every hit.
func (fc *fleetCounter) onlyUnhitShipsLeft(partial partialFleet) bool {
	return fc.intel.Hits().Minus(partial.taken).Empty() && partial.unplaced&fc.sunk == 0
}

// canAffordCounting reports whether count should place the remaining unhit ships one by one: there
// must be several, and the budget must cover every combination of all but the last. The last ship
// is always left to estimate, which is exact for a single ship.
func (fc *fleetCounter) canAffordCounting(partial partialFleet, budget int) bool {
	if !partial.unplaced.hasSeveral() {
		return false
	}
	combinations := 1
	for ships := partial.unplaced; ships.hasSeveral(); ships = ships.withoutFirst() {
		combinations *= len(fc.offHits[ships.first()])
		combinations = min(combinations, budget+1) // The cap prevents overflow.
	}
	return combinations <= budget
}

// pushChoices returns the ways to add one ship to a partial fleet, chosen so that each whole fleet
// is reached through exactly one of them. The caller must pass the result to popChoices.
func (fc *fleetCounter) pushChoices(partial partialFleet) []*candidate {
	start := len(fc.choices)
	push := func(candidates []candidate, mustOverlap battleship.CellSet) {
		for i := range candidates {
			c := &candidates[i]
			if c.cells.Overlaps(mustOverlap) && !c.cells.Overlaps(partial.taken) {
				fc.choices = append(fc.choices, c)
			}
		}
	}
	unplacedSunk := partial.unplaced & fc.sunk
	unexplainedHits := fc.intel.Hits().Minus(partial.taken)
	switch {
	case unplacedSunk != 0:
		// Place the next sunk ship.
		push(fc.onHits[unplacedSunk.first()], wholeBoard)
	case !unexplainedHits.Empty():
		// Place any ship on the next hit.
		for _, ship := range fc.ships {
			if partial.unplaced.has(ship) {
				push(fc.onHits[ship], battleship.SetOf(unexplainedHits.First()))
			}
		}
	default:
		// Place the next unhit ship.
		push(fc.offHits[partial.unplaced.first()], wholeBoard)
	}
	return fc.choices[start:]
}

func (fc *fleetCounter) popChoices(choices []*candidate) {
	fc.choices = fc.choices[:len(fc.choices)-len(choices)]
}

// place returns a partial fleet with one more ship.
func (fc *fleetCounter) place(partial partialFleet, c *candidate) partialFleet {
	return partialFleet{
		unplaced: partial.unplaced.without(c.Ship),
		taken:    partial.taken.Union(c.keepouts[fc.spacing]),
		tooClose: partial.tooClose.Union(c.keepouts[fc.model.spacing]),
		weight:   partial.weight * fc.weightIn(&partial, c),
	}
}

// weightIn returns the factor by which adding a candidate multiplies a partial fleet's weight.
func (fc *fleetCounter) weightIn(partial *partialFleet, c *candidate) float64 {
	switch {
	case c.cells.Overlaps(partial.taken):
		return 0
	case c.cells.Overlaps(partial.tooClose):
		return c.prior * fc.model.tooCloseWeight
	default:
		return c.prior
	}
}

// estimate is a quick form of count for a partial fleet that lacks only unhit ships. It treats
// those ships as if they never got in each other's way, so that their weights simply multiply.
func (fc *fleetCounter) estimate(partial partialFleet) float64 {
	var shipWeight [battleship.AllShips]float64
	total := partial.weight
	for ships := partial.unplaced; ships != 0; ships = ships.withoutFirst() {
		ship := ships.first()
		for i := range fc.offHits[ship] {
			shipWeight[ship] += fc.weightIn(&partial, &fc.offHits[ship][i])
		}
		total *= shipWeight[ship]
	}

	// Share the total among each ship's candidates, in proportion to their weights.
	exact := !partial.unplaced.hasSeveral()
	for ships := partial.unplaced; ships != 0 && total > 0; ships = ships.withoutFirst() {
		ship := ships.first()
		share := total / shipWeight[ship]
		for i := range fc.offHits[ship] {
			c := &fc.offHits[ship][i]
			if exact {
				c.counted += share * fc.weightIn(&partial, c)
			} else {
				c.estimated += share * fc.weightIn(&partial, c)
			}
		}
	}
	return total
}
