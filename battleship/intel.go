package battleship

import "iter"

// Intel is all that one side has been told about the other's fleet. The zero
// value knows nothing yet, under the classic rules.
type Intel struct {
	rules        Rules
	hits, misses CellSet
	sinkings     [ShipCount]sinking
}

// sinking keeps the only part of the shots' order that tells anything.
type sinking struct {
	at Cell
	// hits holds every hit up to and including this one. It is empty while the
	// ship is afloat.
	hits CellSet
}

// NewIntel returns the intel before the first shot.
func NewIntel(rules Rules) Intel { return Intel{rules: rules} }

// Rules returns the rules that the fleet obeys.
func (i Intel) Rules() Rules { return i.rules }

// With returns the intel after one more shot.
func (i Intel) With(shot Shot) Intel {
	if shot.Outcome == Miss {
		i.misses = i.misses.With(shot.Cell)
		return i
	}
	i.hits = i.hits.With(shot.Cell)
	if shot.Outcome == Sunk {
		i.sinkings[shot.Ship] = sinking{at: shot.Cell, hits: i.hits}
	}
	return i
}

// Hits returns the cells where a shot struck a ship, sunk or not.
func (i Intel) Hits() CellSet { return i.hits }

// Misses returns the cells where a shot found water.
func (i Intel) Misses() CellSet { return i.misses }

// Untried returns the cells not yet fired at.
func (i Intel) Untried() CellSet { return wholeBoard.Minus(i.hits).Minus(i.misses) }

// Shots returns how many shots have been fired.
func (i Intel) Shots() int { return i.hits.Len() + i.misses.Len() }

// Accuracy returns the share of shots that hit, from 0 to 1.
func (i Intel) Accuracy() float64 { return float64(i.hits.Len()) / float64(max(i.Shots(), 1)) }

// Sunk reports whether a ship has been sunk.
func (i Intel) Sunk(ship Ship) bool { return !i.sinkings[ship].hits.Empty() }

// Afloat returns how many ships are left to sink.
func (i Intel) Afloat() int {
	afloat := 0
	for ship := range ShipCount {
		if i.sinkings[ship].hits.Empty() {
			afloat++
		}
	}
	return afloat
}

// allSunk takes a pointer because it runs for every shot of every game that is read.
func (i *Intel) allSunk() bool {
	for ship := range i.sinkings {
		if i.sinkings[ship].hits.Empty() {
			return false
		}
	}
	return true
}

// Placements yields each way, with its cells, that a ship taken alone could lie
// and have given the answers heard.
func (i Intel) Placements(ship Ship) iter.Seq2[Placement, CellSet] {
	return func(yield func(Placement, CellSet) bool) {
		room, sunk := wholeBoard.Minus(i.misses), i.Sunk(ship)
		if sunk {
			room = i.sinkings[ship].hits
		}
		for way := range courses()[ship] {
			course := &courses()[ship][way]
			for bow := range course.bowsWithin(room).All() {
				b := course.berths[bow]
				plainlyFits := !sunk && !b.keepout(i.rules).Overlaps(i.hits)
				if (plainlyFits || i.allows(b)) && !yield(b.Placement, b.cells) {
					return
				}
			}
		}
	}
}

func (i *Intel) allows(b *berth) bool {
	if b.cells.Overlaps(i.misses) || i.rules.NoTouch && b.around.Minus(b.cells).Overlaps(i.hits) {
		return false
	}
	if s := &i.sinkings[b.Ship]; !s.hits.Empty() {
		return b.cells.Has(s.at) && b.cells.Minus(s.hits).Empty()
	}
	return !b.cells.Minus(i.hits).Empty()
}
