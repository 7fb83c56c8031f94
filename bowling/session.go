package bowling

import (
	"fmt"
	"slices"
)

// Session is a game among several bowlers: a set-up plus a log of moves. The zero value
// has nobody in it, and refuses every move.
type Session struct {
	setup Setup
	// log[:played] has been played; the rest was undone and can be redone.
	log    []Move
	played int
	sheet  sheet
}

// NewSession starts a session.
func NewSession(setup Setup) (*Session, error) {
	if err := setup.check(); err != nil {
		return nil, err
	}
	return &Session{setup: setup.clone(), sheet: newSheet(setup)}, nil
}

// Replay rebuilds a session from what [Session.Setup] and [Session.Log] returned,
// checking every move.
func Replay(setup Setup, played, undone []Move) (*Session, error) {
	s, err := NewSession(setup)
	if err != nil {
		return nil, err
	}
	s.log = make([]Move, 0, len(played)+len(undone))
	for i, m := range slices.Concat(played, undone) {
		if err := s.Play(m); err != nil {
			return nil, fmt.Errorf("move %d: %w", i+1, err)
		}
	}
	if len(undone) > 0 {
		s.seek(len(played))
	}
	return s, nil
}

// WithPlayers returns a copy of the session in which every player has been passed through change.
// That is done in the set-up and all through the log, so that no undo brings the old details back.
// A nil change changes nobody.
func (s *Session) WithPlayers(change func(Player) Player) (*Session, error) {
	if change == nil {
		change = func(p Player) Player { return p }
	}
	setup := s.Setup()
	for seat, player := range setup.Players {
		setup.Players[seat] = change(player)
	}
	log := slices.Clone(s.log)
	for i, move := range log {
		switch move := move.(type) {
		case Join:
			log[i] = Join{Player: change(move.Player)}
		case Edit:
			log[i] = Edit{Seat: move.Seat, Player: change(move.Player)}
		}
	}
	return Replay(setup, log[:s.played], log[s.played:])
}

// Play makes a move and forgets any that were undone. A refused move changes
// nothing.
func (s *Session) Play(m Move) error {
	if m == nil {
		return ErrNoMove
	}
	if len(s.sheet.bowlers) == 0 {
		return ErrPlayerCount
	}
	if correction, ok := m.(Correct); ok {
		correction.Balls = slices.Clone(correction.Balls)
		m = correction
	}
	if err := s.sheet.play(m); err != nil {
		return err
	}
	s.log = append(s.log[:s.played], m)
	s.played++
	return nil
}

// CanUndo reports whether there is a move to take back. A ball thrown on the lane
// cannot be taken back.
func (s *Session) CanUndo() bool {
	_, rolled := s.sheet.latest.Move.(Roll)
	return s.played > 0 && (!rolled || !s.setup.Lane)
}

// Undo takes back the latest move and reports whether it could.
func (s *Session) Undo() bool { return s.CanUndo() && s.seek(s.played-1) }

// Redo plays the latest undone move again and reports whether there was one.
func (s *Session) Redo() bool { return s.seek(s.played + 1) }

// seek rebuilds the sheet from the first so many moves of the log. It reports false, and
// changes nothing, if the log has fewer.
func (s *Session) seek(played int) bool {
	if played > len(s.log) {
		return false
	}
	s.played = played
	s.sheet = newSheet(s.setup)
	for _, m := range s.log[:played] {
		_ = s.sheet.play(m) // Every logged move was accepted in this very position.
	}
	return true
}

// Setup returns the set-up that the session began with.
func (s *Session) Setup() Setup { return s.setup.clone() }

// Log returns the moves played and, in playing order, those that can be redone.
func (s *Session) Log() (played, undone []Move) {
	log := slices.Clone(s.log)
	return log[:s.played:s.played], log[s.played:]
}

// Bowlers returns everyone on the sheet, by seat.
func (s *Session) Bowlers() []Bowler { return slices.Clone(s.sheet.bowlers) }

// Bowler returns the bowler in a seat. It panics if there is no such seat.
func (s *Session) Bowler(seat Seat) Bowler { return s.sheet.bowlers[seat] }

// Turn returns who throws next. Once the session is complete that is whoever
// threw last.
func (s *Session) Turn() Seat { return s.sheet.turn }

// Finished returns how many frames are complete for everyone who has not retired.
func (s *Session) Finished() FrameNumber { return s.sheet.finished() }

// Complete reports whether everyone has finished.
func (s *Session) Complete() bool { return s.Finished() == LastFrame }
