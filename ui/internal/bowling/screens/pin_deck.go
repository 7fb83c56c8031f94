package screens

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"

	"arcade/bowling"
	"arcade/ui/internal/art"
	"arcade/ui/internal/bowling/draw"
	"arcade/ui/internal/kit"
)

// smallRackWidth is the width of the smallest picture of a rack that [draw.RackSize] gives.
const smallRackWidth = 35

// pinDeck draws the pins under the sheet: as a picture if it can, and otherwise in characters.
type pinDeck struct {
	draw.Rack
	// count, if set, is shown in place of the pins, since nobody has said which they are.
	count bowling.Pins
}

// newPinDeck returns the deck for a ball at a rack. In entry by pins the marked pins stand, and the
// rest of the rack is dimmed.
func newPinDeck(rack bowling.Rack, input ballInput) pinDeck {
	candidates := cmp.Or(rack.Pins, bowling.FullRack)
	switch {
	case input.mode == byPins:
		return pinDeck{Rack: draw.Rack{Standing: input.marked, Dimmed: candidates &^ input.marked, Numbered: true}}
	case rack.Standing < candidates.Count():
		return pinDeck{count: rack.Standing}
	}
	return pinDeck{Rack: draw.Rack{Standing: candidates}}
}

// view draws the deck as large as a room of at least four lines allows. A click on a deck without
// numbers switches to entry by pins.
func (d pinDeck) view(t *kit.Theme, room kit.Size) kit.Block {
	var drawn kit.Block
	pictureSize := draw.RackSize(room)
	switch {
	case t.HasPictures() && room.Contains(pictureSize):
		drawn = d.Draw(t, pictureSize)
	case d.Numbered && room.Height >= 2*len(draw.RackRows):
		drawn = kit.Stack(kit.Center, d.tallRows(t)...)
	case d.Numbered:
		drawn = kit.Stack(kit.Center, d.shortRows(t)...)
	default:
		drawn = pinDiagram(t, d.Standing, 3).Pad(1, 0)
	}
	if d.Numbered {
		return drawn
	}
	if size := drawn.Size(); d.count > 0 { // The count takes the same room, so that nothing beside it moves.
		figure := fmt.Sprint(d.count)
		face := art.LargestFace(t, figure, kit.Size{Width: size.Width, Height: size.Height - 2})
		drawn = kit.Stack(kit.Center, face.Block(kit.Bold, figure), kit.Text("left"))
		drawn = drawn.Place(size, kit.Center, kit.Center)
	}
	return drawn.OnClick(kit.KeyOf(deckKey))
}

// line draws the numbered pins in one line, for a sheet that leaves no room for a triangle.
func (d pinDeck) line(t *kit.Theme) kit.Block {
	rows := d.shortRows(t)
	slices.Reverse(rows)
	return kit.Row(kit.Start, 2, rows...)
}

// tallRows draws the rows of numbered pins in two lines each.
func (d pinDeck) tallRows(t *kit.Theme) []kit.Block {
	return layOutPinRows(3, func(pin bowling.Pin) kit.Block { return d.numberedPin(t, pin, true) })
}

// shortRows draws the rows of numbered pins in one line each.
func (d pinDeck) shortRows(t *kit.Theme) []kit.Block {
	return layOutPinRows(1, func(pin bowling.Pin) kit.Block { return d.numberedPin(t, pin, false) })
}

// numberedPin draws a pin in characters: solid if it stands, in outline if it is dimmed, and
// otherwise as a dot.
func (d pinDeck) numberedPin(t *kit.Theme, pin bowling.Pin, withHead bool) kit.Block {
	number := strconv.Itoa(int(pin) % 10)
	var head, body string
	switch {
	case d.Standing.Has(pin):
		head = kit.Bold.Render(" █ ")
		body = kit.Bold.Render("▟") + (kit.Bold + kit.Reverse).Render(number) + kit.Bold.Render("▙")
	case d.Dimmed.Has(pin):
		muted := t.Fg(kit.Muted)
		head = muted.Render(" ○ ")
		body = muted.Render("╱") + number + muted.Render("╲")
	default:
		head = "   "
		body = t.Fg(kit.Border).Render(" · ")
	}
	drawn := kit.Text(body)
	if withHead {
		drawn = kit.Text(head, body)
	}
	return drawn.OnClick(draw.RackPinClick(pin))
}

// layOutPinRows returns a block for each row of pins, the back row first, with gap cells between pins.
func layOutPinRows(gap int, drawPin func(bowling.Pin) kit.Block) []kit.Block {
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

// pinDiagram draws the pins from above, each as one character, with gap cells between them.
func pinDiagram(t *kit.Theme, standing bowling.Leave, gap int) kit.Block {
	rows := layOutPinRows(gap, func(pin bowling.Pin) kit.Block {
		if standing.Has(pin) {
			return kit.Text(kit.Bold.Render("●"))
		}
		return kit.Text(t.Fg(kit.Border).Render("·"))
	})
	return kit.Stack(kit.Center, rows...)
}
