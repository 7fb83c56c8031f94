package screens

import (
	"fmt"

	tea "charm.land/bubbletea/v2"

	"arcade/battleship"
	"arcade/ui/internal/battleship/draw"
	"arcade/ui/internal/battleship/match"
	"arcade/ui/internal/kit"
	"arcade/ui/internal/text"
)

var oddsKey = kit.Bind("o", "odds", "o")

// oddsComputed carries the odds, with the position that they are for.
type oddsComputed struct {
	intel battleship.Intel
	odds  match.Odds
}

// coach is the heat map over the enemy's waters.
type coach struct {
	on     bool
	latest *oddsComputed
}

func (c *coach) toggle() { c.on = !c.on }

// receive keeps odds that are still those of the position.
func (c *coach) receive(ready oddsComputed, now battleship.Intel) {
	if ready.intel == now {
		c.latest = &ready
	}
}

func (c *coach) stale(intel battleship.Intel) bool {
	return c.on && (c.latest == nil || c.latest.intel != intel)
}

// refresh works out the odds off the UI's goroutine, if they are wanted and stale.
func (c *coach) refresh(intel battleship.Intel) tea.Cmd {
	if !c.stale(intel) {
		return nil
	}
	return func() tea.Msg { return oddsComputed{intel, match.OddsFor(intel)} }
}

// odds returns the map for some open cells, or nil. It keeps to the previous odds for
// the moment that the next take to arrive.
func (c *coach) odds(open battleship.CellSet) *draw.Odds {
	if !c.on || c.latest == nil || open.Empty() {
		return nil
	}
	odds := &c.latest.odds
	return &draw.Odds{Chances: (*[battleship.CellCount]float64)(odds), Open: open, Best: odds.Best(open)}
}

func (c *coach) advice(t *kit.Theme, open battleship.CellSet, cursor battleship.Cell) string {
	odds := c.odds(open)
	if odds == nil {
		return ""
	}
	return fmt.Sprintf("Best: %s, %s. Here: %s. %s", (t.Fg(kit.Good) + kit.Bold).Render(odds.Best.String()),
		text.Percent(odds.Chances[odds.Best]), text.Percent(odds.Chances[cursor]), t.Fg(kit.Muted).Render("Figures are chances in 100."))
}
