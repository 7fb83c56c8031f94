package bowling

import "errors"

// Reasons for refusing a move.
var (
	ErrNoMove     = errors.New("there is no move")
	ErrNoSuchSeat = errors.New("there is no such bowler")
	ErrNotBowled  = errors.New("that frame has not been bowled yet")
	ErrNobodyElse = errors.New("nobody else is left to bowl")
	ErrNotPlaying = errors.New("that bowler has no frames left to bowl")
	ErrThrown     = errors.New("a ball thrown on the lane stands")
	ErrNotAway    = errors.New("that bowler is neither skipped nor retired")
)

// Move is one entry in a session's log: a [Roll], [Correct], [Edit], [Join],
// [Skip], [SeatOrderSkip], [Recall], [Retire], [Call], [Swap], [Total] or [End].
type Move interface {
	// apply makes the move on a sheet. A refused move leaves the sheet unchanged.
	apply(*sheet) error
}

// Roll is a ball thrown by the bowler whose turn it is.
type Roll struct {
	Ball Ball
}

func (m Roll) apply(s *sheet) error {
	up := &s.bowlers[s.turn]
	if up.Retired {
		return &FrameError{Frame: up.Game.Current().number, Err: ErrGameOver}
	}
	if err := up.Game.Roll(m.Ball); err != nil {
		return err
	}
	s.called = false
	s.updateTurn()
	return nil
}

// Correct replaces the balls of one frame, and touches no other. A frame that
// was complete must still be complete with the new balls.
type Correct struct {
	Seat  Seat
	Frame FrameNumber
	Balls []Ball
}

func (m Correct) apply(s *sheet) error {
	if s.lane {
		return ErrThrown
	}
	b, err := s.bowler(m.Seat)
	if err != nil {
		return err
	}
	if err := b.Game.correct(m.Frame, m.Balls); err != nil {
		return err
	}
	if b.Game.Complete() {
		b.resume()
	}
	s.updateTurn()
	return nil
}

// Edit changes a bowler's name, handicap or team, or whether they are blind.
type Edit struct {
	Seat   Seat
	Player Player
}

func (m Edit) apply(s *sheet) error {
	b, err := s.bowler(m.Seat)
	if err != nil {
		return err
	}
	if err := m.Player.check(s.lane); err != nil {
		return err
	}
	if m.Player.Blind == b.Blind && m.Player.Absent() == b.Absent() {
		b.Player = m.Player
		return nil
	}
	// A change of blind score replaces the bowler's game.
	if b.Game.hasBalls() {
		return ErrHasBalls
	}
	b.Player = m.Player
	b.Game = m.Player.newGame(s.rules)
	b.resume()
	s.updateTurn()
	return nil
}

// Join adds a late bowler, who bowls frame after frame until level with the rest.
type Join struct {
	Player Player
}

func (m Join) apply(s *sheet) error {
	if len(s.bowlers) == MaxPlayers {
		return ErrPlayerCount
	}
	if err := m.Player.check(s.lane); err != nil {
		return err
	}
	s.addBowler(m.Player)
	s.updateTurn()
	return nil
}

// Skip passes over the bowler whose turn it is. They catch up when the order
// next comes round to them, or at a [Recall]. Bowlers who are due back together
// take turns frame by frame.
type Skip struct{}

func (Skip) apply(s *sheet) error { return s.skip(true) }

// SeatOrderSkip is a [Skip] after which each bowler who is due back catches up, and
// bowls on, before the next has a turn. It is for replaying stored logs whose skips
// follow that rule, so that every ball goes to the bowler who threw it.
type SeatOrderSkip struct{}

func (SeatOrderSkip) apply(s *sheet) error { return s.skip(false) }

// skip gives the turn to the next bowler, and notes when the skipped bowler is due back.
func (s *sheet) skip(takesTurns bool) error {
	next, found := s.nextBowler(s.turn)
	if !found {
		return ErrNobodyElse
	}
	up := &s.bowlers[s.turn]
	up.takesTurns = takesTurns
	up.backAfter = next.round()
	if up.rank < next.rank { // The skipped bowler's place in this round has gone by.
		up.backAfter++
	}
	s.turn = next.Seat
	s.called = false
	return nil
}

// Recall brings back a bowler who was skipped or has retired.
type Recall struct {
	Seat Seat
}

func (m Recall) apply(s *sheet) error {
	b, err := s.bowler(m.Seat)
	if err != nil {
		return err
	}
	if !b.Retired && !b.Skipped() {
		return ErrNotAway
	}
	b.resume()
	b.backAfter = 0
	s.updateTurn()
	return nil
}

// Retire takes a bowler out of the game, which then counts toward no average.
type Retire struct {
	Seat Seat
}

func (m Retire) apply(s *sheet) error {
	b, err := s.playingBowler(m.Seat)
	if err != nil {
		return err
	}
	b.Retired = true
	s.updateTurn()
	return nil
}
