package standings

import (
	"fmt"
	"html/template"
	"io"
	"slices"

	"arcade/assets"
	"arcade/bowling/league"
)

// Printout is a league's standings sheet for one week.
type Printout struct {
	// Title names the league and the week, and About gives the league's terms.
	Title, About string
	// Warning, if set, says why the standings may be wrong.
	Warning string
	// Matches has the latest week's.
	Teams, Matches, Bowlers, Highs Table
}

// PrintoutOf returns the sheet of a league's standings.
func PrintoutOf(leagueName string, s league.Standings) Printout {
	sheet := Printout{
		Title:   formatName(leagueName),
		About:   describeTerms(s.Terms),
		Teams:   teamsTable(s),
		Matches: matchesTable(s),
		Bowlers: bowlersTable(s),
		Highs:   highsTable(s),
	}
	if s.Week > 0 {
		sheet.Title += fmt.Sprintf(", week %d", s.Week)
	}
	return sheet
}

func describeTerms(terms league.Terms) string {
	handicap := fmt.Sprintf("Handicap %d%% of %d", terms.Percent, terms.Basis)
	switch {
	case terms.Percent == 0:
		handicap = "Scratch"
	case terms.MaxHandicap > 0:
		handicap += fmt.Sprintf(", up to %d", terms.MaxHandicap)
	}
	return fmt.Sprintf("%s. Points: %d a game, %d a night. Absent: average less %d.",
		handicap, terms.GamePoints, terms.SeriesPoints, terms.BlindPenalty)
}

// Tables returns the tables that have any rows.
func (s Printout) Tables() []Table {
	tables := []Table{s.Teams, s.Matches, s.Bowlers, s.Highs}
	return slices.DeleteFunc(tables, func(t Table) bool { return len(t.Rows) == 0 })
}

// WriteHTML writes the sheet as one page that needs no other file.
func (s Printout) WriteHTML(w io.Writer) error {
	page := template.Must(template.New("").Parse(assets.StandingsPage))
	return page.Execute(w, s)
}

func teamsTable(s league.Standings) Table {
	t := Table{
		Title:       "Teams",
		Headings:    []string{"", "Team", "Won", "Lost", "%", "Pins", "Scratch"},
		NameColumns: []int{1},
	}
	if s.FirstWeek > s.SeasonStart {
		t.Title += fmt.Sprintf(", from week %d", s.FirstWeek)
	}
	for _, team := range s.Teams {
		t.Rows = append(t.Rows, []string{
			formatInt(team.Place),
			formatName(team.Name),
			team.Won.String(),
			team.Lost.String(),
			fmt.Sprintf("%.1f", team.Percent()),
			formatInt(team.Pins),
			formatInt(team.Scratch),
		})
	}
	return t
}

// highsTable has a row for each kind of high score, with the best three in it.
func highsTable(s league.Standings) Table {
	t := Table{
		Title:        "Season's highs",
		Headings:     []string{"", "First", "Second", "Third"},
		LabelColumns: []int{0},
		NameColumns:  []int{1, 2, 3},
	}
	add := func(label string, highs []league.High) {
		if len(highs) == 0 {
			return
		}
		row := make([]string, len(t.Headings))
		row[0] = label
		for place, high := range highs {
			row[1+place] = formatInt(high.Score) + " " + formatName(high.Name)
		}
		t.Rows = append(t.Rows, row)
	}
	addAll := func(game, series string, highs league.Highs) {
		add(game, highs.Game)
		add(series, highs.Series)
		if !slices.Equal(highs.HandicapGame, highs.Game) {
			add(game+" + hcp", highs.HandicapGame)
			add(series+" + hcp", highs.HandicapSeries)
		}
	}
	addAll("Game", "Series", s.BowlerHighs)
	addAll("Team game", "Team series", s.TeamHighs)
	return t
}
