package solitaire_test

import (
	"maps"
	"strings"
	"testing"
	"time"

	"arcade/battleship"
	"arcade/battleship/solitaire"
)

// firstDay is the date of the first daily puzzle, a Thursday.
var firstDay = time.Date(2026, 1, 1, 0, 0, 0, 0, time.UTC)

func cells(t *testing.T, names string) (set battleship.CellSet) {
	t.Helper()
	for name := range strings.FieldsSeq(names) {
		cell, err := battleship.ParseCell(name)
		if err != nil {
			t.Fatal(err)
		}
		set = set.With(cell)
	}
	return set
}

// fleetsThatFit returns the cells of every fleet that fits a puzzle's counts and some known cells, by
// trying each place for each ship.
func fleetsThatFit(p *solitaire.Puzzle, known solitaire.Known) map[battleship.CellSet]bool {
	rules := battleship.Rules{Variant: p.Variant, NoTouch: true}
	type place struct{ cells, keepout battleship.CellSet }
	var places [][]place
	for _, ship := range p.Variant.Ships() {
		var ofShip []place
		for placement, cells := range battleship.NewIntel(rules).Placements(ship) {
			if keepout := rules.Keepout(placement); !keepout.Minus(cells).Overlaps(known.Ships) {
				ofShip = append(ofShip, place{cells, keepout})
			}
		}
		places = append(places, ofShip)
	}

	found := map[battleship.CellSet]bool{}
	var try func(ship, from int, ships, taken battleship.CellSet)
	try = func(ship, from int, ships, taken battleship.CellSet) {
		for _, line := range p.Lines {
			placed := line.Cells.Intersect(ships).Len()
			if placed > line.Count || placed+line.Cells.Minus(taken).Len() < line.Count {
				return
			}
			if placed == line.Count {
				taken = taken.Union(line.Cells)
			}
		}
		if ship == len(places) {
			found[ships] = known.Ships.Minus(ships).Empty()
			return
		}
		if ship > 0 && places[ship][0].cells.Len() != places[ship-1][0].cells.Len() {
			from = 0 // Ships of one size are tried in one order only.
		}
		for i, next := range places[ship][from:] {
			if !next.cells.Overlaps(taken) {
				try(ship+1, from+i+1, ships.Union(next.cells), taken.Union(next.keepout))
			}
		}
	}
	try(0, 0, battleship.CellSet{}, known.Water)
	maps.DeleteFunc(found, func(_ battleship.CellSet, fits bool) bool { return !fits })
	return found
}
