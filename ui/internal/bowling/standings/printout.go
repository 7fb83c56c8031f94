// Package standings turns a league's standings, and a ranking of bowlers, into tables of plain
// text. The screen, the command line and the HTML page all show the same tables.
package standings

import (
	"bytes"
	"fmt"
	"html/template"
	"io"
	"slices"
	"strings"

	"arcade/assets"
	"arcade/bowling/league"
	"arcade/ui/internal/atomicfile"
	"arcade/ui/internal/bowling/seasons"
	"arcade/ui/internal/dates"
	"arcade/ui/internal/kit"
	"arcade/ui/internal/lists"
	"arcade/ui/internal/store"
)

// Printout is a league's standings sheet for one week.
type Printout struct {
	// Title names the league, the week and its date, and About gives the league's terms.
	Title, About string
	Week         int
	// Warning, if set, says why the standings may be wrong.
	Warning string
	// Matches and Games are the week's.
	Teams, Matches, Games, Bowlers, Highs kit.Table
}

// PrintoutOf returns the sheet of a league's standings.
func PrintoutOf(season *seasons.Season, s league.Standings) Printout {
	sheet := Printout{
		Title:   formatName(season.Name()),
		Warning: strings.Join(season.Warnings(), "\n"),
		Week:    s.Week,
		About:   describeTerms(s.Terms),
		Teams:   teamsTable(s),
		Matches: matchesTable(s),
		Games:   gamesTable(s),
		Bowlers: bowlersTable(s),
		Highs:   highsTable(s),
	}
	if s.Week > 0 {
		sheet.Title += fmt.Sprintf(", week %d, %s", s.Week, dates.Brief(s.Date))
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
func (s Printout) Tables() []kit.Table {
	tables := []kit.Table{s.Teams, s.Matches, s.Games, s.Bowlers, s.Highs}
	return slices.DeleteFunc(tables, func(t kit.Table) bool { return t.Rows == 0 })
}

// WriteHTML writes the sheet as one page that needs no other file.
func (s Printout) WriteHTML(w io.Writer) error {
	page := template.Must(template.New("").Funcs(template.FuncMap{"groups": groupsOf}).Parse(assets.StandingsPage))
	return page.Execute(w, s)
}

func teamsTable(s league.Standings) kit.Table {
	title := "Teams"
	if s.FirstWeek > s.SeasonStart {
		title += fmt.Sprintf(", from week %d", s.FirstWeek)
	}
	var rows [][]string
	for _, team := range s.Teams {
		rows = append(rows, []string{
			fmt.Sprint(team.Place),
			formatName(team.Name),
			team.Won.String(),
			team.Lost.String(),
			fmt.Sprintf("%.1f", team.Percent()),
			fmt.Sprint(team.Pins),
			fmt.Sprint(team.Scratch),
		})
	}
	return kit.NewTable(title, rankedColumns("Team", "Won", "Lost", "%", "Pins", "Scratch"), rows)
}

// highsTable has a row for each kind of high score, with the best three in it.
func highsTable(s league.Standings) kit.Table {
	columns := []kit.Column{{}, kit.NameColumn("First"), kit.NameColumn("Second"), kit.NameColumn("Third")}
	var rows [][]string
	add := func(label string, highs []league.High) {
		if len(highs) == 0 {
			return
		}
		row := make([]string, len(columns))
		row[0] = label
		for place, high := range highs {
			row[1+place] = fmt.Sprint(high.Score) + " " + formatName(high.Name)
		}
		rows = append(rows, row)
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
	return kit.NewTable("Season's highs", columns, rows)
}

// groupsOf splits a table into one for each first cell. That cell is left out, and heads the next column.
func groupsOf(t kit.Table) []kit.Table {
	groups := lists.GroupBy(t.Cells(), func(row []string) string { return row[0] })
	return lists.Map(groups, func(rows [][]string) kit.Table {
		columns := slices.Clone(t.Columns[1:])
		columns[0].Title = rows[0][0]
		return kit.NewTable("", columns, lists.Map(rows, func(row []string) []string { return row[1:] }))
	})
}

// Save writes the page to a file, whose folder it makes if need be.
func (s Printout) Save(path string) error {
	var page bytes.Buffer
	if err := s.WriteHTML(&page); err != nil {
		return err
	}
	if err := atomicfile.Write(path, page.Bytes()); err != nil {
		return fmt.Errorf("the sheet was not written: %s", store.Cause(err))
	}
	return nil
}
