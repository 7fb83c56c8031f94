package screens

import (
	"strings"

	"arcade/battleship"
	"arcade/ui/internal/kit"
)

const fleetListWidth = 10

// fleetList shows the first so many ships of a fleet as the shots at it have left
// them. A nil fleet is a hidden one: it shows sinkings, but not which ship is hit.
func fleetList(t *kit.Theme, fleet battleship.Fleet, shotsAt battleship.Intel, ships battleship.Ship, large bool) kit.Block {
	lines := []string{"", ""}
	for ship := range ships {
		name, hull := ship.String(), hullLine(t, fleet, ship, shotsAt)
		if shotsAt.Sunk(ship) {
			name = (t.Fg(kit.Bad) + kit.Bold).Render(name)
			hull = t.Fg(kit.Bad).Render(strings.Repeat(sunkTile.small, ship.Size()) + " sunk")
		}
		lines = append(lines, name, hull)
		if large {
			lines = append(lines, "", "")
		}
	}
	return kit.Text(lines...).Widen(fleetListWidth, kit.Start)
}

func hullLine(t *kit.Theme, fleet battleship.Fleet, ship battleship.Ship, shotsAt battleship.Intel) string {
	placement, known := fleet.Find(ship)
	if !known {
		return t.Fg(kit.Muted).Render(strings.Repeat(shipTile.small, ship.Size()))
	}
	var pen kit.Pen
	for c := range placement.Cells().All() {
		if shotsAt.Hits().Has(c) {
			pen.Write(t.Fg(kit.Bad), hitTile.small)
		} else {
			pen.Write(t.Fg(kit.Accent), shipTile.small)
		}
	}
	return pen.Line()
}
