package solitaire

import (
	"fmt"
	"sync"

	"arcade/battleship"
)

// maxShipSize is the number of cells in the longest ship of any variant.
const maxShipSize = 5

// place is where a ship of some size can lie.
type place struct {
	cells battleship.CellSet
	// around holds the cells that touch it.
	around battleship.CellSet
	bow    battleship.Cell
	down   bool
}

// placesOf lists, by size, every place on the largest board.
var placesOf = sync.OnceValue(func() (bySize [maxShipSize + 1][]place) {
	for _, ship := range []battleship.Ship{
		battleship.Skiff, battleship.Destroyer, battleship.Cruiser, battleship.Battleship, battleship.Carrier,
	} {
		variant := battleship.Russian
		if !variant.Has(ship) {
			variant = battleship.Classic
		}
		rules := battleship.Rules{Variant: variant, NoTouch: true}
		for p, cells := range battleship.NewIntel(rules).Placements(ship) {
			found := place{cells: cells, around: rules.Keepout(p).Minus(cells), bow: p.Bow, down: p.Down}
			bySize[ship.Size()] = append(bySize[ship.Size()], found)
		}
	}
	return bySize
})

// cornersOf holds, for each cell, those that touch it only at a corner.
var cornersOf = sync.OnceValue(func() *[battleship.CellCount]battleship.CellSet {
	var corners [battleship.CellCount]battleship.CellSet
	for _, single := range placesOf()[1] {
		for c := range single.around.All() {
			if c.Row() != single.bow.Row() && c.Column() != single.bow.Column() {
				corners[single.bow] = corners[single.bow].With(c)
			}
		}
	}
	return &corners
})

// fit finds the steps of the grade Fitting.
func (s *search) fit() {
	var left [maxShipSize + 1]int
	for _, ship := range s.Variant.Ships() {
		left[ship.Size()]++
	}
	// unfinished holds the ship cells whose ship is not yet known from end to end.
	unfinished := s.known.Ships
	var all []place
	hasLonger := false
	for size := maxShipSize; size > 0; size-- {
		var places []place
		for _, p := range placesOf()[size] {
			switch {
			case !s.canHold(p):
			case p.cells.Minus(s.known.Ships).Empty() && !p.around.Overlaps(s.open(s.known)):
				left[size]--
				unfinished = unfinished.Minus(p.cells)
			default:
				places = append(places, p)
			}
		}
		switch {
		case left[size] < 0:
			s.failure = fmt.Sprintf("there would be one ship of %d too many", size)
		case left[size] > len(places):
			s.failure = fmt.Sprintf("a ship of %d would have nowhere to go", size)
		case left[size] > 0 && !hasLonger:
			s.addLongest(places, size, left[size])
			hasLonger = true
		}
		if left[size] > 0 {
			all = append(all, places...)
		}
	}
	for c := range unfinished.All() {
		s.addShipAt(c, all)
	}
	nothingFits := s.open(s.known).Minus(coveredBy(all))
	s.add(Known{Water: nothingFits}, battleship.CellSet{}, "No ship that is left fits there, across or down.")
}

// canHold reports whether a ship could lie in a place, going by the known cells and the count of its line.
func (s *search) canHold(p place) bool {
	isOnBoard := p.cells.Minus(s.Variant.Board()).Empty()
	if !isOnBoard || p.cells.Overlaps(s.known.Water) || p.around.Overlaps(s.known.Ships) {
		return false
	}
	line := &s.Rows()[p.bow.Row()]
	if p.down {
		line = &s.Columns()[p.bow.Column()]
	}
	return line.Cells.Intersect(s.known.Ships.Union(p.cells)).Len() <= line.Count
}

// addLongest adds what follows from the places that are left for so many of the longest ships.
func (s *search) addLongest(places []place, size, ships int) {
	if len(places) > ships {
		s.addCommon(places, fmt.Sprint("Wherever the ship of ", size, " goes"))
		return
	}
	for _, p := range places {
		found := Known{Ships: p.cells, Water: p.around}
		s.add(found, p.cells, "A ship of %d has nowhere else to go, and none may touch it.", size)
	}
}

// addShipAt adds what follows from those of some places that the ship on a cell can have.
func (s *search) addShipAt(c battleship.Cell, all []place) {
	var places []place
	for _, p := range all {
		if p.cells.Has(c) {
			places = append(places, p)
		}
	}
	if places == nil {
		s.failure = fmt.Sprintf("no ship that is left would fit at %s", c)
		return
	}
	s.addCommon(places, fmt.Sprint("However the ship at ", c, " lies"))
}

// addCommon adds what holds whichever of some places has a ship. The reasons start with some words.
func (s *search) addCommon(places []place, start string) {
	common := Known{Ships: places[0].cells, Water: places[0].around}
	for _, p := range places[1:] {
		common = Known{Ships: common.Ships.Intersect(p.cells), Water: common.Water.Intersect(p.around)}
	}
	s.add(Known{Ships: common.Ships}, coveredBy(places), "%s, it covers that cell.", start)
	s.add(Known{Water: common.Water}, coveredBy(places), "%s, it touches that cell.", start)
}

func coveredBy(places []place) (cells battleship.CellSet) {
	for _, p := range places {
		cells = cells.Union(p.cells)
	}
	return cells
}
