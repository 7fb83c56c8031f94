package screens

import (
	"fmt"
	"strconv"

	tea "charm.land/bubbletea/v2"

	"arcade/battleship"
	"arcade/ui/internal/battleship/match"
	"arcade/ui/internal/kit"
)

var (
	oddsKey    = kit.Bind("o", "odds", "o")
	heatColors = []kit.Color{kit.None, kit.Heat1, kit.Heat2, kit.Heat3, kit.Heat4}
)

// oddsReady carries the odds, with the position that they are for.
type oddsReady struct {
	intel battleship.Intel
	odds  match.Odds
}

// coach is the heat map over the enemy's grid.
type coach struct {
	on     bool
	latest *oddsReady
}

func (c *coach) toggle() { c.on = !c.on }

// receive keeps odds that are still those of the position.
func (c *coach) receive(ready oddsReady, now battleship.Intel) {
	if ready.intel == now {
		c.latest = &ready
	}
}

func (c *coach) behind(intel battleship.Intel) bool {
	return c.on && (c.latest == nil || c.latest.intel != intel)
}

// catchUp works out the odds off the UI's goroutine, if they are wanted and stale.
func (c *coach) catchUp(intel battleship.Intel) tea.Cmd {
	if !c.behind(intel) {
		return nil
	}
	return func() tea.Msg { return oddsReady{intel, match.OddsFor(intel)} }
}

// paint puts a figure on each open cell, so the map reads without colour: the
// percentage on a large grid, and on a small one ninths of the best chance. It
// keeps to the previous odds for the moment that the next take to arrive.
func (c *coach) paint(g *grid, open battleship.CellSet) {
	if !c.on || c.latest == nil || open.Empty() {
		return
	}
	odds := &c.latest.odds
	best := odds.Best(open)
	for cell := range open.All() {
		if odds[cell] == 0 {
			continue
		}
		share := odds[cell] / odds[best]
		g.tiles[cell] = tile{
			small: strconv.Itoa(max(1, int(9*share+0.5))),
			large: [2]string{fmt.Sprintf("%2.0f", min(100*odds[cell], 99)), "  "},
			fg:    kit.Foam,
			bg:    heatColors[min(int(share*float64(len(heatColors))), len(heatColors)-1)],
		}
	}
	g.tiles[best].small, g.tiles[best].large[1] = "*", "**"
}

func (c *coach) advice(t *kit.Theme, open battleship.CellSet, cursor battleship.Cell, large bool) string {
	if !c.on || c.latest == nil || open.Empty() {
		return ""
	}
	odds, legend := &c.latest.odds, "1 is cold, 9 is hot, * is best."
	if large {
		legend = "Figures are chances in 100."
	}
	best := odds.Best(open)
	return fmt.Sprintf("Best: %s, %s. Here: %s. %s",
		(t.Fg(kit.Good) + kit.Bold).Render(best.String()), kit.Percent(odds[best]), kit.Percent(odds[cursor]), t.Fg(kit.Muted).Render(legend))
}
