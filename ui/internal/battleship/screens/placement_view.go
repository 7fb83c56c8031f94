package screens

import (
	"fmt"
	"slices"
	"strings"

	"arcade/battleship"
	"arcade/ui/internal/battleship/draw"
	"arcade/ui/internal/battleship/match"
	"arcade/ui/internal/kit"
	"arcade/ui/internal/lists"
	"arcade/ui/internal/text"
)

// shipListIndent is the number of columns on each side of a hull in the list of ships.
const shipListIndent = 2

func (s *placement) View(f kit.Frame) kit.Block { return s.compose(f, s.buttons(f.Theme), s.message()) }

// compose draws the board beside the list of ships, with two lines of buttons and a message.
func (s *placement) compose(f kit.Frame, buttons kit.Block, notice kit.Notice) kit.Block {
	l := newLayout(f, s.variant, oneBoardDesigns)
	heading := kit.Text(kit.Bold.Render(s.heading()))
	list := s.shipList(f.Theme, s.listScale(l))
	sidebar := kit.Stack(kit.Start, heading, kit.Gap(1), list, kit.Gap(1), buttons)
	if sidebar.Size().Height > l.sidebar.Height {
		sidebar = kit.Stack(kit.Start, heading, kit.Gap(1), list, buttons)
	}
	sidebar = sidebar.Widen(minSidebarWidth, kit.Start).Place(l.sidebar, kit.Start, kit.Center)
	return l.composeWithSidebar(sidebar, s.board(), l.wrap(notice))
}

func (s *placement) playerWords() sideWords { return wordsFor(s.view)[s.view.Side] }

// listScale returns the scale of the hulls in the list: the board's, or the largest that fits.
func (s *placement) listScale(l layout) draw.Scale {
	const otherLines = 5 // The heading, two gaps and two lines of buttons.
	const minScale = 4
	rows := len(shipRows(s.variant))
	longest := s.variant.Ships()[0].Size()
	fits := func(scale int) bool {
		size := kit.Size{Width: longest*scale + 2*shipListIndent, Height: otherLines + rows*(1+scale/2)}
		return l.sidebar.Contains(size)
	}
	scale := l.main
	for scale > minScale && !fits(int(scale)) {
		scale -= 2
	}
	return scale
}

// heading says what to do next. If two people share the keyboard, it names the one who is placing.
func (s *placement) heading() string {
	shared := s.view.Role == match.BothSides
	switch {
	case shared && s.complete():
		return s.playerWords().name + ": your fleet is ready"
	case shared:
		return fmt.Sprintf("%s: place your %s", s.playerWords().name, s.nameInHand())
	case s.complete():
		return "Your fleet is ready"
	default:
		return fmt.Sprintf("Place your %s (%s)", s.nameInHand(), text.Count(s.hand.Ship.Size(), "cell"))
	}
}

// nameInHand returns what the screens call the ship in hand.
func (s *placement) nameInHand() string { return s.variant.Class(s.hand.Ship).String() }

// withClassNames replaces the names of ships in one of the engine's messages with those of their classes.
func (s *placement) withClassNames(message string) string {
	for _, ship := range s.variant.Ships() {
		message = strings.ReplaceAll(message, ship.String(), s.variant.Class(ship).String())
	}
	return message
}

func (s *placement) buttons(t *kit.Theme) kit.Block {
	if s.complete() {
		return kit.Stack(kit.Start, t.KeyButton(s.startKey()), t.KeyButton(shuffleKey))
	}
	first := kit.Row(kit.Start, 2, t.KeyButton(placeKey), t.KeyButton(rotateKey))
	return kit.Stack(kit.Start, first, t.KeyButton(shuffleKey))
}

// message returns the line under the board: why the ship in hand does not fit, or
// the latest notice.
func (s *placement) message() kit.Notice {
	if s.complete() {
		return kit.Notice{}
	}
	if _, found := s.view.FindFreePlacement(s.hand); !found {
		advice := fmt.Sprintf("No room for the %s: U picks a ship up, S shuffles.", s.nameInHand())
		return kit.Notice{Text: advice, Color: kit.Gold}
	}
	if _, err := s.fleet().With(s.hand, s.view.Rules()); err != nil && s.notice.Text == "" {
		return kit.Notice{Text: s.withClassNames(text.Sentence(err)), Color: kit.Gold}
	}
	return s.notice
}

// board returns the player's board with the placed ships, the ship in hand, and the cells where
// that ship may not lie.
func (s *placement) board() *board {
	b := &board{Board: draw.Board{Variant: s.variant}, title: s.playerWords().waters, clickable: true}
	var keepout battleship.CellSet
	for _, placed := range s.fleet() {
		b.Ships = append(b.Ships, draw.Ship{Placement: placed})
		keepout = keepout.Union(s.view.Rules().Keepout(placed))
	}
	if !s.complete() {
		b.Ships = append(b.Ships, draw.Ship{Placement: s.hand, Condition: draw.InHand})
		b.RuledOut = keepout.Minus(s.fleet().Cells()).Minus(s.hand.Cells())
		b.Clash = keepout.Intersect(s.hand.Cells())
	}
	return b
}

// shipList draws the fleet's ships, each with its position if it is placed or in hand.
func (s *placement) shipList(t *kit.Theme, scale draw.Scale) kit.Block {
	var entries []kit.Block
	for _, ships := range shipRows(s.variant) {
		ship, count := s.shipForRow(ships)
		var ink kit.Ink
		var position string
		pointer := " "
		condition := draw.Afloat
		if placed, found := s.fleet().Find(ship); found {
			ink = t.Fg(kit.Muted)
			position = describePosition(placed, typedNothing)
		} else if ship == s.hand.Ship {
			ink = t.Fg(kit.Good) + kit.Bold
			position = describePosition(s.hand, s.typed)
			pointer = "▸"
			condition = draw.InHand
		}
		entry := kit.Stack(kit.Start,
			kit.Text(ink.Renderf("%s %-10s  %-10s  %s", pointer, ships[0], position, count)),
			draw.Hull(t, ships[0], condition, scale).Pad(shipListIndent, 0))
		entries = append(entries, entry.OnClick(shipClick(ship)))
	}
	return kit.Stack(kit.Start, entries...)
}

// shipForRow returns the ship to show for a row of the list. If several ships share the row, count
// says how many of them are placed, as in "1 of 3".
func (s *placement) shipForRow(ships []battleship.Ship) (_ battleship.Ship, count string) {
	unplaced := lists.Filter(ships, func(ship battleship.Ship) bool {
		_, placed := s.fleet().Find(ship)
		return !placed
	})
	if len(ships) > 1 {
		count = fmt.Sprintf("%d of %d", len(ships)-len(unplaced), len(ships))
	}
	switch {
	case slices.Contains(unplaced, s.hand.Ship):
		return s.hand.Ship, count
	case len(unplaced) > 0:
		return unplaced[0], count
	default:
		return ships[len(ships)-1], count
	}
}

// describePosition describes a placement without the ship's name, as in "A1 across".
func describePosition(p battleship.Placement, typed typedCell) string {
	if p.Ship.Size() == 1 {
		return typed.format(p.Bow)
	}
	return typed.format(p.Bow) + kit.If(p.Down, " down", " across")
}
