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
// [Skip], [SeatOrderSkip], [Recall], [Retire], [Call], [Swap] or [Total].
type Move interface {
	// apply leaves the sheet as it was if it returns an error.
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
// was complete must be so again.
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
	b.Retired = b.Retired && !b.Game.Complete()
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
	if err == nil {
		err = m.Player.check(s.lane)
	}
	switch {
	case err != nil:
		return err
	case m.Player.Blind == b.Blind:
		b.Player = m.Player
		return nil
	case b.Game.frames[0].thrown > 0:
		return ErrHasBalls
	}
	b.Player, b.Game, b.Retired = m.Player, m.Player.newGame(s.rules), false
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
// bowls on, before the next has a turn. It is for replaying logs made before Skip
// had them take turns, so that every ball goes to the bowler who threw it.
type SeatOrderSkip struct{}

func (SeatOrderSkip) apply(s *sheet) error { return s.skip(false) }

func (s *sheet) skip(takesTurns bool) error {
	next, found := s.nextBowler(s.turn)
	if !found {
		return ErrNobodyElse
	}
	up := &s.bowlers[s.turn]
	up.backAfter, up.takesTurns = next.round(), takesTurns
	if up.rank < next.rank {
		up.backAfter++
	}
	s.turn, s.called = next.Seat, false
	return nil
}

// Recall brings back a bowler who was skipped or has retired.
type Recall struct {
	Seat Seat
}

func (m Recall) apply(s *sheet) error {
	b, err := s.bowler(m.Seat)
	switch {
	case err != nil:
		return err
	case !b.Retired && !b.Skipped():
		return ErrNotAway
	}
	b.Retired, b.backAfter = false, 0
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
