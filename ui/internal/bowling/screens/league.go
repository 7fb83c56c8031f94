package screens

import (
	"context"
	"errors"
	"fmt"

	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"

	"arcade/assets"
	"arcade/bowling/league"
	"arcade/ui/internal/bowling/seasons"
	"arcade/ui/internal/dates"
	"arcade/ui/internal/kit"
	"arcade/ui/internal/text"
)

var (
	newMatchKey = kit.Bind("n", "new match", "n", "+")
	addTeamKey  = kit.Bind("a", "add a team", "a")
	removeKey   = kit.Bind("d", "remove", "d", "delete")
)

var (
	errNoTeams       = errors.New("a match needs a team: A adds one")
	errTeamHasBowled = errors.New("a team that has a match stays in its league")
)

// leagueScreen is the one place where a league is seen and changed. It has a tab for each of its tables.
type leagueScreen struct {
	Screens
	name string
	// days narrows the tables, and not what can be changed.
	days dates.Span
	leagueContents
	tabBar kit.Tabs
	lists  [leagueTabCount]kit.List
	// confirming is set while the screen asks whether to remove the selected row, or to keep its copy.
	confirming bool
	notice     kit.Notice
	back       kit.Screen
}

// leagueReadMsg carries a league that has been read again to the screen that asked for it.
type leagueReadMsg struct {
	to       *leagueScreen
	contents leagueContents
	err      error
}

// OpenLeague reads a league and shows it. A league that does not exist is shown empty.
func (s Screens) OpenLeague(ctx context.Context, name string, days dates.Span, back kit.Screen) (kit.Screen, error) {
	contents, err := s.readLeague(ctx, name, days)
	return &leagueScreen{Screens: s, name: name, days: days, leagueContents: contents, back: back}, err
}

func (s *leagueScreen) isOutdated() bool { return s.generation != s.Env.Generation() }

func (s *leagueScreen) Init() tea.Cmd {
	if !s.isOutdated() {
		return nil
	}
	s.reading = true
	return func() tea.Msg {
		contents, err := s.readLeague(s.Env.Context(), s.name, s.days)
		return leagueReadMsg{to: s, contents: contents, err: err}
	}
}

func (s *leagueScreen) tab() *leagueTab { return &s.tabs[s.tabBar.Open] }

func (s *leagueScreen) list() *kit.List { return &s.lists[s.tabBar.Open] }

// removeKey works on a team, and on a league that has a file and no games.
func (s *leagueScreen) removeKey() key.Binding {
	onTeam := s.tabBar.Open == teamsTab && len(s.standings.Teams) > 0
	onEmptyLeague := s.tabBar.Open == termsTab && s.season.Stored() && !s.season.HasGames()
	return kit.EnabledIf(onTeam || onEmptyLeague, removeKey)
}

func (s *leagueScreen) Info() kit.Info {
	const maxStatusWidth = 55
	info := kit.Info{
		Title:  recordsTitle,
		Status: text.Cut(s.sheet.Title, maxStatusWidth),
		Help:   assets.LeagueHelp,
		Busy:   s.reading,
		More:   []key.Binding{kit.Vertical, kit.Paging, kit.Quit},
	}
	if s.confirming {
		info.Keys = []key.Binding{kit.Confirm, kit.Cancel}
		return info
	}
	action := s.tab().action
	open := kit.EnabledIf(action != "" && len(s.tab().Rows) > 0, kit.WithAction(kit.Choose, action))
	tabs := kit.WithAction(kit.TabKeys, "tabs")
	info.Keys = []key.Binding{tabs, open, newMatchKey, addTeamKey, kit.Back, s.removeKey()}
	return info
}

func (s *leagueScreen) Update(msg tea.Msg) (kit.Screen, tea.Cmd) {
	switch msg := msg.(type) {
	case leagueReadMsg:
		if msg.to == s {
			s.receive(msg)
		}
		return s, nil
	case kit.OpenFailed:
		s.notice = kit.ErrorNotice(msg.Err)
		return s, nil
	case kit.Key:
		s.notice = kit.Notice{}
		return s.press(msg), nil
	}
	if s.reading || s.confirming {
		return s, nil
	}
	return s.browse(msg), nil
}

func (s *leagueScreen) receive(msg leagueReadMsg) {
	s.reading = false
	if msg.err != nil {
		s.notice = kit.ErrorNotice(msg.err)
		return
	}
	s.leagueContents = msg.contents
	s.tabBar.Open = kit.Clamp(s.tabBar.Open, len(s.tabs))
	for i := range s.tabs {
		s.lists[i].Cursor = kit.Clamp(s.lists[i].Cursor, len(s.tabs[i].Rows))
	}
}

func (s *leagueScreen) press(k kit.Key) kit.Screen {
	switch {
	case s.confirming:
		s.confirming = false
		if key.Matches(k, kit.Confirm) && s.tabBar.Open == copiesTab {
			return s.keepSelectedCopy()
		}
		if key.Matches(k, kit.Confirm) {
			return s.removeSelected()
		}
	case key.Matches(k, kit.Back):
		return s.back
	case key.Matches(k, newMatchKey):
		return s.newMatch()
	case key.Matches(k, addTeamKey):
		s.tabBar.Open = teamsTab
		return newTeamForm(s, league.Team{})
	case key.Matches(k, s.removeKey()):
		if s.tabBar.Open == teamsTab && s.season.HasBowled(s.selectedTeam().Name) {
			s.notice = kit.ErrorNotice(errTeamHasBowled)
		} else {
			s.confirming = true
		}
	default:
		return s.browse(k)
	}
	return s
}

