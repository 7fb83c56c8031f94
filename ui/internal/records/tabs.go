package records

import (
	"context"
	"slices"

	"arcade/ui/internal/dates"
	"arcade/ui/internal/game"
	"arcade/ui/internal/kit"
	"arcade/ui/internal/library"
	"arcade/ui/internal/store"
)

// gamesTab is the first tab. Each game adds its reports after it.
const gamesTab = 0

// contents is the history, with the tabs that have been made from a selection of it.
type contents struct {
	history store.Listing[game.Summary]
	// generation is the store's, as it was before the history was read.
	generation int64
	selection  selection
	// games are the rows of the first tab, the latest first.
	games []*game.Listed
	tabs  []game.Report
}

func readContents(ctx context.Context, lib *library.Library, chosen selection) contents {
	c := contents{generation: lib.Store.Generation()}
	c.history = lib.History(ctx)
	c.buildTabs(lib, chosen)
	return c
}

func (c *contents) buildTabs(lib *library.Library, chosen selection) {
	zone := lib.Env.Zone
	c.selection = chosen
	c.games = nil
	for i := range slices.Backward(c.history.Games) {
		if listed := &c.history.Games[i]; chosen.includes(listed, zone) {
			c.games = append(c.games, listed)
		}
	}
	c.tabs = []game.Report{gamesReport(lib, c.games)}

	byKind := map[store.Kind][]*game.Listed{}
	for _, listed := range c.history.Distinct() {
		if chosen.includes(listed, zone) {
			byKind[listed.Kind] = append(byKind[listed.Kind], listed)
		}
	}
	for _, module := range lib.Modules {
		c.tabs = append(c.tabs, module.Reports(byKind[module.Info().Kind])...)
	}

	if chosen != (selection{}) {
		for i := range c.tabs {
			c.tabs[i].Empty = "Nothing here matches."
		}
	}
}

func gamesReport(lib *library.Library, games []*game.Listed) game.Report {
	zone := lib.Env.Zone
	module := func(row int) game.Module { return lib.Modules.For(games[row].Kind) }
	report := game.Report{
		Title: "Games",
		Empty: "No finished games yet.",
		Columns: []kit.Column{
			{Title: "When", Width: dates.ShortWidth, GrowWeight: 1},
			{Title: "Game", Width: 10},
			{Title: "Who", Width: 26, GrowWeight: 4},
			{Title: "Result", Width: 21, GrowWeight: 1},
		},
		Rows: len(games),
		Row: func(row int, columns []kit.Column) []string {
			when := dates.Short(games[row].Played, zone, columns[0].Width)
			return []string{when, module(row).Info().Name, games[row].Summary.Who(), games[row].Summary.Progress()}
		},
		SearchText: func(row int) string {
			when := dates.Long(games[row].Played, zone)
			return when + " " + module(row).Info().Name + " " + games[row].Summary.SearchText()
		},
		Open: func(ctx context.Context, row int, back kit.Screen) (kit.Screen, error) {
			return module(row).Review(ctx, games[row].Entry, back)
		},
	}
	for _, module := range lib.Modules {
		report.Actions = append(report.Actions, module.Actions()...)
	}
	return report
}

// groups returns the names of the groups that games belong to, the latest to be played first.
func (c *contents) groups() []string {
	var names []string
	for i := range slices.Backward(c.history.Games) {
		name := c.history.Games[i].Summary.Group()
		if name != "" && !slices.Contains(names, name) {
			names = append(names, name)
		}
	}
	return names
}
