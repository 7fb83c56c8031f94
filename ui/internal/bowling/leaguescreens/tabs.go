package leaguescreens

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strconv"

	"arcade/bowling/league"
	"arcade/ui/internal/bowling/seasons"
	"arcade/ui/internal/bowling/standings"
	"arcade/ui/internal/kit"
	"arcade/ui/internal/lists"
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
	tabCount
)

var errTeamHasBowled = errors.New("a team that has a match stays in its league")

// tab is a table of a league's screen.
type tab struct {
	kit.Table
	// empty stands in the table's place if it has no rows.
	empty string
	// notes, if set, has for each row what stands in place of the table's note.
	notes []string
	// open and remove, if set, are what Enter and the remove key do to a row. action words the first.
	open, remove func(row int) kit.Screen
	action       string
}

// leagueContents is a league as it was read, with the tables that are made from it.
type leagueContents struct {
	season   *seasons.Season
	printout standings.Printout
	tabs     []tab
}

// read runs in a command, so it uses nothing of the screen that changes.
func (s *leagueScreen) read(ctx context.Context, name string) (leagueContents, error) {
	season, err := s.Lobby.ReadSeason(ctx, name)
	if err != nil {
		return leagueContents{}, err
	}
	shown, ranked := season.Within(s.days)
	printout := standings.PrintoutOf(season, ranked)
	bowlers := standings.ByTeam(ranked)
	tabs := []tab{
		teamsTab: {
			Table:  printout.Teams,
			empty:  "No teams yet. A adds one.",
			action: "roster",
			open:   func(row int) kit.Screen { return s.teamForm(s.teamNamed(ranked.Teams[row].Name)) },
			remove: func(row int) kit.Screen { return s.removeTeam(ranked.Teams[row].Name) },
		},
		matchesTab: s.matchesTab(shown),
		bowlersTab: {
			Table:  printout.Bowlers,
			empty:  "No named bowler is in this league yet.",
			action: "average",
			open:   func(row int) kit.Screen { return s.enteringAverageForm(bowlers[row].Name) },
		},
		highsTab: {Table: printout.Highs, empty: "Nobody has bowled yet."},
		termsTab: s.termsTab(&season.League),
	}
	tabs[teamsTab].Note = printout.About
	tabs[highsTab].Title = "Highs"
	tabs[highsTab].Note = "The best of the whole season."
	if season.Stored() && !season.HasGames() {
		tabs[termsTab].remove = s.removeLeague
	}
	if copies := season.Copies(); copies != nil {
		tabs = append(tabs, s.copiesTab(copies))
	}
	return leagueContents{season: season, printout: printout, tabs: tabs}, nil
}

// teamNamed also serves a team that has no roster, as one that has only ever forfeited has not.
func (s *leagueScreen) teamNamed(name string) league.Team {
	team, _ := s.season.League.Team(name)
	team.Name = name
	return team
}

func (s *leagueScreen) removeTeam(name string) kit.Screen {
	if s.season.HasBowled(name) {
		return s.refuse(errTeamHasBowled)
	}
	changed := s.season.League
	changed.RemoveTeams(func(t league.Team) bool { return t.Name == name })
	remove := func() kit.Screen { return s.save(s, seasons.LeagueEdit{League: changed}) }
	return kit.AskFirst(s, "Remove this team, with its roster?", kit.LeadsTo("Remove", remove))
}

func (s *leagueScreen) removeLeague(int) kit.Screen {
	season := s.season
	return s.Env.SaveIfSure(s, "Remove this league, with its teams, for good?", "Remove",
		func(context.Context) (func() kit.Screen, error) {
			return func() kit.Screen { return s.back }, s.Lobby.RemoveLeague(season)
		})
}

// matchesTab returns the tab of the matches between teams, the latest week first.
func (s *leagueScreen) matchesTab(season *league.Season) tab {
	matches := lists.Filter(season.Matches, func(m league.Match) bool { return m.HasTeams() && m.Date >= s.days.From })
	slices.Reverse(matches)
	slices.SortStableFunc(matches, func(a, b league.Match) int { return cmp.Compare(b.Week, a.Week) })

	var rows [][]string
	var notes []string
	for _, m := range matches {
		result := standings.ResultOf(season.Score(m))
		date := m.Date.Time().Format("_2 Jan 2006")
		rows = append(
			rows,
			[]string{strconv.Itoa(m.Week), date, result.Team, result.Points, result.Against, result.Pins},
		)
		notes = append(notes, cmp.Or(result.Remark, "Pins are with handicaps."))
	}
	columns := append([]kit.Column{kit.NumberColumn("Week"), {Title: "Date"}}, standings.ResultColumns()...)
	return tab{
		Table:  kit.NewTable("Matches", columns, rows),
		empty:  "No matches yet. N types one in.",
		notes:  notes,
		action: "open",
		open: func(row int) kit.Screen {
			grid, _ := s.season.GridOf(matches[row].ID)
			return s.Grid(s.season, grid, s)
		},
		remove: func(row int) kit.Screen { return s.deleteMatch(matches[row]) },
	}
}

func (s *leagueScreen) deleteMatch(m league.Match) kit.Screen {
	season := s.season
	deleteIt := func(context.Context) (func() kit.Screen, error) {
		kept, err := s.Lobby.DeleteMatch(season, m.ID)
		const deleted = "The match is deleted. U in Records brings it back"
		return s.saying(deleted + kit.If(kept, ".", " until you quit.")), err
	}
	question := fmt.Sprintf("Delete week %d's %s?", m.Week, seasons.DescribeTeams(m.Fixture))
	return s.Env.SaveIfSure(s, question, "Delete", deleteIt)
}
