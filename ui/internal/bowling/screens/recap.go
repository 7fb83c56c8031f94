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
	"arcade/ui/internal/kit"
	"arcade/ui/internal/text"
)

// Every key that a usual match needs is on the numpad.
var (
	totalKeys      = kit.Bind("0-9", "total", "", "0", "1", "2", "3", "4", "5", "6", "7", "8", "9")
	absentKey      = kit.Bind("-", "absent", "-", "a")
	substituteKey  = kit.Bind("+", "substitute", "+", "s")
	matchKey       = kit.Bind("*", "forfeit, date", "*", "m")
	satOutKey      = kit.Bind(".", "sat out", ".", ",")
	addBowlerKey   = kit.Bind("n", "add a bowler", "n")
	previousKey    = kit.Bind("/", "previous cell", "/")
	clearCellKey   = kit.Bind("backspace", "clear", "backspace", "delete")
	viewGameKey    = kit.Bind("v", "view the game", "v")
	saveButtonKey  = kit.Bind("tab", "go to Save", "tab")
	recapEnterKey  = kit.Bind("enter", "next", "enter")
	recapArrowKeys = kit.Bind("←↓↑→", "move", "right", "left", "down", "up")
)

var errSaveFirst = errors.New("save the match first")

// recapScreen is the grid in which a league's match is typed in as totals, and corrected.
type recapScreen struct {
	Screens
	// season is as it was read, at the store's generation.
	season     *seasons.Season
	generation int64
	recap      *seasons.Recap
	// typed is the season with the entering averages that have been typed here. match and outcome
	// are the grid as it stands.
	typed   *league.Season
	match   league.Match
	outcome league.Outcome

	cursor recapCursor
	// digits have been typed in the cursor's cell, and are not in the recap yet.
	digits string
	// skipsEnter is set when a total has moved the cursor by itself, since many hands add an Enter.
	skipsEnter bool
	scroll     kit.List

	changed bool
	// leaving is set while the screen asks whether to drop the changes, and quitting if Q asked that.
	leaving, quitting bool
	// reading is set while a stored match is being read again.
	reading bool
	notice  kit.Notice
	back    kit.Screen
}

// recapReadMsg carries the screen that takes the place of an outdated one.
type recapReadMsg struct {
	to   *recapScreen
	next kit.Screen
}

// Recap opens the grid of a new match, or of a stored one.
func (s Screens) Recap(season *seasons.Season, recap *seasons.Recap, back kit.Screen) kit.Screen {
	return newRecapScreen(s, season, recap, back)
}

func newRecapScreen(screens Screens, season *seasons.Season, recap *seasons.Recap, back kit.Screen) *recapScreen {
	s := &recapScreen{Screens: screens, season: season, generation: screens.Env.Generation(), recap: recap, back: back}
	s.score()
	if recap.IsNew() {
		s.changed = recap.HasScores()
		s.goToNextEmpty(recapCursor{column: -1})
		s.notice = warnOfSharedDate(season, recap)
	}
	return s
}

// warnOfSharedDate is for someone who types in several past weeks, and leaves each on today's date.
func warnOfSharedDate(season *seasons.Season, recap *seasons.Recap) kit.Notice {
	for _, m := range season.Matches {
		sharesTeam := m.HasTeam(recap.Teams[0]) || m.HasTeam(recap.Teams[1])
		if sharesTeam && m.Week < recap.Week && m.Date == league.Date(recap.Date) {
			const warning = "Week %d has this date too, so it is not in these averages. * changes the date."
			return kit.Notice{Text: fmt.Sprintf(warning, m.Week), Color: kit.Gold}
		}
	}
	return kit.Notice{}
}

func (s *recapScreen) score() {
	s.typed = s.season.WithLeague(s.recap.LeagueWith(s.season.League))
	s.match = s.recap.Match()
	s.outcome = s.typed.Score(s.match)
}

// noteChange follows an attempt to change the recap, and reports whether that succeeded.
func (s *recapScreen) noteChange(err error) bool {
	if err != nil {
		s.notice = kit.ErrorNotice(err)
		return false
	}
	s.changed = true
	s.score()
	if s.recap.IsNew() {
		s.Lobby.KeepDraft(s.recap.League, s.recap)
	}
	return true
}

