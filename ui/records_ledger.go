package ui

import (
	"context"
	"slices"

	"arcade/ui/internal/dates"
	"arcade/ui/internal/game"
	"arcade/ui/internal/kit"
	"arcade/ui/internal/store"
)

// gamesTab is the first tab. Each game adds its reports after it.
const gamesTab = 0

// ledger is the history with the tabs made from some of it.
type ledger struct {
	history store.Listing[game.Summary]
	// edition is the store's, as it was before the history was read.
	edition int64
	chosen  selection
	// games are the rows of the first tab.
	games []*game.Listed
	tabs  []game.Report
}

func (a *Arcade) readLedger(ctx context.Context, chosen selection) (ledger, error) {
	l := ledger{edition: a.store.Generation()}
	var err error
	l.history, err = a.list(ctx, store.Query{Stage: store.Finished})
	return a.tabulate(l, chosen), err
}

func (a *Arcade) tabulate(l ledger, chosen selection) ledger {
	l.chosen, l.games, l.tabs = chosen, nil, make([]game.Report, 1)
	for i := range l.history.Games {
		if game := &l.history.Games[i]; chosen.holds(game, a.host.Zone) {
			l.games = append(l.games, game)
		}
	}
	counted := slices.DeleteFunc(l.history.Distinct(), func(g *game.Listed) bool { return !chosen.holds(g, a.host.Zone) })
	var actions []game.Action
	for _, room := range a.rooms() {
		own := slices.DeleteFunc(slices.Clone(counted), func(game *game.Listed) bool { return game.Kind != room.Info().Kind })
		l.tabs, actions = append(l.tabs, room.Reports(own)...), append(actions, room.Actions()...)
	}
	slices.Reverse(l.games)
	l.tabs[gamesTab] = a.gamesReport(l.games, actions)
	if chosen != (selection{}) {
		for i := range l.tabs {
			l.tabs[i].Empty = "Nothing here matches."
		}
	}
	return l
}

func (a *Arcade) gamesReport(games []*game.Listed, actions []game.Action) game.Report {
	cells := func(row int, columns []kit.Column) []string {
		game := games[row]
		return []string{dates.Short(game.Played, a.host.Zone, columns[0].Width), a.roomFor(game.Kind).Info().Name, game.Summary.Who(), game.Summary.Progress()}
	}
	return game.Report{
		Title: "Games", Empty: "No finished games yet.", Rows: len(games), Row: cells, Actions: actions,
		Columns: []kit.Column{{Title: "When", Width: dates.ShortWidth, Grows: 1}, {Title: "Game", Width: 10}, {Title: "Who", Width: 26, Grows: 4}, {Title: "Result", Width: 21, Grows: 1}},
		SearchText: func(row int) string {
			game := games[row]
			return dates.Long(game.Played, a.host.Zone) + " " + a.roomFor(game.Kind).Info().Name + " " + game.Summary.SearchText()
		},
		Open: func(ctx context.Context, row int, back kit.Screen) (kit.Screen, error) {
			return a.roomFor(games[row].Kind).Review(ctx, games[row].Entry, back)
		},
	}
}

// leagues returns their names, the latest to play first.
func (l *ledger) leagues() []string {
	var names []string
	for i := range slices.Backward(l.history.Games) {
		if name := leagueOf(&l.history.Games[i]); name != "" && !slices.Contains(names, name) {
			names = append(names, name)
		}
	}
	return names
}
