package records

import (
	"context"
	"slices"
	"strings"
	"time"

	"arcade/ui/internal/dates"
	"arcade/ui/internal/game"
	"arcade/ui/internal/kit"
	"arcade/ui/internal/library"
	"arcade/ui/internal/store"
)

// These are the first tabs. Each game adds its reports after them.
const overviewTab, gamesTab = 0, 1

// contents is the history, with the tabs that have been made from a selection of it.
type contents struct {
	history store.Listing[game.Summary]
	// otherVersions is [store.Listing.OtherVersions].
	otherVersions map[store.ID][]store.Entry
	// changes are those that can be undone, the latest first.
	changes []store.Undoable
	// generation is the store's, as it was before the history was read.
	generation int64
	// records has an element for each module.
	records   []game.Records
	selection game.Selection
	// games are the rows of the tab of games, the latest first.
	games []gameRow
	tabs  []game.Report
}

// gameRow is one game, or the games of a set, the latest first.
type gameRow []*game.Listed

func (r gameRow) deletion() library.Deletion {
	latest := r[0].Summary
	d := library.Deletion{Noun: kit.If(latest.Set() == "", "game", "match"), Who: latest.Who()}
	for _, listed := range r {
		d.Entries = append(d.Entries, listed.Entry)
	}
	return d
}

func readContents(ctx context.Context, lib *library.Library, chosen game.Selection) contents {
	c := contents{generation: lib.Store.Generation()}
	c.history = lib.History(ctx)
	c.otherVersions = c.history.OtherVersions()
	c.changes = lib.Store.Undoables()
	for _, change := range c.changes {
		if change.Problem != nil {
			c.history.Problems = append(c.history.Problems, change.Problem)
		}
	}
	all := c.gamesByKind(game.Selection{}, lib.Env.Zone)
	for _, module := range lib.Modules {
		records := module.ReadRecords(all[module.Info().Kind])
		c.records = append(c.records, records)
		c.history.Problems = append(c.history.Problems, records.Problems...)
	}
	c.buildTabs(lib, chosen)
	return c
}

// copiesOf returns the listed games that are differing copies of those in a row.
func (c *contents) copiesOf(row gameRow) []store.Entry {
	var copies []store.Entry
	for _, listed := range row {
		copies = append(copies, c.otherVersions[listed.ID]...)
	}
	return copies
}

func isChosen(listed *game.Listed, by game.Selection, zone *time.Location) bool {
	return by.HasGroup(listed.Summary.Group()) && by.Days.Contains(listed.Played, zone)
}

// gamesByKind returns the chosen games, each once and oldest first.
func (c *contents) gamesByKind(chosen game.Selection, zone *time.Location) map[store.Kind][]*game.Listed {
	byKind := map[store.Kind][]*game.Listed{}
	for _, listed := range c.history.Distinct() {
		if isChosen(listed, chosen, zone) {
			byKind[listed.Kind] = append(byKind[listed.Kind], listed)
		}
	}
	return byKind
}

// gameRows returns the rows of the chosen games, the latest first.
func (c *contents) gameRows(chosen game.Selection, zone *time.Location) []gameRow {
	var rows []gameRow
	rowOfSet := map[string]int{}
	for i := range slices.Backward(c.history.Games) {
		listed := &c.history.Games[i]
		set := listed.Summary.Set()
		if row, found := rowOfSet[set]; found {
			rows[row] = append(rows[row], listed)
			continue
		}
		if set != "" {
			rowOfSet[set] = len(rows)
		}
		rows = append(rows, gameRow{listed})
	}
	return slices.DeleteFunc(rows, func(row gameRow) bool { return !isChosen(row[0], chosen, zone) })
}

func (c *contents) buildTabs(lib *library.Library, chosen game.Selection) {
	c.selection = chosen
	c.games = c.gameRows(chosen, lib.Env.Zone)
	c.tabs = []game.Report{overviewTab: {Table: kit.Table{Title: "Overview"}}, gamesTab: c.gamesReport(lib)}
	byKind := c.gamesByKind(chosen, lib.Env.Zone)
	for i, module := range lib.Modules {
		c.tabs = append(c.tabs, c.records[i].Reports(byKind[module.Info().Kind], chosen)...)
	}
	if chosen != (game.Selection{}) {
		for i := range c.tabs {
			c.tabs[i].Empty = "Nothing here matches."
		}
	}
}

func (c *contents) gamesReport(lib *library.Library) game.Report {
	const copyMark = "* "
	games := c.games
	zone := lib.Env.Zone
	report := game.Report{
		Table: kit.Table{
			Title: "Games",
			Columns: []kit.Column{
				{Title: "When", Width: dates.ShortWidth, GrowWeight: 1},
				{Title: "Game", Width: 10},
				{Title: "Who", Width: 26, GrowWeight: 4},
				{Title: "Result", Width: 21, GrowWeight: 1},
			},
			Rows: len(games),
			Row: func(row int, columns []kit.Column) []string {
				latest := games[row][0]
				when := dates.Short(latest.Played, zone, columns[0].Width)
				who := kit.If(c.copiesOf(games[row]) != nil, copyMark, "") + latest.Summary.Who()
				return []string{when, games[row][0].Summary.Game(), who, latest.Summary.Progress()}
			},
		},
		Empty: "No finished games yet.",
		SearchText: func(row int) string {
			words := []string{dates.Long(games[row][0].Played, zone), games[row][0].Summary.Game()}
			for _, listed := range games[row] {
				words = append(words, listed.Summary.SearchText())
			}
			return strings.Join(words, " ")
		},
		Open: func(ctx context.Context, row int, back kit.Screen) (kit.Screen, error) {
			return lib.Modules.For(games[row][0].Kind).Review(ctx, games[row][0].Entry, back)
		},
	}
	if slices.ContainsFunc(games, func(row gameRow) bool { return c.copiesOf(row) != nil }) {
		report.Note = copyMark + "Copies of this game differ. It counts once, and C keeps one."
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
