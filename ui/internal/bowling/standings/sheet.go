package standings

import (
	"cmp"
	"fmt"
	"html/template"
	"io"
	"strconv"

	"arcade/assets"
	"arcade/bowling"
	"arcade/bowling/league"
	"arcade/ui/internal/bowling/match"
)

// maxGameColumns is how many of a match's games get a column each.
const maxGameColumns = 5

// Sheet is a league's standings sheet for one week.
type Sheet struct {
	// Title names the league and the week, and About gives the league's terms.
	Title, About string
	// Tables holds the teams, the latest night's results and the bowlers. An empty table is left out.
	Tables []Table
}

// SheetOf returns the sheet for a season's latest week. The season must have at least one game.
func SheetOf(season *match.Season) Sheet {
	standings := season.Standings()
	terms := season.Terms
	sheet := Sheet{
		Title: formatName(season.Name) + ", week " + strconv.Itoa(standings.Nights),
		About: fmt.Sprintf("Handicap %d%% of %d. Points: %d a game, %d a night. Blind: average less %d.",
			terms.Percent, terms.Basis, terms.GamePoints, terms.SeriesPoints, terms.BlindPenalty),
	}
	latestNight := season.Games[len(season.Games)-1].Night
	tables := []Table{
		teamsTable(standings.Teams),
		resultsTable(latestNight, standings.Latest),
		bowlersTable(standings.Bowlers),
	}
	for _, table := range tables {
		if len(table.Rows) > 0 {
			sheet.Tables = append(sheet.Tables, table)
		}
	}
	return sheet
}

// WriteHTML writes the sheet as one page that needs no other file.
func (s Sheet) WriteHTML(w io.Writer) error {
	page := template.Must(template.New("").Parse(assets.StandingsPage))
	return page.Execute(w, s)
}

func teamsTable(teams []league.Team) Table {
	t := Table{
		Title:       "Teams",
		Headings:    []string{"Place", "Team", "Won", "Lost", "Pins", "Scratch"},
		NameColumns: []int{1},
	}
	for _, team := range teams {
		t.Rows = append(t.Rows, []string{
			formatInt(team.Place),
			formatName(team.Name),
			team.Won.String(),
			team.Lost.String(),
			formatInt(team.Pins),
			formatInt(team.Scratch),
		})
	}
	return t
}

// resultsTable returns a night's matches, with a row for each team that bowled.
func resultsTable(night string, matches []league.Match) Table {
	gameColumns := 0
	for _, m := range matches {
		gameColumns = max(gameColumns, len(m.Sides[0].Games), len(m.Sides[1].Games))
	}
	gameColumns = min(gameColumns, maxGameColumns)

	t := Table{Title: night + ", with handicaps", Headings: []string{"Team", "Against"}, NameColumns: []int{0, 1}}
	for game := range gameColumns {
		t.Headings = append(t.Headings, formatInt(game+1))
	}
	t.Headings = append(t.Headings, "Series", "Won")

	defaultNames := [2]string{"Team A", "Team B"}
	for _, m := range matches {
		names := [2]string{"-", "-"}
		for i, side := range m.Sides {
			if len(side.Games) > 0 {
				names[i] = cmp.Or(formatName(side.Team), defaultNames[i])
			}
		}
		for i, side := range m.Sides {
			if len(side.Games) == 0 {
				continue
			}
			row := []string{names[i], names[1-i]}
			for game := range gameColumns {
				var pins bowling.Score
				if game < len(side.Games) {
					pins = side.Games[game].Total()
				}
				row = append(row, FormatScore(pins))
			}
			series := bowling.Sum(side.Games).Total()
			row = append(row, formatInt(series), side.Won.String())
			t.Rows = append(t.Rows, row)
		}
	}
	return t
}

// bowlersTable returns a league's bowlers. A star marks a handicap that still rests on an entering average.
func bowlersTable(bowlers []league.Bowler) Table {
	t := Table{
		Title:       "Bowlers",
		Headings:    []string{"Bowler", "Team", "Games", "Average", "Next hcp", "High game", "High series"},
		NameColumns: []int{0, 1},
	}
	for _, b := range bowlers {
		handicap := formatInt(b.Handicap)
		if b.HandicapAverage() != b.Average() {
			t.Title = "Bowlers (* entering avg)"
			handicap = "*" + handicap
		}
		t.Rows = append(t.Rows, []string{
			formatName(b.Name),
			formatName(b.Team),
			formatInt(len(b.Scores)),
			formatInt(b.Average()),
			handicap,
			formatInt(b.HighGame()),
			FormatScore(b.HighSeries),
		})
	}
	return t
}
