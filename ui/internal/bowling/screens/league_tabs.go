package screens

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"arcade/bowling/league"
	"arcade/ui/internal/bowling/seasons"
	"arcade/ui/internal/bowling/standings"
	"arcade/ui/internal/dates"
	"arcade/ui/internal/kit"
	"arcade/ui/internal/text"
)

// The tabs of a league's screen.
const (
	teamsTab = iota
	matchesTab
	bowlersTab
	highsTab
	termsTab
	// copiesTab is there only while the league has copies that differ.
	copiesTab
	leagueTabCount
)

// leagueTab is a table of a league's screen.
type leagueTab struct {
	standings.Table
	// action is what Enter does to a row, or "". empty stands in the table's place if it has no rows.
	action, empty string
	// note returns what stands under the table while the cursor is on a row.
	note func(row int) string
}

// leagueContents is a league as it was read, with the tables that are made from it.
type leagueContents struct {
	season *seasons.Season
	// generation is the store's, as it was before the league was read.
	generation int64
	// reading is set while newer contents are on their way.
	reading   bool
	standings league.Standings
	sheet     standings.Printout
	tabs      []leagueTab
	// matchIDs and bowlers are in the order of their tabs' rows.
	matchIDs []string
	bowlers  []league.Bowler
}

func (s Screens) readLeague(ctx context.Context, name string, days dates.Span) (leagueContents, error) {
	c := leagueContents{generation: s.Env.Generation()}
	var err error
	if c.season, err = s.Lobby.ReadSeason(ctx, name); err != nil {
		return c, err
	}
	var shown *league.Season
	shown, c.standings = c.season.Within(days)
	c.sheet = standings.PrintoutOf(c.season.Name(), c.standings)
	c.bowlers = standings.ByTeam(c.standings)

	always := func(note string) func(int) string { return func(int) string { return note } }
	c.tabs = []leagueTab{
		teamsTab: {
			Table:  c.sheet.Teams,
			action: "roster",
			empty:  "No teams yet. A adds one.",
			note:   always(c.sheet.About),
		},
		bowlersTab: {
			Table:  c.sheet.Bowlers,
			action: "average",
			empty:  "No named bowler is in this league yet.",
			note:   always(strings.Join(c.sheet.Bowlers.Notes, " ")),
		},
		highsTab: {
			Table: c.sheet.Highs,
			empty: "Nobody has bowled yet.",
			note:  always("The best of the whole season."),
		},
		termsTab: newTermsTab(&c.season.League),
	}
	c.tabs[highsTab].Title = "Highs"
	c.tabs[matchesTab], c.matchIDs = newMatchesTab(shown, days)
	if copies := c.season.Copies(); copies != nil {
		c.tabs = append(c.tabs, newCopiesTab(copies, s.Env.Zone))
	}
	return c, nil
}

// newMatchesTab returns the tab of the matches between teams, the latest week first, and their IDs.
func newMatchesTab(season *league.Season, days dates.Span) (leagueTab, []string) {
	table := standings.Table{
		Title:        "Matches",
		Headings:     []string{"Week", "Date", "Team", "Points", "Against", "Pins"},
		NameColumns:  []int{2, 4},
		LabelColumns: []int{1},
	}
	matches := slices.Clone(season.Matches)
	slices.Reverse(matches)
	slices.SortStableFunc(matches, func(a, b league.Match) int { return cmp.Compare(b.Week, a.Week) })
	var ids, remarks []string
	for _, m := range matches {
		if !m.HasTeams() || dates.Date(m.Date) < days.From {
			continue
		}
		result := standings.ResultOf(season.Score(m))
		date := dates.Date(m.Date).Time().Format("_2 Jan 2006")
		table.Rows = append(table.Rows,
			[]string{strconv.Itoa(m.Week), date, result.Team, result.Points, result.Against, result.Pins})
		ids = append(ids, m.ID)
		remarks = append(remarks, result.Remark)
	}
	note := func(row int) string { return cmp.Or(remarks[row], "Pins are with handicaps.") }
	return leagueTab{Table: table, action: "open", empty: "No matches yet. N types one in.", note: note}, ids
}

func formatDate(date dates.Date) string { return date.Time().Format("2 Jan 2006") }

// termWords holds the label and the explanation of each term.
var termWords = map[league.Term]struct{ label, hint string }{
	league.Basis:        {"Handicap basis", handicapFormula},
	league.Percent:      {"Handicap percent", "The share of the gap to the basis that is made up. 0 is scratch."},
	league.GamePoints:   {"Points for a game", "Points for winning a game. A tie splits them."},
	league.SeriesPoints: {"Points for a night", "Points for the most pins over the night. A tie splits them."},
	league.BlindPenalty: {"Blind penalty", "An absent bowler scores their average less this, plus handicap."},
	league.MaxHandicap:  {"Highest handicap", "No handicap is worked out above this. 0 is no limit."},
	league.Vacancy:      {"Vacancy score", "An empty place scores this, with the handicap of such an average."},
	league.ByeMargin:    {"Bye margin", "A lone team takes a point by bowling its averages, less this for each."},
	league.AverageGames: {"Games for an average", "After so many games, a bowler's own average is used."},
	league.Games:        {"Games a night", "How many games a match has."},
}

// The first rows of the Terms tab. A row for each term follows them.
const (
	nameRow = iota
	rulesRow
	firstTermRow
)

// newTermsTab returns the tab of a league's name, rules and terms.
func newTermsTab(l *league.League) leagueTab {
	const nameWidth = 50
	table := standings.Table{
		Title:        "Terms",
		Headings:     []string{"Term", "Value"},
		LabelColumns: []int{0},
		NameColumns:  []int{1},
		Rows:         [][]string{{"Name", text.Name(l.Name, nameWidth)}, {"Rules", text.Capitalize(l.Rules.String())}},
	}
	notes := []string{"A new name goes on all of the league's games.", "The rules of the league's next games."}
	for _, term := range league.AllTerms() {
		table.Rows = append(table.Rows, []string{termWords[term].label, describeTerm(l, term)})
		notes = append(notes, termWords[term].hint)
	}
	return leagueTab{Table: table, action: "change", note: func(row int) string { return notes[row] }}
}

// describeTerm returns a term's value with each change to it, as in "220; 210 from week 5".
func describeTerm(l *league.League, term league.Term) string {
	format := func(value int) string {
		return kit.If(term == league.MaxHandicap && value == 0, "none", strconv.Itoa(value))
	}
	value := l.TermsOf(1).Get(term)
	values := []string{format(value)}
	for _, period := range l.Periods {
		if period.Get(term) != value {
			value = period.Get(term)
			values = append(values, fmt.Sprintf("%s from week %d", format(value), period.FromWeek))
		}
	}
	return strings.Join(values, "; ")
}
