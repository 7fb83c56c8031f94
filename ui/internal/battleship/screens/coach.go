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

// oddsComputed is the message that carries the odds, with the position that they are for.
type oddsComputed struct {
	intel battleship.Intel
	odds  match.Odds
}

// coach keeps the odds that are shown as a heat map over the enemy's waters.
type coach struct {
	on bool
	// latest is nil until the first odds arrive.
	latest *oddsComputed
}

func (c *coach) toggle() { c.on = !c.on }

// receive keeps the odds, unless the position has changed since they were asked for.
func (c *coach) receive(msg oddsComputed, current battleship.Intel) {
	if msg.intel == current {
		c.latest = &msg
	}
}

// stale reports whether the coach is on and does not yet have the odds for a position.
func (c *coach) stale(intel battleship.Intel) bool {
	return c.on && (c.latest == nil || c.latest.intel != intel)
}

// refresh returns a command that computes the odds off the UI's goroutine, if they are stale.
func (c *coach) refresh(intel battleship.Intel) tea.Cmd {
	if !c.stale(intel) {
		return nil
	}
	return func() tea.Msg { return oddsComputed{intel: intel, odds: match.OddsFor(intel)} }
}

// odds returns the heat map for the open cells, or nil if there is none to show. It uses the
// previous position's odds for the short time that the next take to arrive.
func (c *coach) odds(open battleship.CellSet) *draw.Odds {
	if !c.on || c.latest == nil || open.Empty() {
		return nil
	}
	return heatMap(&c.latest.odds, open)
}

// heatMap returns the odds of the open cells in the form that a board draws.
func heatMap(odds *match.Odds, open battleship.CellSet) *draw.Odds {
	return &draw.Odds{Chances: (*[battleship.CellCount]float64)(odds), Open: open, Best: odds.Best(open)}
}

// advice returns sentences that compare the best cell with the cell aimed at, or nil if no odds are shown.
func (c *coach) advice(t *kit.Theme, open battleship.CellSet, aimedAt battleship.Cell) []string {
	odds := c.odds(open)
	if odds == nil {
		return nil
	}
	best := (t.Fg(kit.Good) + kit.Bold).Render(odds.Best.String())
	bestChance, chance := text.Percent(odds.Chances[odds.Best]), text.Percent(odds.Chances[aimedAt])
	return []string{
		fmt.Sprintf("Best: %s, %s. Here: %s.", best, bestChance, chance),
		t.Fg(kit.Muted).Render("Figures are chances in 100."),
	}
}
