package leaguescreens

import (
	"context"
	"errors"
	"fmt"
	"path/filepath"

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
	printKey    = kit.Bind("p", "print", "p")
	removeKey   = kit.Bind("d", "remove", "d", "delete")
)

var errNoTeams = errors.New("a match needs a team: A adds one")

// leagueScreen is the one place where a league is seen and changed. It has a tab for each of its tables.
type leagueScreen struct {
	Screens
	name string
	// days narrows the tables, and not what can be changed.
	days dates.Span
	leagueContents
	loader kit.Loader
	tabBar kit.Tabs
	lists  [tabCount]kit.List
	notice kit.Notice
	back   kit.Screen
}

// OpenLeague reads a league and shows it. A league that does not exist is shown empty.
func (s Screens) OpenLeague(ctx context.Context, name string, days dates.Span, back kit.Screen) (kit.Screen, error) {
	screen := &leagueScreen{Screens: s, name: name, days: days, back: back}
	screen.loader.Assume(s.Env.Generation())
	var err error
	screen.leagueContents, err = screen.read(ctx, name)
	return screen, err
}

func (s *leagueScreen) Init() tea.Cmd {
	name := s.name
	return s.Env.Refresh(&s.loader, func(ctx context.Context) kit.Reply {
		contents, err := s.read(ctx, name)
		return func() {
			if err != nil {
				s.notice = kit.ErrorNotice(err)
				return
			}
			s.leagueContents = contents
			s.tabBar.Open = kit.Clamp(s.tabBar.Open, len(s.tabs))
			for i, tab := range s.tabs {
				s.lists[i].Cursor = kit.Clamp(s.lists[i].Cursor, tab.Rows)
			}
		}
	})
}

func (s *leagueScreen) tab() *tab { return &s.tabs[s.tabBar.Open] }

func (s *leagueScreen) list() *kit.List { return &s.lists[s.tabBar.Open] }

func (s *leagueScreen) removeKey() key.Binding {
	return kit.EnabledIf(s.tab().remove != nil && s.tab().Rows > 0, removeKey)
}

func (s *leagueScreen) printKey() key.Binding {
	return kit.EnabledIf(s.Env.SheetsDir != "" && s.season.Week() > 0, printKey)
}

func (s *leagueScreen) Info() kit.Info {
	const maxStatusWidth = 55
	tabs := kit.WithAction(kit.TabKeys, "tabs")
	open := kit.EnabledIf(s.tab().open != nil && s.tab().Rows > 0, kit.WithAction(kit.Choose, s.tab().action))
	return kit.Info{
		Title:  title,
		Status: text.Cut(s.printout.Title, maxStatusWidth),
		Help:   assets.LeagueHelp,
		Busy:   s.loader.Loading(),
		Keys:   []key.Binding{tabs, open, newMatchKey, s.printKey(), kit.Back, s.removeKey(), addTeamKey},
		More:   []key.Binding{kit.Vertical, kit.Paging, kit.Quit},
	}
}

func (s *leagueScreen) Update(msg tea.Msg) (kit.Screen, tea.Cmd) {
	if failed, ok := msg.(kit.OpenFailed); ok {
		s.notice = kit.ErrorNotice(failed.Err)
	}
	k, isKey := msg.(kit.Key)
	if isKey {
		s.notice = kit.Notice{}
	}
	switch {
	case key.Matches(k, kit.Back):
		return s.back, nil
	case key.Matches(k, newMatchKey):
		return s.newMatch(), nil
	case key.Matches(k, addTeamKey):
		s.tabBar.Open = teamsTab
		return s.teamForm(league.Team{}), nil
	case key.Matches(k, s.printKey()):
		return s.print(), nil
	case key.Matches(k, s.removeKey()):
		return s.tab().remove(s.list().Cursor), nil
	case s.tabBar.Update(msg, len(s.tabs)):
	case s.list().Update(msg, s.tab().Rows) && s.tab().open != nil:
		return s.tab().open(s.list().Cursor), nil
	}
	return s, nil
}