// Init reads a stored match again if one of its games may have been changed on its own sheet.
func (s *recapScreen) Init() tea.Cmd {
	if s.changed || s.recap.IsNew() || s.generation == s.Env.Generation() {
		return nil
	}
	s.reading = true
	cursor := s.cursor
	return func() tea.Msg {
		season, err := s.Lobby.ReadSeason(s.Env.Context(), s.recap.League)
		if err != nil {
			return recapReadMsg{to: s, next: s.back}
		}
		recap, found := season.RecapOf(s.match.ID)
		if !found {
			return recapReadMsg{to: s, next: s.back}
		}
		next := newRecapScreen(s.Screens, season, recap, s.back)
		next.moveTo(cursor)
		return recapReadMsg{to: s, next: next}
	}
}

func (s *recapScreen) Info() kit.Info {
	const leagueWidth = 40
	info := kit.Info{
		Title:       recordsTitle,
		Status:      text.Name(s.season.Name(), leagueWidth),
		Help:        assets.RecapHelp,
		Busy:        s.reading,
		HandlesQuit: s.changed && !s.leaving,
		// A new match is kept in the settings as a draft.
		SavesSettings: s.recap.IsNew(),
	}
	if s.leaving {
		info.Keys = []key.Binding{kit.Confirm, kit.Cancel}
		return info
	}
	inGrid := !s.isOnSave()
	enter := kit.WithAction(recapEnterKey, kit.If(inGrid, "next", "save"))
	info.Keys = []key.Binding{
		kit.EnabledIf(inGrid, totalKeys),
		kit.EnabledIf(!inGrid, enter),
		kit.EnabledIf(inGrid, absentKey),
		kit.EnabledIf(inGrid, substituteKey),
		matchKey,
		kit.Back,
		recapArrowKeys,
	}
	info.More = []key.Binding{
		kit.EnabledIf(inGrid, enter),
		previousKey,
		kit.EnabledIf(inGrid, clearCellKey),
		kit.EnabledIf(inGrid, satOutKey),
		kit.EnabledIf(inGrid, addBowlerKey),
		kit.EnabledIf(inGrid && !s.recap.IsNew(), viewGameKey),
		saveButtonKey,
	}
	return info
}

func (s *recapScreen) Update(msg tea.Msg) (kit.Screen, tea.Cmd) {
	switch msg := msg.(type) {
	case recapReadMsg:
		if msg.to == s {
			return msg.next, nil
		}
	case kit.OpenFailed:
		s.notice = kit.ErrorNotice(msg.Err)
	case recapCursor:
		if s.leaving || s.reading || !s.commitDigits() {
			break
		}
		s.moveTo(msg)
		if s.isOnSave() {
			return s.save(), nil
		}
	case kit.Key:
		s.notice = kit.Notice{}
		if s.leaving {
			return s.answerLeaving(msg)
		}
		return s.press(msg), nil
	}
	return s, nil
}

// leave goes back, unless there are changes to ask about first.
func (s *recapScreen) leave(quitting bool) kit.Screen {
	if !s.changed {
		s.dropDraft()
		return s.back
	}
	s.leaving = true
	s.quitting = quitting
	return s
}

func (s *recapScreen) answerLeaving(k kit.Key) (kit.Screen, tea.Cmd) {
	s.leaving = false
	switch {
	case !key.Matches(k, kit.Confirm):
		return s, nil
	case s.quitting:
		return s, kit.RequestQuit
	}
	s.dropDraft()
	return s.back, nil
}

func (s *recapScreen) dropDraft() {
	if s.recap.IsNew() && s.Lobby.Draft(s.recap.League) != nil {
		s.Lobby.KeepDraft(s.recap.League, nil)
	}
}

func (s *recapScreen) save() kit.Screen {
	if !s.changed && !s.recap.IsNew() {
		return s.back
	}
	err := s.recap.Check()
	if missing, ok := errors.AsType[*seasons.IncompleteError](err); ok {
		s.moveTo(recapCursor{line: missing.Line, column: missing.Game})
	}
	if err != nil {
		s.notice = kit.ErrorNotice(err)
		return s
	}
	recap := s.recap.Clone()
	return s.Env.Save(s, func(ctx context.Context) (kit.Screen, error) { return s.back, s.Lobby.SaveRecap(ctx, recap) })
}

// viewGame shows the cursor's game on its own, where its balls can be corrected.
func (s *recapScreen) viewGame() kit.Screen {
	if s.changed || s.recap.IsNew() {
		s.notice = kit.ErrorNotice(errSaveFirst)
		return s
	}
	entry, err := s.recap.StoredGame(s.cursor.game())
	if err != nil {
		s.notice = kit.ErrorNotice(err)
		return s
	}
	return s.Env.Open(s, func(ctx context.Context) (kit.Screen, error) {
		view, err := s.Lobby.Review(ctx, entry)
		return s.Review(view, s), err
	})
}
