package screens

import (
	"strconv"

	"arcade/assets"
	"arcade/bowling"
	"arcade/ui/internal/art"
	"arcade/ui/internal/kit"
)

var (
	pinSprite      = art.NewSprite(assets.Pin)
	pinPictureSize = kit.Size{Width: 36, Height: 9}
)

// pinRows lists the pins from the back of the deck.
var pinRows = [][]bowling.Pin{{7, 8, 9, 10}, {4, 5, 6}, {2, 3}, {1}}

// pinClick is a click on a pin of the deck.
type pinClick bowling.Pin

// pinPicture draws the deck from the bowler's end.
func pinPicture(t *kit.Theme, standing bowling.Leave) kit.Block {
	c := art.NewCanvas(t, pinPictureSize)
	c.Wash(func(x, _ int) kit.Color { return [...]kit.Color{kit.Wood, kit.WoodAlt}[x/2%2] })
	for row, pins := range pinRows {
		for i, pin := range pins {
			x, y := 1+5*(row+2*i), 1+row*7/2
			if standing.Has(pin) {
				c.Stamp(x, y, pinSprite)
			} else {
				c.Plot(x+1, y+pinSprite.Height()-1, kit.Shadow)
				c.Plot(x+2, y+pinSprite.Height()-1, kit.Shadow)
			}
		}
	}
	return c.Block()
}

// deckRows lays out a block for each pin, back row first.
func deckRows(gap int, draw func(bowling.Pin) kit.Block) []kit.Block {
	var rows []kit.Block
	for _, pins := range pinRows {
		var row []kit.Block
		for _, pin := range pins {
			row = append(row, draw(pin))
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

// pinKeypad draws the rows of a deck to mark pins on, each pin as its key.
func pinKeypad(t *kit.Theme, rack bowling.Rack, marked bowling.Leave, gap int) []kit.Block {
	return deckRows(gap, func(pin bowling.Pin) kit.Block {
		digit := strconv.Itoa(int(pin) % 10)
		drawn := " " + digit + " "
		switch {
		case marked.Has(pin):
			drawn = t.Selected().Render("(" + digit + ")")
		case rack.Pins != 0 && !rack.Pins.Has(pin):
			drawn = t.Fg(kit.Border).Render(" · ")
		}
		return kit.Text(drawn).OnClick(pinClick(pin))
	})
}

func largeKeypad(t *kit.Theme, rack bowling.Rack, marked bowling.Leave) kit.Block {
	var rows []kit.Block
	for _, row := range pinKeypad(t, rack, marked, 5) {
		rows = append(rows, row, kit.Gap(1))
	}
	inner := kit.Size{Width: pinPictureSize.Width - 2, Height: pinPictureSize.Height - 2}
	return t.Panel(kit.Accent, "Which pins stand?", kit.Stack(kit.Center, rows...).Place(inner, kit.Center, kit.Start))
}
