package screens

import (
	"fmt"
	"slices"

	"arcade/battleship"
	"arcade/ui/internal/battleship/draw"
	"arcade/ui/internal/kit"
)

const (
	shipNameWidth = 11
	// maxFleetRows is the most rows that a list of ships has.
	maxFleetRows = 5
)

// The scales at which a fleet list draws its hulls.
const (
	smallListScale  draw.Scale = 2
	mediumListScale draw.Scale = 4
	largeListScale  draw.Scale = 6
)

// shipRows groups a variant's ships into the rows of a list. Each ship has its own row, unless the
// fleet is too large for that, in which case the ships of one size share a row.
func shipRows(v battleship.Variant) [][]battleship.Ship {
	shareRows := len(v.Ships()) > maxFleetRows
	var rows [][]battleship.Ship
	for _, ship := range v.Ships() {
		last := len(rows) - 1
		if shareRows && last >= 0 && rows[last][0].Size() == ship.Size() {
			rows[last] = append(rows[last], ship)
		} else {
			rows = append(rows, []battleship.Ship{ship})
		}
	}
	return rows
}

// fleetList lists a board's ships with their damage. For a hidden fleet it shows which ships are
// sunk, but not which are hit.
type fleetList struct {
	title string
	board *board
	// unannounced is how many ships to leave off the end, while the enemy is shown placing them.
	unannounced int
}

// fleetListSize returns the size of a list with its title.
func fleetListSize(scale draw.Scale) kit.Size {
	return kit.Size{
		Width:  shipNameWidth + battleship.Carrier.Size()*int(scale),
		Height: 1 + maxFleetRows*int(scale)/2,
	}
}

func (l fleetList) view(t *kit.Theme, scale draw.Scale) kit.Block {
	return kit.Stack(kit.Start, kit.Text(t.Fg(kit.Muted).Render(l.title)), l.viewWithoutTitle(t, scale))
}

func (l fleetList) viewWithoutTitle(t *kit.Theme, scale draw.Scale) kit.Block {
	var rows []kit.Block
	remaining := len(l.board.Variant.Ships()) - l.unannounced
	for _, ships := range shipRows(l.board.Variant) {
		ships = ships[:min(len(ships), remaining)]
		if len(ships) > 0 {
			rows = append(rows, l.row(t, ships, scale))
			remaining -= len(ships)
		}
	}
	size := fleetListSize(scale)
	size.Height--
	return kit.Stack(kit.Start, rows...).Place(size, kit.Start, kit.Start)
}

// row draws one of the ships that share a row, and how many of them are afloat. It prefers a ship
// that is afloat, and of those a damaged one.
func (l fleetList) row(t *kit.Theme, ships []battleship.Ship, scale draw.Scale) kit.Block {
	afloat := slices.DeleteFunc(slices.Clone(ships), l.board.intel.Sunk)
	ship := ships[0]
	ink := t.Fg(kit.Muted) + kit.Strikethrough
	if len(afloat) > 0 {
		ship = afloat[0]
		ink = ""
	}
	if i := slices.IndexFunc(afloat, l.damaged); i >= 0 {
		ship = afloat[i]
	}
	var count string
	if len(afloat) > 1 {
		count = fmt.Sprintf(" ×%d", len(afloat))
	}
	return kit.Row(kit.Center, 0,
		kit.Line(ink.Render(ship.String()), shipNameWidth, kit.Start),
		draw.Hull(t, ship, l.board.condition(ship), l.hitsOn(ship), scale),
		kit.Text(count))
}

func (l fleetList) damaged(ship battleship.Ship) bool { return slices.Contains(l.hitsOn(ship), true) }

// hitsOn reports whether each cell of a ship is hit, from the stern. It returns nil for a hidden fleet.
func (l fleetList) hitsOn(ship battleship.Ship) []bool {
	p, known := l.board.fleet.Find(ship)
	if !known {
		return nil
	}
	var hit []bool
	for c := range p.Cells().All() {
		hit = append(hit, l.board.Hits.Has(c))
	}
	if p.Down {
		slices.Reverse(hit) // The bow is drawn at the top on the board, but to the right in the list.
	}
	return hit
}
