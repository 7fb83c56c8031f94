package ai

import (
	"math"

	"arcade/battleship"
)

// Ships that may not touch get in each other's way far more often, so under that rule the
// correction for collisions is stronger in two ways.
const (
	// noTouchRounds is how many times the correction is worked out, each time from the last result.
	noTouchRounds = 4
	// exponentPerShip is added, for each other ship afloat, to the power to which the correction
	// is raised. It was fitted to random fleets.
	exponentPerShip = 0.07
)

// correctForCollisions corrects the weights from estimate, which lets unhit ships collide. It moves
// each ship's estimated weight away from where the other unhit ships are likely to be.
func (fc *fleetCounter) correctForCollisions() {
	if fc.total == 0 {
		return
	}
	rounds := 1
	if fc.spacing == cornersApart {
		rounds = noTouchRounds
	}
	for _, ship := range fc.ships {
		for i := range fc.offHits[ship] {
			c := &fc.offHits[ship][i]
			c.uncorrected = c.estimated
		}
	}
	occupancies := fc.occupancies()
	for range rounds - 1 {
		fc.reweighEstimates(occupancies)
		// Taking only half of each change keeps the ships from all moving the same way at once.
		for n, next := range fc.occupancies() {
			occupancies[n].averageWith(&next)
		}
	}
	fc.reweighEstimates(occupancies)
}

// occupancies returns each ship's occupancy by its estimated weights, in the order of fc.ships. If
// ships may not touch, the occupancies are accumulated, as touchChance needs.
func (fc *fleetCounter) occupancies() []occupancy {
	all := make([]occupancy, len(fc.ships))
	for n, ship := range fc.ships {
		for i := range fc.offHits[ship] {
			c := &fc.offHits[ship][i]
			all[n].add(c.Placement, c.estimated/fc.total)
		}
		if fc.spacing == cornersApart {
			all[n].accumulate()
		}
	}
	return all
}

// reweighEstimates sets each candidate's estimated weight to its uncorrected weight times the chance
// that no other unhit ship is in its way. It then scales each ship's weights back to their old sum.
func (fc *fleetCounter) reweighEstimates(occupancies []occupancy) {
	collisionChance := overlapChance
	exponent := 1.0
	if fc.spacing == cornersApart {
		collisionChance = touchChance
		exponent = 1 + exponentPerShip*float64(fc.intel.Afloat()-1)
	}
	for _, ship := range fc.ships {
		candidates := fc.offHits[ship]
		var sumBefore, sumAfter float64
		for i := range candidates {
			c := &candidates[i]
			sumBefore += c.uncorrected
			c.estimated = c.uncorrected
			for n, other := range fc.ships {
				if other != ship && c.estimated > 0 && len(fc.offHits[other]) > 0 {
					c.estimated *= max(1-collisionChance(&occupancies[n], c.Placement), 0)
				}
			}
			if exponent > 1 && c.estimated > 0 {
				c.estimated = c.uncorrected * math.Pow(c.estimated/c.uncorrected, exponent)
			}
			sumAfter += c.estimated
		}
		for i := range candidates {
			if sumAfter > 0 {
				candidates[i].estimated *= sumBefore / sumAfter
			} else {
				candidates[i].estimated = candidates[i].uncorrected
			}
		}
	}
}

// occupancy says where one ship is likely to be, in a form that quickly gives the chance that the
// ship overlaps a rectangle.
//
// Two consecutive cells of a ship make a joint. A straight ship that overlaps a rectangle has exactly
// one more cell than joints inside it. So the chance of an overlap is the sum of the chances of the
// rectangle's cells, less the sum of the chances of its joints.
type occupancy struct {
	// cells holds the chance that the ship covers each cell.
	cells grid
	// across holds the chance that the ship covers both a cell and the cell to its left, and down
	// the chance that it covers both a cell and the cell above.
	across, down grid
}

// joints returns the chances of the joints that run the same way as a placement.
func (o *occupancy) joints(p battleship.Placement) *grid {
	if p.Down {
		return &o.down
	}
	return &o.across
}

// add records the chance that the ship has a placement.
func (o *occupancy) add(p battleship.Placement, chance float64) {
	o.cells.add(p, chance)
	joints := o.joints(p)
	joints.add(p, chance)
	joints[p.Bow] -= chance // The bow has no cell before it.
}

func (o *occupancy) averageWith(other *occupancy) {
	for c := range o.cells {
		o.cells[c] = (o.cells[c] + other.cells[c]) / 2
		o.across[c] = (o.across[c] + other.across[c]) / 2
		o.down[c] = (o.down[c] + other.down[c]) / 2
	}
}

// accumulate turns the three grids into summed-area tables, for touchChance.
func (o *occupancy) accumulate() {
	o.cells.accumulate()
	o.across.accumulate()
	o.down.accumulate()
}

// overlapChance returns the chance that the occupancy's ship overlaps a placement. The occupancy
// must not have been accumulated.
func overlapChance(o *occupancy, p battleship.Placement) float64 {
	joints := o.joints(p)
	c, step := p.Bow, stride(p)
	chance := o.cells[c]
	for range p.Ship.Size() - 1 {
		c += step
		chance += o.cells[c] - joints[c]
	}
	return chance
}

// touchChance returns the chance that the occupancy's ship overlaps or touches a placement. The
// occupancy must have been accumulated.
func touchChance(o *occupancy, p battleship.Placement) float64 {
	stern := p.Bow + stride(p)*battleship.Cell(p.Ship.Size()-1)
	left := max(p.Bow.Column()-1, 0)
	top := max(p.Bow.Row()-1, 0)
	right := min(stern.Column()+1, battleship.BoardSize-1)
	bottom := min(stern.Row()+1, battleship.BoardSize-1)

	cells := o.cells.rectangleSum(left, top, right, bottom)
	jointsAcross := o.across.rectangleSum(left+1, top, right, bottom)
	jointsDown := o.down.rectangleSum(left, top+1, right, bottom)
	return cells - jointsAcross - jointsDown
}
