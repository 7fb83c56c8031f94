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
	"arcade/ui/internal/store"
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
	slot    *store.Slot
	session *bowling.Session
	notice  kit.Notice
	cheer   cheer
	// sheetAtEnd shows the sheet in place of the ranks where both do not fit.
	sheetAtEnd bool
}

func newScoring(h *host.Host, slot *store.Slot, game store.Bowling) *scoring {
	return &scoring{host: h, slot: slot, session: game.Session}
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
		s.slot.Close()
		return nil, nil
	case key.Matches(k, undoKey):
		s.undo()
	case key.Matches(k, redoKey):
		if s.redo() {
			s.save()
		}
	case complete && key.Matches(k, againKey):
		s.slot.Close()
		return newScoring(s.host, s.host.Store.NewSlot(store.BowlingKind), store.Bowling{Session: s.session.Next()}), nil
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

func (s *scoring) save() { s.slot.Save(store.Bowling{Session: s.session}) }

func (s *scoring) undo() {
	s.cheer.show("")
	s.notice = kit.Notice{Text: "Nothing to undo.", Color: kit.Muted}
	if s.session.Undo() {
		s.notice.Text = "Undone."
		s.save()
	}
}

func (s *scoring) redo() bool {
	before := s.position()
	if !s.session.Redo() {
		s.notice = kit.Notice{Text: "Nothing to redo.", Color: kit.Muted}
		return false
	}
	s.announce(before)
	return true
}

func (s *scoring) enter(k kit.Key) tea.Cmd {
	ball, err := ballFor(k, s.thrower().Game.Current().Rack())
	if err != nil {
		s.refuse(err)
		return nil
	}
	return s.play(bowling.Roll{Ball: ball})
}

func (s *scoring) play(move bowling.Move) tea.Cmd {
	before := s.position()
	if err := s.session.Play(move); err != nil {
		s.refuse(err)
		return nil
	}
	s.save()
	if played, _ := s.session.Log(); len(played) == 1 {
		rememberPlayers(s.host, s.session.Setup())
	}
	s.announce(before)
	return s.cheer.shimmer(s.host.Animate)
}

// position is what announce needs to know of the game before a move.
type position struct {
	thrower  *bowling.Bowler
	finished bowling.FrameNumber
}

func (s *scoring) position() position { return position{s.thrower(), s.session.Finished()} }

func (s *scoring) announce(before position) {
	after := s.session.Bowler(before.thrower.Seat)
	thrown := after.Game.Frame(before.thrower.Game.Current().Number()).Deliveries()
	delivery := thrown[len(thrown)-1]
	s.notice = tellBall(&after, delivery)
	if finished := s.session.Finished(); finished > before.finished {
		s.notice.Text += " " + tellFrameComplete(finished, len(s.session.Bowlers()))
	}
	s.cheer.show(cheerFor(&after.Game, delivery))
}

// refuse gives the cause alone: the screen already shows which frame it is.
func (s *scoring) refuse(err error) {
	if inFrame, ok := errors.AsType[*bowling.FrameError](err); ok {
		err = inFrame.Err
	}
	s.notice = kit.Refusal(err)
}
