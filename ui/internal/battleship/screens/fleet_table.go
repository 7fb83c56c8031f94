package screens

import (
	"slices"
	"strings"

	"arcade/battleship"
	"arcade/ui/internal/kit"
	"arcade/ui/internal/lists"
	"arcade/ui/internal/text"
)

const (
	shipNameWidth = len("Battleship ")
	// fleetColumnWidth holds a player's name, or three ships of two cells.
	fleetColumnWidth = 8
	fleetColumnGap   = 2
	fleetTableWidth  = shipNameWidth + 2*fleetColumnWidth + fleetColumnGap
)

// The signs for one cell of a ship in a [fleetTable].
const (
	soundCell = "●"
	hitCell   = "✕"
)

// shipRows groups a variant's ships into the rows of a list, one for each class.
func shipRows(v battleship.Variant) [][]battleship.Ship { return lists.GroupBy(v.Ships(), v.Class) }

// fleetColumn is one fleet in a [fleetTable]. For a hidden fleet it shows which ships are sunk, but
// not which are hit.
type fleetColumn struct {
	title string
	board *board
	// unannounced is how many ships to leave off the end, while the enemy is shown placing them.
	unannounced int
}

func fleetTableHeight(v battleship.Variant) int { return 1 + len(shipRows(v)) }

// fleetTable draws a row for each class of ship, and a column for each fleet.
func fleetTable(t *kit.Theme, columns ...fleetColumn) kit.Block {
	formatRow := func(name string, cell func(fleetColumn) string) string {
		cells := lists.Map(columns, func(c fleetColumn) string { return kit.Fit(cell(c), fleetColumnWidth, kit.Start) })
		return kit.Fit(name, shipNameWidth, kit.Start) + strings.Join(cells, text.Spaces(fleetColumnGap))
	}
	lines := []string{formatRow("", func(c fleetColumn) string { return t.Fg(kit.Muted).Render(c.title) })}
	for _, ships := range shipRows(columns[0].board.Variant) {
		lines = append(lines, formatRow(ships[0].String(), func(c fleetColumn) string { return c.describe(t, ships) }))
	}
	return kit.Grid(lines)
}

// describe shows the ships of one class, with a sign for each of their cells.
func (c fleetColumn) describe(t *kit.Theme, ships []battleship.Ship) string {
	hitInk := t.Fg(kit.If(c.board.Own, kit.Bad, kit.Gold)) + kit.Bold
	if c.unannounced > 0 {
		all := c.board.Variant.Ships()
		announced := all[:len(all)-c.unannounced]
		ships = lists.Filter(ships, func(s battleship.Ship) bool { return slices.Contains(announced, s) })
	}
	var afloat, sunk []string
	for _, ship := range ships {
		if c.board.intel.Sunk(ship) {
			sunk = append(sunk, hitInk.Render(strings.Repeat(hitCell, ship.Size())))
		} else {
			afloat = append(afloat, c.describeDamage(ship, hitInk))
		}
	}
	if len(afloat) == 0 && len(sunk) > 0 {
		return hitInk.Render("sunk")
	}
	return strings.Join(append(afloat, sunk...), " ")
}

func (c fleetColumn) describeDamage(ship battleship.Ship, hitInk kit.Ink) string {
	placement, known := c.board.fleet.Find(ship)
	if !known {
		return strings.Repeat(soundCell, ship.Size())
	}
	var signs strings.Builder
	for cell := range placement.Cells().All() {
		if c.board.Hits.Has(cell) {
			signs.WriteString(hitInk.Render(hitCell))
		} else {
			signs.WriteString(soundCell)
		}
	}
	return signs.String()
}
