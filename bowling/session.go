package bowling

import (
	"errors"
	"fmt"
	"slices"
)

// MaxPlayers is the most bowlers that one sheet holds.
const MaxPlayers = 9

// ErrPlayerCount refuses a session with too few or too many bowlers.
var ErrPlayerCount = errors.New("a game takes 1 to 9 players")

// Setup is what is decided before the first ball.
type Setup struct {
	Players []Player
}

// Session is a game among several bowlers: a set-up plus a log of moves.
type Session struct {
	setup Setup
	// log[:played] has been played; the rest was undone and can be redone.
	log    []Move
	played int
	sheet  sheet
}

// NewSession starts a session.
func NewSession(setup Setup) (*Session, error) {
	if len(setup.Players) < 1 || len(setup.Players) > MaxPlayers {
		return nil, ErrPlayerCount
	}
	setup.Players = slices.Clone(setup.Players)
	return &Session{setup: setup, sheet: newSheet(setup)}, nil
}

// Replay rebuilds a session from what [Session.Setup] and [Session.Log] returned,
// checking every move.
func Replay(setup Setup, played, undone []Move) (*Session, error) {
	s, err := NewSession(setup)
	if err != nil {
		return nil, err
	}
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

// Play makes a move and forgets any that were undone. A refused move changes
// nothing.
func (s *Session) Play(m Move) error {
	if err := m.apply(&s.sheet); err != nil {
		return err
	}
	s.log = append(s.log[:s.played], m)
	s.played++
	return nil
}

// Undo takes back the latest move and reports whether there was one.
func (s *Session) Undo() bool { return s.seek(s.played - 1) }

// Redo plays the latest undone move again and reports whether there was one.
func (s *Session) Redo() bool { return s.seek(s.played + 1) }

func (s *Session) seek(played int) bool {
	if played < 0 || played > len(s.log) {
		return false
	}
	s.played, s.sheet = played, newSheet(s.setup)
	for _, m := range s.log[:played] {
		_ = m.apply(&s.sheet) // Every logged move was accepted in this very position.
	}
	return true
}

// Setup returns the set-up that the session began with.
func (s *Session) Setup() Setup {
	setup := s.setup
	setup.Players = slices.Clone(setup.Players)
	return setup
}

// Log returns the moves played and, in playing order, those that can be redone.
func (s *Session) Log() (played, undone []Move) {
	log := slices.Clone(s.log)
	return log[:s.played:s.played], log[s.played:]
}

// Bowlers returns everyone on the sheet, in order of play.
func (s *Session) Bowlers() []Bowler { return slices.Clone(s.sheet.bowlers) }

// Bowler returns the bowler in a seat.
func (s *Session) Bowler(seat Seat) Bowler { return s.sheet.bowlers[seat] }

// Turn returns who throws next. Once the session is complete that is whoever
// threw last.
func (s *Session) Turn() Seat { return s.sheet.turn }

// Finished returns how many frames are complete for everyone.
func (s *Session) Finished() FrameNumber { return s.sheet.finished() }

// Complete reports whether everyone has finished.
func (s *Session) Complete() bool { return s.Finished() == LastFrame }

// Next returns a new session with the same bowlers.
func (s *Session) Next() *Session {
	setup := s.Setup()
	return &Session{setup: setup, sheet: newSheet(setup)}
}
