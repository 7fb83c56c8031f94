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
	gridEnterKey  = kit.Bind("enter", "save", "enter")
	totalEndKeys  = kit.Bind("enter space", "end a short total", "enter", "space")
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
	// digits have been typed in the cursor's cell, and are not in the grid yet. surplus holds those that
	// were typed once every cell had its score.
	digits, surplus string
	scroll          kit.List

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
		screen.goToNextEmpty(gridCursor{})
	}
	return screen
}

func (s *gridScreen) score() {
	s.typed = s.season.WithLeague(s.grid.LeagueWith(s.season.League))
	s.match = s.grid.Match()
	scored := s.match
	if s.grid.Check() != nil {
		scored.Teams = [2]string{} // Teams without names forfeit no game, as one that is still to be typed must not.
	}
	s.outcome = s.typed.Score(scored)
	s.outcome.Teams = s.match.Teams
}

// noteChange follows an attempt to change the grid, and reports whether that succeeded.
func (s *gridScreen) noteChange(err error) bool {
	if err != nil {
		s.notice = kit.ErrorNotice(err)
		return false
	}
	s.changed = true
	s.surplus = ""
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
		HandlesQuit: s.changed || s.digits != "",
		// A new match is kept in the settings as a draft.
		SavesSettings: s.grid.IsNew(),
	}
	inGrid := !s.isOnSave()
	info.Keys = []key.Binding{
		kit.EnabledIf(inGrid, totalKeys),
		kit.EnabledIf(s.changed && s.grid.Check() == nil, gridEnterKey),
		kit.EnabledIf(inGrid, absentKey),
		kit.EnabledIf(inGrid, substituteKey),
		matchKey,
		kit.Back,
		gridArrowKeys,
	}
	info.More = []key.Binding{
		previousKey,
		kit.EnabledIf(inGrid, clearCellKey),
		kit.EnabledIf(inGrid, satOutKey),
		kit.EnabledIf(inGrid, addBowlerKey),
		kit.EnabledIf(inGrid && !s.grid.IsNew(), viewGameKey),
		saveButtonKey,
		kit.EnabledIf(false, totalEndKeys),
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

// save first asks about whatever is probably a slip.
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
	save := func() kit.Screen {
		return s.Env.Save(
			s,
			func(ctx context.Context) (kit.Screen, error) { return s.back, s.Lobby.SaveGrid(ctx, grid) },
		)
	}
	slips := s.season.Slips(grid)
	if s.surplus != "" {
		slips = append(slips, seasons.Slip{Words: s.describeSurplus()})
	}
	if len(slips) == 0 {
		return save()
	}
	s.moveTo(gridCursor{line: slips[0].Line, column: slips[0].Game})
	words := slips[0].Words
	if len(slips) > 1 {
		words += fmt.Sprintf(" There may be %s.", text.Count(len(slips)-1, "more slip"))
	}
	return kit.Ask(s, words, kit.LeadsTo("Check it", func() kit.Screen { return s }), kit.LeadsTo("Save anyway", save))
}

func (s *gridScreen) describeSurplus() string {
	return fmt.Sprintf("Every cell had its score, and %.20s was typed after them.", s.surplus)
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
