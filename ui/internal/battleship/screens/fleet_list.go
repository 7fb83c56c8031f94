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
	// maxFleetRows is the most that a list of ships has.
	maxFleetRows = 5
)

// shipRows gives each ship a row of a list. In a fleet too large for that, those of one
// size share a row.
func shipRows(v battleship.Variant) (rows [][]battleship.Ship) {
	for _, ship := range v.Ships() {
		if last := len(rows) - 1; len(v.Ships()) > maxFleetRows && last >= 0 && rows[last][0].Size() == ship.Size() {
			rows[last] = append(rows[last], ship)
		} else {
			rows = append(rows, []battleship.Ship{ship})
		}
	}
	return rows
}

// fleetList shows a board's ships as the shots have left them. Of a hidden fleet it
// shows the sinkings, but not which ship is hit.
type fleetList struct {
	title string
	board *board
	// unannounced counts the last ships, which are yet to be announced.
	unannounced int
}

func fleetListSize(scale draw.Scale) kit.Size {
	return kit.Size{Width: shipNameWidth + battleship.Carrier.Size()*int(scale), Height: 1 + maxFleetRows*int(scale)/2}
}

func (l fleetList) view(t *kit.Theme, scale draw.Scale) kit.Block {
	return kit.Stack(kit.Start, kit.Text(t.Fg(kit.Muted).Render(l.title)), l.ships(t, scale))
}

func (l fleetList) ships(t *kit.Theme, scale draw.Scale) kit.Block {
	var rows []kit.Block
	announced := len(l.board.Variant.Ships()) - l.unannounced
	for _, ships := range shipRows(l.board.Variant) {
		if ships = ships[:min(len(ships), announced)]; len(ships) > 0 {
			rows, announced = append(rows, l.row(t, ships, scale)), announced-len(ships)
		}
	}
	size := fleetListSize(scale)
	size.Height--
	return kit.Stack(kit.Start, rows...).Place(size, kit.Start, kit.Start)
}

// row shows one of some ships, a damaged one for choice, and how many of them are afloat.
func (l fleetList) row(t *kit.Theme, ships []battleship.Ship, scale draw.Scale) kit.Block {
	afloat := slices.DeleteFunc(slices.Clone(ships), l.board.intel.Sunk)
	ship, ink, count := ships[0], t.Fg(kit.Muted)+kit.Struck, ""
	if len(afloat) > 0 {
		damaged := slices.IndexFunc(afloat, func(ship battleship.Ship) bool { return slices.Contains(l.hitsOn(ship), true) })
		ship, ink = afloat[max(damaged, 0)], ""
	}
	if len(afloat) > 1 {
		count = fmt.Sprintf(" ×%d", len(afloat))
	}
	return kit.Row(kit.Center, 0,
		kit.Line(ink.Render(ship.String()), shipNameWidth, kit.Start), draw.Hull(t, ship, l.board.condition(ship), l.hitsOn(ship), scale), kit.Text(count))
}

// hitsOn says of each cell of a ship, from the stern, whether it is hit, if the viewer knows.
func (l fleetList) hitsOn(ship battleship.Ship) (hit []bool) {
	if p, known := l.board.fleet.Find(ship); known {
		for c := range p.Cells().All() {
			hit = append(hit, l.board.Hits.Has(c))
		}
		if p.Down {
			slices.Reverse(hit) // Its bow is at the top there, and to the right here.
		}
	}
	return hit
}
