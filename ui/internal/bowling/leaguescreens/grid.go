package leaguescreens

import (
	"context"
	"errors"
	"fmt"

	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"

	"arcade/assets"
	"arcade/bowling/league"
	"arcade/ui/internal/bowling/seasons"
	"arcade/ui/internal/kit"
	"arcade/ui/internal/text"
)

// Every key that a usual match needs is on the numpad.
var (
	totalKeys     = kit.Bind("0-9", "total", "", "0", "1", "2", "3", "4", "5", "6", "7", "8", "9")
	absentKey     = kit.Bind("-", "absent", "-", "a")
	substituteKey = kit.Bind("+", "substitute", "+", "s")
	matchKey      = kit.Bind("*", "forfeit, date", "*", "m")
	satOutKey     = kit.Bind(".", "sat out", ".", ",")
	addBowlerKey  = kit.Bind("n", "add a bowler", "n")
	previousKey   = kit.Bind("/", "previous cell", "/")
	clearCellKey  = kit.Bind("backspace", "clear", "backspace", "delete")
	viewGameKey   = kit.Bind("v", "view the game", "v")
	saveButtonKey = kit.Bind("tab", "go to Save", "tab")
	gridEnterKey  = kit.Bind("enter", "next", "enter")
	gridArrowKeys = kit.Bind("←↓↑→", "move", "right", "left", "down", "up")
)

var (
	errSaveFirst  = errors.New("save the match first")
	errMatchMoved = errors.New("these games are no longer this match, so press Esc to leave it")
)

// gridScreen is the grid in which a league's match is typed in as totals, and corrected.
type gridScreen struct {
	Screens
	season *seasons.Season
	loader kit.Loader
	grid   *seasons.Grid
	// typed is the season with the entering averages that have been typed here. match and outcome
	// are the grid as it stands.
	typed   *league.Season
	match   league.Match
	outcome league.Outcome

	cursor gridCursor
	// digits have been typed in the cursor's cell, and are not in the grid yet.
	digits string
	// skipsEnter is set when a total has moved the cursor by itself, since many hands add an Enter.
	skipsEnter bool
	scroll     kit.List

	changed bool
	notice  kit.Notice
	back    kit.Screen
}

// Grid opens the grid of a new match, or of a stored one.
func (s Screens) Grid(season *seasons.Season, grid *seasons.Grid, back kit.Screen) kit.Screen {
	return s.newGridScreen(season, grid, back)
}

func (s Screens) newGridScreen(season *seasons.Season, grid *seasons.Grid, back kit.Screen) *gridScreen {
	screen := &gridScreen{Screens: s, season: season, grid: grid, back: back}
	screen.loader.Assume(s.Env.Generation())
	screen.score()
	if grid.IsNew() {
		screen.changed = grid.HasScores()
		screen.goToNextEmpty(gridCursor{column: -1})
		screen.notice = warnOfSharedDate(season, grid)
	}
	return screen
}

// warnOfSharedDate is for someone who types in several past weeks, and leaves each on today's date.
func warnOfSharedDate(season *seasons.Season, grid *seasons.Grid) kit.Notice {
	for _, m := range season.Matches {
		sharesTeam := m.HasTeam(grid.Teams[0]) || m.HasTeam(grid.Teams[1])
		if sharesTeam && m.Week < grid.Week && m.Date == grid.Date {
			const warning = "Week %d has this date too, so it is not in these averages. * changes the date."
			return kit.Notice{Text: fmt.Sprintf(warning, m.Week), Color: kit.Gold}
		}
	}
	return kit.Notice{}
}

func (s *gridScreen) score() {
	s.typed = s.season.WithLeague(s.grid.LeagueWith(s.season.League))
	s.match = s.grid.Match()
	s.outcome = s.typed.Score(s.match)
}

// noteChange follows an attempt to change the grid, and reports whether that succeeded.
func (s *gridScreen) noteChange(err error) bool {
	if err != nil {
		s.notice = kit.ErrorNotice(err)
		return false
	}
	s.changed = true
	s.score()
	if s.grid.IsNew() {
		s.Lobby.KeepDraft(s.grid.League, s.grid)
	}
	return true
}