// browse gives a key or a click to the tab bar and the list, and opens a row that is chosen.
func (s *leagueScreen) browse(msg tea.Msg) kit.Screen {
	if s.tabBar.Update(msg, len(s.tabs)) || !s.list().Update(msg, len(s.tab().Rows)) {
		return s
	}
	row := s.list().Cursor
	switch s.tabBar.Open {
	case teamsTab:
		return newTeamForm(s, s.selectedTeam())
	case matchesTab:
		grid, _ := s.season.GridOf(s.matchIDs[row])
		return s.Grid(s.season, grid, s)
	case bowlersTab:
		return s.enteringAverageForm(s.bowlers[row].Name)
	case termsTab:
		return s.termsRowForm(row)
	case copiesTab:
		s.confirming = true
	}
	return s
}

func (s *leagueScreen) selectedCopy() int { return s.lists[copiesTab].Cursor % len(s.season.Copies()) }

func (s *leagueScreen) keepSelectedCopy() kit.Screen {
	copies := s.season.Copies()
	kept := s.selectedCopy()
	next := *s
	next.name = copies[kept].Value.Name
	return s.Env.Save(s, func(ctx context.Context) (kit.Screen, error) {
		return &next, next.Lobby.KeepCopy(ctx, copies, kept)
	})
}

func (s *leagueScreen) selectedTeam() league.Team {
	name := s.standings.Teams[s.lists[teamsTab].Cursor].Name
	if team, found := s.season.League.Team(name); found {
		return team
	}
	return league.Team{Name: name}
}

// newMatch goes on with a match that was left half typed, or else asks about a new one.
func (s *leagueScreen) newMatch() kit.Screen {
	if len(s.season.League.Teams) == 0 {
		s.notice = kit.ErrorNotice(errNoTeams)
		return s
	}
	s.tabBar.Open = matchesTab
	s.lists[matchesTab] = kit.List{}
	if draft := s.Lobby.Draft(s.name); draft != nil {
		screen := newGridScreen(s.Screens, s.season, draft, s)
		const unsaved = "This match was not saved. Finish it, or press Esc to drop it."
		screen.notice = kit.Notice{Text: unsaved, Color: kit.Gold}
		return screen
	}
	return newMatchForm(s)
}

func (s *leagueScreen) removeSelected() kit.Screen {
	if s.tabBar.Open == termsTab {
		season := s.season
		return s.Env.Save(s, func(context.Context) (kit.Screen, error) { return s.back, s.Lobby.RemoveLeague(season) })
	}
	name := s.selectedTeam().Name
	changed := s.season.League
	changed.RemoveTeams(func(t league.Team) bool { return t.Name == name })
	return s.save(s, seasons.LeagueEdit{League: changed})
}

// save stores a changed league, with the screen from in view, and then shows the league again.
func (s *leagueScreen) save(from kit.Screen, edit seasons.LeagueEdit) kit.Screen {
	next := *s
	next.name = edit.League.Name
	return s.Env.Save(from, func(ctx context.Context) (kit.Screen, error) {
		return &next, next.Lobby.SaveLeague(ctx, next.season, edit)
	})
}

func (s *leagueScreen) View(f kit.Frame) kit.Block {
	const linesAroundRows, maxWidth, minRows = 6, 120, 12
	var titles []string
	maxRows := minRows // Every tab is as tall as the longest table needs.
	for _, tab := range s.tabs {
		titles = append(titles, tab.Title)
		maxRows = max(maxRows, len(tab.Rows))
	}
	size := kit.Size{Width: min(f.Width-2, maxWidth), Height: min(f.Height-linesAroundRows, maxRows)}
	tab := s.tab()
	table := kit.Text(f.Fg(kit.Muted).Render(tab.empty))
	if len(tab.Rows) > 0 {
		columns := kit.GrowColumns(tab.Columns(size.Width), size.Width)
		table = s.list().View(f.Theme, columns, len(tab.Rows), func(i int) []string { return tab.Rows[i] }, size.Height)
	}
	size.Height++
	return kit.Stack(kit.Start,
		s.tabBar.View(f.Theme, titles),
		f.Panel(kit.Border, "", table.Place(size, kit.Center, kit.Center)),
		f.Wrapped(s.currentNotice(), size.Width+2, 2))
}

func (s *leagueScreen) currentNotice() kit.Notice {
	switch {
	case s.confirming && s.tabBar.Open == termsTab:
		return kit.Question("Remove this league, with its teams, for good?")
	case s.confirming && s.tabBar.Open == copiesTab:
		return kit.Question(fmt.Sprintf("Keep copy %d, and delete those that differ from it?", s.selectedCopy()+1))
	case s.confirming:
		return kit.Question("Remove this team, with its roster?")
	case s.notice.Text != "":
		return s.notice
	case s.season.Copies() != nil && s.tabBar.Open != copiesTab:
		return kit.Notice{Text: seasons.CopiesWarning, Color: kit.Gold}
	case len(s.season.Repeats) > 0:
		return kit.Notice{Text: s.season.Repeats[0].String(), Color: kit.Gold}
	case len(s.tab().Rows) == 0:
		return kit.Notice{}
	}
	return kit.Notice{Text: s.tab().note(s.list().Cursor), Color: kit.Muted}
}
