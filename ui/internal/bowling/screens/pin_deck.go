package screens

import (
	"cmp"
	"slices"
	"strconv"

	"arcade/bowling"
	"arcade/ui/internal/bowling/draw"
	"arcade/ui/internal/bowling/match"
	"arcade/ui/internal/kit"
)

// pinDeck is the pins under the sheet.
type pinDeck struct {
	draw.Rack
}

func newPinDeck(rack bowling.Rack, p ballInput) pinDeck {
	if p.mode == byCount {
		return pinDeck{draw.Rack{Standing: match.PinsOf(rack)}}
	}
	return pinDeck{draw.Rack{Standing: p.marked, Dimmed: cmp.Or(rack.Pins, bowling.FullRack) &^ p.marked, Numbered: true}}
}

// view is as large as a room of at least four lines allows.
func (d pinDeck) view(t *kit.Theme, room kit.Size) kit.Block {
	var drawn kit.Block
	switch size := draw.RackSize(room); {
	case t.HasPictures() && room.Contains(size):
		drawn = d.Draw(t, size)
	case d.Numbered && room.Height >= 2*len(draw.RackRows):
		drawn = kit.Stack(kit.Center, deckRows(3, func(pin bowling.Pin) kit.Block { return d.pin(t, pin, true) })...)
	case d.Numbered:
		drawn = kit.Stack(kit.Center, d.rows(t)...)
	default:
		drawn = pinDiagram(t, d.Standing, 3).Pad(1, 0)
	}
	if d.Numbered {
		return drawn
	}
	return drawn.OnClick(kit.KeyOf(deckKey))
}

func (d pinDeck) rows(t *kit.Theme) []kit.Block {
	return deckRows(1, func(pin bowling.Pin) kit.Block { return d.pin(t, pin, false) })
}

// line is for a sheet that leaves no room for a triangle.
func (d pinDeck) line(t *kit.Theme) kit.Block {
	rows := d.rows(t)
	slices.Reverse(rows)
	return kit.Row(kit.Start, 2, rows...)
}

// pin draws a numbered one in characters: solid if it stands, and in outline if it is in doubt.
func (d pinDeck) pin(t *kit.Theme, pin bowling.Pin, withHead bool) kit.Block {
	number := strconv.Itoa(int(pin) % 10)
	head, body := "   ", t.Fg(kit.Border).Render(" · ")
	switch {
	case d.Standing.Has(pin):
		head, body = kit.Bold.Render(" █ "), kit.Bold.Render("▟")+(kit.Bold+kit.Reverse).Render(number)+kit.Bold.Render("▙")
	case d.Dimmed.Has(pin):
		head, body = t.Fg(kit.Muted).Render(" ○ "), t.Fg(kit.Muted).Render("╱")+number+t.Fg(kit.Muted).Render("╲")
	}
	drawn := kit.Text(body)
	if withHead {
		drawn = kit.Text(head, body)
	}
	return drawn.OnClick(draw.RackPinClick(pin))
}

// deckRows lays out a block for each pin, back row first.
func deckRows(gap int, drawPin func(bowling.Pin) kit.Block) []kit.Block {
	var rows []kit.Block
	for _, pins := range draw.RackRows {
		var row []kit.Block
		for _, pin := range pins {
			row = append(row, drawPin(pin))
		}
		rows = append(rows, kit.Row(kit.Start, gap, row...))
	}
	return rows
}

// pinDiagram draws the deck from above, a character a pin, so many columns apart.
func pinDiagram(t *kit.Theme, standing bowling.Leave, gap int) kit.Block {
	return kit.Stack(kit.Center, deckRows(gap, func(pin bowling.Pin) kit.Block {
		if standing.Has(pin) {
			return kit.Text(kit.Bold.Render("●"))
		}
		return kit.Text(t.Fg(kit.Border).Render("·"))
	})...)
}