// Init reads a stored match again if one of its games may have been changed on its own sheet.
func (s *gridScreen) Init() tea.Cmd {
	if s.changed || s.grid.IsNew() {
		return nil
	}
	leagueName := s.grid.League
	return s.Env.Refresh(&s.loader, func(ctx context.Context) kit.Reply {
		season, err := s.Lobby.ReadSeason(ctx, leagueName)
		return func() {
			if err != nil {
				s.notice = kit.ErrorNotice(err)
			} else if grid, found := season.GridOf(s.match.ID); found {
				s.season = season
				s.grid = grid
				s.score()
				s.moveTo(s.cursor)
			} else {
				s.notice = kit.ErrorNotice(errMatchMoved)
			}
		}
	})
}

func (s *gridScreen) Info() kit.Info {
	const leagueWidth = 40
	info := kit.Info{
		Title:       title,
		Status:      text.Name(s.season.Name(), leagueWidth),
		Help:        assets.GridHelp,
		Busy:        s.loader.Loading(),
		HandlesQuit: s.changed,
		// A new match is kept in the settings as a draft.
		SavesSettings: s.grid.IsNew(),
	}
	inGrid := !s.isOnSave()
	enter := kit.WithAction(gridEnterKey, kit.If(inGrid, "next", "save"))
	info.Keys = []key.Binding{
		kit.EnabledIf(inGrid, totalKeys),
		kit.EnabledIf(!inGrid, enter),
		kit.EnabledIf(inGrid, absentKey),
		kit.EnabledIf(inGrid, substituteKey),
		matchKey,
		kit.Back,
		gridArrowKeys,
	}
	info.More = []key.Binding{
		kit.EnabledIf(inGrid, enter),
		previousKey,
		kit.EnabledIf(inGrid, clearCellKey),
		kit.EnabledIf(inGrid, satOutKey),
		kit.EnabledIf(inGrid, addBowlerKey),
		kit.EnabledIf(inGrid && !s.grid.IsNew(), viewGameKey),
		saveButtonKey,
	}
	return info
}

func (s *gridScreen) Update(msg tea.Msg) (kit.Screen, tea.Cmd) {
	switch msg := msg.(type) {
	case kit.OpenFailed:
		s.notice = kit.ErrorNotice(msg.Err)
	case gridCursor:
		if !s.commitDigits() {
			break
		}
		s.moveTo(msg)
		if s.isOnSave() {
			return s.save(), nil
		}
	case kit.Key:
		s.notice = kit.Notice{}
		return s.press(msg), nil
	}
	return s, nil
}

// leave goes back, unless there are changes to ask about first.
func (s *gridScreen) leave() kit.Screen {
	drop := func() kit.Screen {
		if s.grid.IsNew() && s.Lobby.Draft(s.grid.League) != nil {
			s.Lobby.KeepDraft(s.grid.League, nil)
		}
		return s.back
	}
	switch {
	case !s.changed:
		return drop()
	case s.grid.IsNew():
		return kit.AskFirst(s, "Drop this match without saving it?", kit.LeadsTo("Drop it", drop))
	}
	return kit.AskFirst(s, "Leave without saving the changes?", kit.LeadsTo("Leave", drop))
}

func (s *gridScreen) askBeforeQuitting() kit.Screen {
	quit := func() (kit.Screen, tea.Cmd) { return s, kit.RequestQuit }
	return kit.AskFirst(s, "Quit, with this match not yet saved?", kit.Answer{Label: "Quit", Choose: quit})
}

func (s *gridScreen) save() kit.Screen {
	if !s.changed && !s.grid.IsNew() {
		return s.back
	}
	err := s.grid.Check()
	if missing, ok := errors.AsType[*seasons.IncompleteError](err); ok {
		s.moveTo(gridCursor{line: missing.Line, column: missing.Game})
	}
	if err != nil {
		s.notice = kit.ErrorNotice(err)
		return s
	}
	grid := s.grid.Clone()
	return s.Env.Save(s, func(ctx context.Context) (kit.Screen, error) { return s.back, s.Lobby.SaveGrid(ctx, grid) })
}

// viewGame shows the cursor's game on its own, where its balls can be corrected.
func (s *gridScreen) viewGame() kit.Screen {
	if s.changed || s.grid.IsNew() {
		s.notice = kit.ErrorNotice(errSaveFirst)
		return s
	}
	entry, err := s.grid.StoredGame(s.cursor.game())
	if err != nil {
		s.notice = kit.ErrorNotice(err)
		return s
	}
	return s.Env.Open(s, func(ctx context.Context) (kit.Screen, error) {
		view, err := s.Lobby.Review(ctx, entry)
		return s.Review(view, s), err
	})
}
