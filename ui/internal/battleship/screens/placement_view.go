package screens

import (
	"fmt"
	"slices"
	"strings"

	"arcade/battleship"
	"arcade/ui/internal/battleship/draw"
	"arcade/ui/internal/battleship/match"
	"arcade/ui/internal/kit"
	"arcade/ui/internal/text"
)

func (s *placement) View(f kit.Frame) kit.Block {
	heading := fmt.Sprintf("Place your %s (%s)", s.hand.Ship, text.Count(s.hand.Ship.Size(), "cell"))
	buttons := kit.Stack(kit.Start, kit.Row(kit.Start, 2, f.KeyButton(placeKey), f.KeyButton(rotateKey)), f.KeyButton(shuffleKey))
	if s.ready() {
		heading = "Your fleet is ready"
		buttons = kit.Stack(kit.Start, f.KeyButton(s.startKey()), f.KeyButton(shuffleKey))
	}
	if s.view().Role == match.BothSides {
		heading = wordsFor(s.view())[s.view().Side].name + ": " + strings.ToLower(heading[:1]) + strings.Split(heading[1:], " (")[0]
	}
	l := newLayout(f, s.variant())
	// The list's hulls are as large as the board's, if there is room.
	scale := l.scale
	for 5+len(shipRows(s.variant()))*(1+int(scale)/2) > l.sidebar.Height {
		scale -= 2
	}
	l.limitSidebar(max(minSidebarWidth, battleship.Carrier.Size()*int(scale)+4))
	side := kit.Stack(kit.Start, kit.Text(kit.Bold.Render(heading)), kit.Gap(1), s.shipList(f.Theme, scale), kit.Gap(1), buttons)
	side = side.Widen(l.sidebar.Width-1, kit.Start).Place(l.sidebar, kit.End, kit.Center)
	return l.compose(f, side, wordsFor(s.view())[s.view().Side].waters, s.board(), kit.Line(f.Notice(s.news()), l.messages.Width, kit.Center))
}

func (s *placement) news() kit.Notice {
	if s.ready() {
		return kit.Notice{Text: "Press Enter to " + s.startKey().Help().Desc + ".", Color: kit.Good}
	}
	if _, found := s.view().FreeWater(s.hand); !found {
		return kit.Notice{Text: fmt.Sprintf("No room for the %s: U picks a ship up, S shuffles.", s.hand.Ship), Color: kit.Gold}
	}
	if _, err := s.fleet().With(s.hand, s.view().Rules()); err != nil && s.notice.Text == "" {
		return kit.Notice{Text: text.Sentence(err), Color: kit.Gold}
	}
	return s.notice
}

func (s *placement) board() *board {
	b := &board{Board: draw.Board{Variant: s.variant()}, clickable: true}
	var keepout battleship.CellSet
	for _, placed := range s.fleet() {
		b.Ships, keepout = append(b.Ships, draw.Ship{Placement: placed}), keepout.Union(s.view().Rules().Keepout(placed))
	}
	if !s.ready() {
		b.Ships = append(b.Ships, draw.Ship{Placement: s.hand, Condition: draw.InHand})
		b.Barren, b.Clash = keepout.Minus(s.fleet().Cells()).Minus(s.hand.Cells()), keepout.Intersect(s.hand.Cells())
	}
	return b
}

func (s *placement) shipList(t *kit.Theme, scale draw.Scale) kit.Block {
	var parts []kit.Block
	for _, ships := range shipRows(s.variant()) {
		ship, count := s.shipForRow(ships)
		pointer, ink, condition, where := " ", kit.Ink(""), draw.Afloat, ""
		if placed, found := s.fleet().Find(ship); found {
			ink, where = t.Fg(kit.Muted), describePosition(placed, typedNothing)
		} else if ship == s.hand.Ship {
			pointer, ink, condition, where = "▸", t.Fg(kit.Good)+kit.Bold, draw.InHand, describePosition(s.hand, s.typed)
		}
		entry := kit.Stack(kit.Start,
			kit.Text(ink.Renderf("%s %-10s  %-10s  %s", pointer, ship, where, count)),
			draw.Hull(t, ship, condition, nil, scale).Pad(2, 0))
		parts = append(parts, entry.OnClick(shipClick(ship)))
	}
	return kit.Stack(kit.Start, parts...)
}

// shipForRow returns the ship that a row of the list shows, and how far a shared row is.
func (s *placement) shipForRow(ships []battleship.Ship) (_ battleship.Ship, count string) {
	left := slices.DeleteFunc(slices.Clone(ships), func(ship battleship.Ship) bool {
		_, placed := s.fleet().Find(ship)
		return placed
	})
	if len(ships) > 1 {
		count = fmt.Sprintf("%d of %d", len(ships)-len(left), len(ships))
	}
	switch {
	case slices.Contains(left, s.hand.Ship):
		return s.hand.Ship, count
	case len(left) > 0:
		return left[0], count
	default:
		return ships[len(ships)-1], count
	}
}

// describePosition words a placement without the ship's name, such as "A1 across".
func describePosition(p battleship.Placement, typed typedCell) string {
	if p.Ship.Size() == 1 {
		return typed.format(p.Bow)
	}
	return typed.format(p.Bow) + strings.TrimPrefix(p.String(), p.Ship.String()+" "+p.Bow.String())
}
