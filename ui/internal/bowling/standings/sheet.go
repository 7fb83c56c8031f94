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
	"arcade/ui/internal/text"
)

// maxGameColumns is how many of a match's have a column.
const maxGameColumns = 5

// Sheet is a league's week.
type Sheet struct {
	Title, About string
	// Tables has the teams, the latest night and the bowlers, less any that is empty.
	Tables []Table
}

// SheetOf words how a season stands. It must have a game.
func SheetOf(season *match.Season) Sheet {
	s, terms, night := season.Standings(), season.Terms, season.Games[len(season.Games)-1].Night
	sheet := Sheet{
		Title: formatName(season.Name) + ", week " + strconv.Itoa(s.Nights),
		About: fmt.Sprintf("Handicap %d%% of %d. Points: %d a game, %d a night. Blind: average less %d.",
			terms.Percent, terms.Basis, terms.GamePoints, terms.SeriesPoints, terms.BlindPenalty),
	}
	for _, table := range []Table{teamsTable(s.Teams), resultsTable(night, s.Latest), bowlersTable(s.Bowlers)} {
		if len(table.Rows) > 0 {
			sheet.Tables = append(sheet.Tables, table)
		}
	}
	return sheet
}

// WriteHTML writes the sheet as one page that needs no other file.
func (s Sheet) WriteHTML(w io.Writer) error {
	return template.Must(template.New("").Parse(assets.StandingsPage)).Execute(w, s)
}

func formatName(content string) string { return text.Name(content, maxNameWidth) }

func formatInt[N ~int](n N) string { return strconv.Itoa(int(n)) }

// FormatScore words a high series, of which there may be none.
func FormatScore(score bowling.Score) string {
	if score == 0 {
		return "-"
	}
	return formatInt(score)
}

func teamsTable(teamsTable []league.Team) Table {
	t := Table{Title: "Teams", Headings: []string{"Place", "Team", "Won", "Lost", "Pins", "Scratch"}, NameColumns: []int{1}}
	for _, team := range teamsTable {
		t.Rows = append(t.Rows, []string{formatInt(team.Place), formatName(team.Name), team.Won.String(), team.Lost.String(), formatInt(team.Pins), formatInt(team.Scratch)})
	}
	return t
}

func resultsTable(night string, matches []league.Match) Table {
	games := 0
	for _, m := range matches {
		games = min(max(games, len(m.Sides[0].Games), len(m.Sides[1].Games)), maxGameColumns)
	}
	t := Table{Title: night + ", with handicaps", Headings: []string{"Team", "Against"}, NameColumns: []int{0, 1}}
	for game := range games {
		t.Headings = append(t.Headings, formatInt(game+1))
	}
	t.Headings = append(t.Headings, "Series", "Won")
	for _, m := range matches {
		names := [2]string{"-", "-"}
		for i, side := range m.Sides {
			if len(side.Games) > 0 {
				names[i] = cmp.Or(formatName(side.Team), "Team "+"AB"[i:i+1])
			}
		}
		for i, side := range m.Sides {
			if len(side.Games) == 0 {
				continue
			}
			row := []string{names[i], names[1-i]}
			for _, pins := range append(side.Games, make([]bowling.Result, games)...)[:games] {
				row = append(row, FormatScore(pins.Total()))
			}
			t.Rows = append(t.Rows, append(row, formatInt(bowling.Sum(side.Games).Total()), side.Won.String()))
		}
	}
	return t
}

func bowlersTable(bowlersTable []league.Bowler) Table {
	t := Table{Title: "Bowlers", Headings: []string{"Bowler", "Team", "Games", "Average", "Next hcp", "High game", "High series"}, NameColumns: []int{0, 1}}
	for _, b := range bowlersTable {
		handicap := formatInt(b.Handicap)
		if b.HandicapAverage() != b.Average() {
			t.Title, handicap = "Bowlers (* entering avg)", "*"+handicap
		}
		t.Rows = append(t.Rows, []string{
			formatName(b.Name), formatName(b.Team), formatInt(len(b.Scores)), formatInt(b.Average()), handicap, formatInt(b.HighGame()), FormatScore(b.HighSeries),
		})
	}
	return t
}
