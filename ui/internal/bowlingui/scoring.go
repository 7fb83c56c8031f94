package bowlingui

import (
	"errors"
	"fmt"

	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"

	"arcade/assets"
	"arcade/bowling"
	"arcade/ui/internal/host"
	"arcade/ui/internal/kit"
)

var (
	undoKey      = kit.Bind("u", "undo", "u", "backspace")
	redoKey      = kit.Bind("r", "redo", "r")
	againKey     = kit.Bind("n", "another game", "n", "enter")
	showSheetKey = kit.Bind("tab", "sheet or ranks", "tab")
)

// scoring is the screen where balls are entered, and where the game ends.
type scoring struct {
	host    *host.Host
	session *bowling.Session
	notice  kit.Notice
	cheer   cheer
	// sheetAtEnd shows the sheet in place of the ranks where both do not fit.
	sheetAtEnd bool
}

func newScoring(h *host.Host, session *bowling.Session) *scoring {
	return &scoring{host: h, session: session}
}

func (s *scoring) Init() tea.Cmd { return nil }

func (s *scoring) thrower() *bowling.Bowler {
	bowler := s.session.Bowler(s.session.Turn())
	return &bowler
}

func (s *scoring) Info() kit.Info {
	played, undone := s.session.Log()
	undo, redo := kit.When(len(played) > 0, undoKey), kit.When(len(undone) > 0, redoKey)
	info := kit.Info{Title: gameTitle, Help: assets.BowlingHelp}
	if s.session.Complete() {
		info.Status = "Game Complete"
		info.Keys = []key.Binding{againKey, showSheetKey, undo, kit.ToMenu, kit.Quit}
		return info
	}
	fresh := s.thrower().Game.Current().Rack().Fresh
	info.Status = fmt.Sprintf("Frame %d of %d", s.session.Finished()+1, bowling.LastFrame)
	info.Keys = []key.Binding{pinKeys, kit.When(fresh, strikeKey), kit.When(!fresh, spareKey), foulKey, undo, redo, kit.ToMenu}
	info.More = append([]key.Binding{strikeKey, spareKey, undoKey, redoKey}, numpadHelp...)
	return info
}

func (s *scoring) Update(msg tea.Msg) (kit.Screen, tea.Cmd) {
	switch msg := msg.(type) {
	case kit.Tick:
		return s, s.cheer.tick(msg)
	case kit.Key:
		return s.press(msg)
	}
	return s, nil
}

func (s *scoring) press(k kit.Key) (kit.Screen, tea.Cmd) {
	switch complete := s.session.Complete(); {
	case key.Matches(k, kit.Back):
		return nil, nil
	case key.Matches(k, undoKey):
		s.travel(s.session.Undo(), "Undone.", "Nothing to undo.")
	case key.Matches(k, redoKey):
		s.travel(s.session.Redo(), "Redone.", "Nothing to redo.")
	case complete && key.Matches(k, againKey):
		return newScoring(s.host, s.session.Next()), nil
	case complete && key.Matches(k, showSheetKey):
		s.sheetAtEnd = !s.sheetAtEnd
	case complete:
	case isBall(k):
		return s, s.enter(k)
	case k.NumLockOff():
		// Four of the digits would be arrows, so half a numpad is worse than none.
		s.notice = kit.Notice{Text: "Turn NumLock on to type pins from the numpad.", Color: kit.Gold}
	}
	return s, nil
}

func (s *scoring) travel(moved bool, done, nothing string) {
	s.cheer.stop()
	s.notice = kit.Notice{Text: nothing, Color: kit.Muted}
	if moved {
		s.notice.Text = done
	}
}

func (s *scoring) enter(k kit.Key) tea.Cmd {
	ball, err := ballFor(k, s.thrower().Game.Current().Rack())
	if err != nil {
		s.refuse(err)
		return nil
	}
	return s.roll(ball)
}

func (s *scoring) roll(ball bowling.Ball) tea.Cmd {
	before, finishedBefore := s.thrower(), s.session.Finished()
	if err := s.session.Play(bowling.Roll{Ball: ball}); err != nil {
		s.refuse(err)
		return nil
	}
	after := s.session.Bowler(before.Seat)
	thrown := after.Game.Frame(before.Game.Current().Number()).Deliveries()
	delivery := thrown[len(thrown)-1]

	s.notice = tellBall(&after, delivery)
	if finished := s.session.Finished(); finished > finishedBefore {
		s.notice.Text += " " + tellFrameComplete(finished, len(s.session.Bowlers()))
	}
	return s.cheer.start(cheerFor(&after.Game, delivery), s.host.Animate)
}

// refuse gives the cause alone: the screen already shows which frame it is.
func (s *scoring) refuse(err error) {
	if inFrame, ok := errors.AsType[*bowling.FrameError](err); ok {
		err = inFrame.Err
	}
	s.notice = kit.Refusal(err)
}
