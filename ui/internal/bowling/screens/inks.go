package screens

import (
	"arcade/bowling"
	"arcade/ui/internal/bowling/draw"
	"arcade/ui/internal/kit"
)

// bowlerInk returns the ink for the name of the bowler in a seat.
func bowlerInk(t *kit.Theme, seat bowling.Seat) kit.Ink {
	return t.Fg(draw.BowlerColor(seat)) + kit.Bold
}

// goldInk returns the ink for headings and good news.
func goldInk(t *kit.Theme) kit.Ink { return t.Fg(kit.Gold) + kit.Bold }
