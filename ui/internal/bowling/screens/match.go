package screens

import (
	"errors"

	"arcade/bowling"
	"arcade/ui/internal/host"
	"arcade/ui/internal/kit"
	store "arcade/ui/internal/oldstore"
)

// match is a game in play, with the right to save it and what is being said of it.
type match struct {
	store.Bowling
	host   *host.Host
	slot   *store.Slot
	notice kit.Notice
	cheer  cheer
	// lines holds, for a game on the lane, those of each bowler who has been up.
	lines [bowling.MaxPlayers]*store.Lines
	// toRemember goes into the settings with the first move.
	toRemember *store.BowlingSettings
}

func newMatch(h *host.Host, slot *store.Slot, game store.Bowling) *match {
	m := &match{Bowling: game, host: h, slot: slot}
	m.announce()
	return m
}

func (m *match) onLane() bool { return m.Session.Setup().Lane }

// screen returns the screen for the game as it stands.
func (m *match) screen() kit.Screen {
	if m.onLane() && !m.Session.Complete() {
		return &alley{match: m, focus: aimPart}
	}
	return &scoring{match: m}
}

func (m *match) save() { m.slot.Save(m.Bowling) }

func (m *match) thrower() *bowling.Bowler { return new(m.Session.Bowler(m.Session.Turn())) }

// play makes a move, or says why not.
func (m *match) play(move bowling.Move) bool {
	if err := m.Session.Play(move); err != nil {
		m.refuse(err)
		return false
	}
	m.save()
	if settings := m.toRemember; settings != nil {
		m.host.Remember(func(s *store.Settings) { s.Bowling = *settings })
		m.toRemember = nil
	}
	m.announce()
	return true
}

// refuse gives the cause alone: the screen already shows which frame it is.
func (m *match) refuse(err error) {
	if inFrame, ok := errors.AsType[*bowling.FrameError](err); ok {
		err = inFrame.Err
	}
	m.notice = kit.Refusal(err)
}

func (m *match) undo() {
	m.cheer.show("")
	m.notice = kit.Notice{Text: "Nothing to undo.", Color: kit.Muted}
	if m.onLane() {
		m.refuse(bowling.ErrThrown)
	}
	if m.Session.Undo() {
		m.notice.Text = "Undone."
		m.save()
	}
}

func (m *match) redo() {
	m.notice = kit.Notice{Text: "Nothing to redo.", Color: kit.Muted}
	if m.Session.Redo() {
		m.save()
		m.announce()
	}
}

// announce says what the latest move did.
func (m *match) announce() {
	m.cheer.show("")
	event, found := m.Session.Latest()
	if !found {
		return
	}
	bowler := new(m.Session.Bowler(event.Seat))
	m.notice = tellMove(bowler, event)
	if _, rolled := event.Move.(bowling.Roll); rolled {
		m.cheer.show(cheerFor(&bowler.Game, event.Delivery()))
	}
	if event.FinishedFrame {
		m.notice.Text += " " + tellFrameComplete(m.Session.Finished(), len(m.Session.Bowlers()))
	}
}
