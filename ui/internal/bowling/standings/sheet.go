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

// mostGames is how many of a match's have a column.
const mostGames = 5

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
		Title: name(season.Name) + ", week " + strconv.Itoa(s.Nights),
		About: fmt.Sprintf("Handicap %d%% of %d. Points: %d a game, %d a night. Blind: average less %d.",
			terms.Percent, terms.Basis, terms.GamePoints, terms.SeriesPoints, terms.BlindPenalty),
	}
	for _, table := range []Table{teams(s.Teams), results(night, s.Latest), bowlers(s.Bowlers)} {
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

func name(content string) string { return text.Name(content, longestName) }

func figure[N ~int](n N) string { return strconv.Itoa(int(n)) }

// Best words a high series, of which there may be none.
func Best(score bowling.Score) string {
	if score == 0 {
		return "-"
	}
	return figure(score)
}

func teams(teams []league.Team) Table {
	t := Table{Title: "Teams", Headings: []string{"Place", "Team", "Won", "Lost", "Pins", "Scratch"}, Names: []int{1}}
	for _, team := range teams {
		t.Rows = append(t.Rows, []string{figure(team.Place), name(team.Name), team.Won.String(), team.Lost.String(), figure(team.Pins), figure(team.Scratch)})
	}
	return t
}

func results(night string, matches []league.Match) Table {
	games := 0
	for _, m := range matches {
		games = min(max(games, len(m.Sides[0].Games), len(m.Sides[1].Games)), mostGames)
	}
	t := Table{Title: night + ", with handicaps", Headings: []string{"Team", "Against"}, Names: []int{0, 1}}
	for game := range games {
		t.Headings = append(t.Headings, figure(game+1))
	}
	t.Headings = append(t.Headings, "Series", "Won")
	for _, m := range matches {
		names := [2]string{"-", "-"}
		for i, side := range m.Sides {
			if len(side.Games) > 0 {
				names[i] = cmp.Or(name(side.Team), "Team "+"AB"[i:i+1])
			}
		}
		for i, side := range m.Sides {
			if len(side.Games) == 0 {
				continue
			}
			row := []string{names[i], names[1-i]}
			for _, pins := range append(side.Games, make([]bowling.Result, games)...)[:games] {
				row = append(row, Best(pins.Total()))
			}
			t.Rows = append(t.Rows, append(row, figure(bowling.Sum(side.Games).Total()), side.Won.String()))
		}
	}
	return t
}

func bowlers(bowlers []league.Bowler) Table {
	t := Table{Title: "Bowlers", Headings: []string{"Bowler", "Team", "Games", "Average", "Next hcp", "High game", "High series"}, Names: []int{0, 1}}
	for _, b := range bowlers {
		handicap := figure(b.Handicap)
		if b.HandicapAverage() != b.Average() {
			t.Title, handicap = "Bowlers (* entering avg)", "*"+handicap
		}
		t.Rows = append(t.Rows, []string{
			name(b.Name), name(b.Team), figure(len(b.Scores)), figure(b.Average()), handicap, figure(b.HighGame()), Best(b.HighSeries),
		})
	}
	return t
}
