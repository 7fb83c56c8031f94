package module

import (
	"context"
	"slices"

	"arcade/ui/internal/bowling/match"
	"arcade/ui/internal/bowling/screens"
	"arcade/ui/internal/bowling/standings"
	"arcade/ui/internal/game"
	"arcade/ui/internal/kit"
	"arcade/ui/internal/text"
)

// leaguesReport returns the Leagues table of Records. It reverses seasons in place, so that the
// newest league comes first.
func leaguesReport(seasons match.Seasons) game.Report {
	slices.Reverse(seasons)
	var rows [][]string
	for _, season := range seasons {
		rows = append(rows, leagueCells(season))
	}
	return game.Report{
		Title: "Leagues",
		Note:  "arcade bowling standings prints a league's sheet.",
		Columns: []kit.Column{
			{Title: "League", Width: 24, GrowWeight: 1},
			kit.NumberColumn("Weeks"),
			kit.NumberColumn("Teams"),
			kit.NumberColumn("Bowlers"),
			{Title: "In the lead", Width: 24, GrowWeight: 1},
		},
		Rows:       len(seasons),
		Row:        func(row int, _ []kit.Column) []string { return rows[row] },
		SearchText: func(row int) string { return seasons[row].Name },
		Open: func(_ context.Context, row int, back kit.Screen) (kit.Screen, error) {
			return screens.Season(standings.SheetOf(seasons[row]), back), nil
		},
	}
}

// leagueCells returns the cells of one row of the Leagues table.
func leagueCells(season *match.Season) []string {
	s := season.Standings()
	leader := ""
	if len(s.Teams) > 0 {
		leader = text.Name(s.Teams[0].Name, longNameWidth)
	}
	return []string{
		text.Name(season.Name, longNameWidth),
		formatInt(s.Nights),
		formatInt(len(s.Teams)),
		formatInt(len(s.Bowlers)),
		leader,
	}
}