// refuse says why a key did nothing.
func (s *leagueScreen) refuse(err error) kit.Screen {
	s.notice = kit.ErrorNotice(err)
	return s
}

// newMatch goes on with a match that was left half typed, or else asks about a new one.
func (s *leagueScreen) newMatch() kit.Screen {
	if len(s.season.League.Teams) == 0 {
		return s.refuse(errNoTeams)
	}
	s.tabBar.Open = matchesTab
	s.lists[matchesTab] = kit.List{}
	if draft := s.Lobby.Draft(s.name); draft != nil {
		screen := s.newGridScreen(s.season, draft, s)
		const unsaved = "This match was not saved. Finish it, or press Esc to drop it."
		screen.notice = kit.Notice{Text: unsaved, Color: kit.Gold}
		return screen
	}
	return s.newMatchForm()
}

// print writes the week's sheet as a page, and says where.
func (s *leagueScreen) print() kit.Screen {
	printout := s.printout
	path := filepath.Join(s.Env.SheetsDir, fmt.Sprintf("%s-week-%d.html", s.season.FileName(), printout.Week))
	return s.Env.SaveThen(s, func(context.Context) (func() kit.Screen, error) {
		return s.saying("To print, open " + text.Sanitize(path)), printout.Save(path)
	})
}

// saying returns the step that shows the league with a notice.
func (s *leagueScreen) saying(words string) func() kit.Screen {
	return func() kit.Screen {
		s.notice = kit.Notice{Text: words, Color: kit.Good}
		return s
	}
}

// save stores a changed league, with the screen from in view, and then shows the league again.
func (s *leagueScreen) save(from kit.Screen, edit seasons.LeagueEdit) kit.Screen {
	season := s.season
	return s.Env.SaveThen(from, func(ctx context.Context) (func() kit.Screen, error) {
		return s.named(edit.League.Name), s.Lobby.SaveLeague(ctx, season, edit)
	})
}

// named returns the step that shows the league under the name that a change has left it with.
func (s *leagueScreen) named(name string) func() kit.Screen {
	return func() kit.Screen {
		s.name = name
		return s
	}
}

func (s *leagueScreen) View(f kit.Frame) kit.Block {
	const linesAroundRows, maxWidth, minRows = 6, 120, 12
	var titles []string
	maxRows := minRows // Every tab is as tall as the longest table needs.
	for _, tab := range s.tabs {
		titles = append(titles, tab.Title)
		maxRows = max(maxRows, tab.Rows)
	}
	size := kit.Size{Width: min(f.Width-2, maxWidth), Height: min(f.Height-linesAroundRows, maxRows)}

	tab := s.tab()
	table := kit.Text(f.Fg(kit.Muted).Render(tab.empty))
	if tab.Rows > 0 {
		columns := kit.GrowColumns(tab.Columns, size.Width)
		table = s.list().View(f.Theme, columns, tab.Rows, func(i int) []string { return tab.Row(i, nil) }, size.Height)
	}
	size.Height++
	return kit.Stack(kit.Start,
		s.tabBar.View(f.Theme, titles),
		f.Panel(kit.Border, "", table.Place(size, kit.Center, kit.Center)),
		f.Wrapped(s.currentNotice(), size.Width+2, 2))
}

func (s *leagueScreen) currentNotice() kit.Notice {
	tab := s.tab()
	warnings := s.season.Warnings()
	switch {
	case s.notice.Text != "":
		return s.notice
	case warnings != nil && s.tabBar.Open != copiesTab:
		return kit.Notice{Text: warnings[0], Color: kit.Gold}
	case tab.Rows == 0:
		return kit.Notice{}
	case tab.notes != nil:
		return kit.Notice{Text: tab.notes[s.list().Cursor], Color: kit.Muted}
	}
	return kit.Notice{Text: tab.Note, Color: kit.Muted}
}
