package module

import (
	"context"
	"fmt"

	"arcade/bowling/league"
	"arcade/ui/internal/bowling/seasons"
	"arcade/ui/internal/game"
	"arcade/ui/internal/kit"
	"arcade/ui/internal/text"
)

// leaguesReport returns the Leagues table of Records.
func (m Module) leaguesReport(leagues seasons.Seasons, chosen game.Selection) game.Report {
	var names []string
	var rows [][]string
	note := "arcade bowling standings prints a league's sheet."
	for _, season := range leagues.All {
		if !chosen.HasGroup(season.Name()) {
			continue
		}
		_, standings := season.Within(chosen.Days)
		if standings.FirstWeek > 0 || chosen.Days == (game.Selection{}).Days {
			names = append(names, season.Name())
			cells := leagueCells(season.Name(), standings)
			if season.Copies() != nil {
				cells[0] = "* " + cells[0]
				note = "* Copies of this league's settings differ. Open it to choose one."
			}
			rows = append(rows, cells)
		}
	}
	newLeague := func(_ int, back kit.Screen) kit.Screen { return m.Leagues().NewLeague(back) }
	return game.Report{
		Table: kit.Table{
			Title: "Leagues",
			Note:  note,
			Columns: []kit.Column{
				{Title: "League", Width: 24, GrowWeight: 1},
				kit.NumberColumn("Week"),
				kit.NumberColumn("Teams"),
				kit.NumberColumn("Bowlers"),
				{Title: "In the lead", Width: 24, GrowWeight: 1},
			},
			Rows: len(rows),
			Row:  func(row int, _ []kit.Column) []string { return rows[row] },
		},
		SearchText: func(row int) string { return names[row] },
		Open: func(ctx context.Context, row int, back kit.Screen) (kit.Screen, error) {
			return m.Leagues().OpenLeague(ctx, names[row], chosen.Days, back)
		},
		Actions: []game.Action{{Key: newLeagueKey, Open: newLeague}},
	}
}

// leagueCells returns the cells of one row of the Leagues table.
func leagueCells(name string, s league.Standings) []string {
	leader := ""
	if len(s.Teams) > 0 && s.Teams[0].Won > 0 {
		leader = text.Name(s.Teams[0].Name, longNameWidth)
	}
	return []string{
		text.Name(name, longNameWidth),
		fmt.Sprint(s.Week),
		fmt.Sprint(len(s.Teams)),
		fmt.Sprint(len(s.Bowlers)),
		leader,
	}
}
