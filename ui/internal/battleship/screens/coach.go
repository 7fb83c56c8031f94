package screens

import (
	"context"
	"fmt"

	tea "charm.land/bubbletea/v2"

	"arcade/battleship"
	"arcade/ui/internal/battleship/draw"
	"arcade/ui/internal/battleship/match"
	"arcade/ui/internal/kit"
	"arcade/ui/internal/text"
)

var oddsKey = kit.Bind("o", "odds", "o")

// coach keeps the odds that are shown as a heat map over the enemy's waters.
type coach struct {
	on     bool
	loader kit.Loader
	// asked is the latest position whose odds were asked for, or nil.
	asked *battleship.Intel
	// latest is nil until the first odds arrive.
	latest *match.Odds
}

func (c *coach) toggle() { c.on = !c.on }

// refresh returns a command that computes a position's odds, unless the coach is off or has asked
// for them already.
func (c *coach) refresh(ctx context.Context, intel battleship.Intel) tea.Cmd {
	if !c.on || (c.asked != nil && *c.asked == intel) {
		return nil
	}
	c.asked = &intel
	return c.loader.Load(ctx, func(context.Context) kit.Reply {
		odds := match.OddsFor(intel)
		return func() { c.latest = &odds }
	})
}

// odds returns the heat map for the open cells, or nil if there is none to show. It uses the
// previous position's odds for the short time that the next take to arrive.
func (c *coach) odds(open battleship.CellSet) *draw.Odds {
	if !c.on || c.latest == nil || open.Empty() {
		return nil
	}
	return heatMap(c.latest, open)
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
