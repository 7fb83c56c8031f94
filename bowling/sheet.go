package bowling

import "cmp"

// sheet is the state that a session's moves lead to.
type sheet struct {
	rules   Rules
	lane    bool
	bowlers []Bowler
	turn    Seat
	// called is set while the turn is one that a [Call] gave.
	called bool
	latest Event
}

func newSheet(setup Setup) sheet {
	s := sheet{rules: setup.Rules, lane: setup.Lane, bowlers: make([]Bowler, 0, len(setup.Players))}
	for _, player := range setup.Players {
		s.addBowler(player)
	}
	for rank, seat := range setup.Order {
		s.bowlers[seat].rank = rank
	}
	// Whoever left an earlier game of the series stays away until called back.
	if games := len(setup.Earlier); games > 0 {
		for seat, result := range setup.Earlier[games-1] {
			s.bowlers[seat].Retired = result.Retired && s.bowlers[seat].Blind == 0
		}
	}
	if _, anyone := s.nextBowler(noSeat); !anyone {
		for i := range s.bowlers {
			s.bowlers[i].Retired = false
		}
	}
	s.updateTurn()
	return s
}

func (s *sheet) addBowler(player Player) {
	s.bowlers = append(s.bowlers, Bowler{Player: player, Seat: Seat(len(s.bowlers)), Game: player.newGame(s.rules), rank: len(s.bowlers)})
}

func (s *sheet) bowler(seat Seat) (*Bowler, error) {
	if seat < 0 || int(seat) >= len(s.bowlers) {
		return nil, ErrNoSuchSeat
	}
	return &s.bowlers[seat], nil
}

func (s *sheet) playingBowler(seat Seat) (*Bowler, error) {
	b, err := s.bowler(seat)
	if err == nil && !b.playing() {
		return nil, ErrNotPlaying
	}
	return b, err
}

func (s *sheet) finished() FrameNumber {
	least := LastFrame
	for i := range s.bowlers {
		if !s.bowlers[i].Retired {
			least = min(least, s.bowlers[i].Game.finished)
		}
	}
	return least
}

const noSeat Seat = -1

// nextBowler returns the first of the bowlers who are furthest behind, leaving one out.
// That alone makes a late bowler catch up.
func (s *sheet) nextBowler(except Seat) (nextBowler *Bowler, found bool) {
	for i := range s.bowlers {
		if b := &s.bowlers[i]; b.playing() && b.Seat != except && (nextBowler == nil || b.goesBefore(nextBowler)) {
			nextBowler = b
		}
	}
	if nextBowler == nil || !nextBowler.dueBackIn(nextBowler.round()) {
		return nextBowler, nextBowler != nil
	}
	for i := range s.bowlers {
		if b := &s.bowlers[i]; b.playing() && b.Seat != except && b.dueBackIn(nextBowler.round()) &&
			cmp.Or(cmp.Compare(b.Game.finished, nextBowler.Game.finished), cmp.Compare(b.rank, nextBowler.rank)) < 0 {
			nextBowler = b
		}
	}
	return nextBowler, true
}

// updateTurn moves on, unless the bowler who is up was called, or is in the middle of a frame.
func (s *sheet) updateTurn() {
	if len(s.bowlers) == 0 {
		return
	}
	if up := &s.bowlers[s.turn]; up.playing() && (s.called || up.Game.Current().thrown > 0) {
		return
	}
	s.called = false
	if next, found := s.nextBowler(noSeat); found {
		s.turn = next.Seat
	}
}
