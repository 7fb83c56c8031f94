package screens

import (
	"fmt"
	"strings"

	"arcade/battleship"
	"arcade/ui/internal/kit"
)

const placementTextWidth = 72

func (s *placement) View(f kit.Frame) kit.Block {
	heading := fmt.Sprintf("Place your %s (%d cells)", s.hand.Ship, s.hand.Ship.Size())
	buttons := kit.Row(kit.Start, 2, f.KeyButton(rotateKey), f.KeyButton(placeKey), f.KeyButton(shuffleKey))
	if s.ready() {
		heading = "Your fleet is ready"
		buttons = kit.Row(kit.Start, 2, f.KeyButton(s.startKey()), f.KeyButton(shuffleKey))
	}
	return kit.Stack(kit.Center,
		kit.Text(kit.Bold.Render(heading)),
		kit.Gap(1),
		kit.Row(kit.Center, 4, s.grid(f.Roomy()).view(f.Theme), s.shipList(f.Theme)),
		kit.Gap(1),
		kit.Line(f.Notice(s.news()), placementTextWidth, kit.Center),
		kit.Gap(1),
		buttons)
}

func (s *placement) news() kit.Notice {
	if s.ready() {
		return kit.Notice{Text: "Press Enter to " + s.startKey().Help().Desc + ".", Color: kit.Good}
	}
	if _, err := s.fleet().With(s.hand, s.view().Rules()); err != nil && s.notice.Text == "" {
		return kit.Notice{Text: kit.Sentence(err), Color: kit.Gold}
	}
	return s.notice
}

func (s *placement) grid(large bool) *grid {
	g := newGrid(namesIn(s.view())[s.view().Side].waters, large)
	g.active = true
	g.paint(s.fleet().Cells(), placedTile)
	if !s.ready() {
		g.paint(s.hand.Cells(), inHandTile)
		g.paint(s.hand.Cells().Intersect(s.keepout()), overlapTile)
	}
	return g
}

func (s *placement) keepout() battleship.CellSet {
	var cells battleship.CellSet
	for _, placed := range s.fleet() {
		cells = cells.Union(s.view().Rules().Keepout(placed))
	}
	return cells
}

func (s *placement) shipList(t *kit.Theme) kit.Block {
	var parts []kit.Block
	for ship := range battleship.ShipCount {
		pointer, glyph, ink, where := " ", waterTile.small, t.Fg(kit.Muted), ""
		if placed, found := s.fleet().Find(ship); found {
			glyph, ink, where = placedTile.small, t.Fg(kit.Bad), bearing(placed)
		} else if ship == s.hand.Ship {
			pointer, glyph, ink, where = "▸", inHandTile.small, t.Fg(kit.Accent)+kit.Bold, bearing(s.hand)
		}
		line := ink.Renderf("%s %-10s %-5s ", pointer, ship, strings.Repeat(glyph, ship.Size())) + t.Fg(kit.Muted).Render(where)
		parts = append(parts, kit.Gap(1), kit.Line(line, 29, kit.Start).OnClick(shipClick(ship)))
	}
	return kit.Stack(kit.Start, parts...)
}

// bearing words a placement without the ship's name, such as "A1 across".
func bearing(p battleship.Placement) string {
	return strings.TrimPrefix(p.String(), p.Ship.String()+" ")
}
