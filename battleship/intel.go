package battleship

// Intel is all that one side has been told about the other's fleet. The zero
// value knows nothing yet.
type Intel struct {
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

// allows reports whether a ship on these cells, taken alone, would have given
// the answers heard.
func (i *Intel) allows(ship Ship, cells CellSet) bool {
	if s := &i.sinkings[ship]; !s.hits.Empty() {
		return cells.Has(s.at) && cells.Minus(s.hits).Empty()
	}
	return !cells.Overlaps(i.misses) && !cells.Minus(i.hits).Empty()
}
