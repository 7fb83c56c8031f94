package bowling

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
			s.bowlers[seat].Retired = result.Left() && !s.bowlers[seat].Absent()
		}
	}
	// If that leaves nobody to bowl, everyone comes back.
	if _, found := s.nextBowler(noSeat); !found {
		for i := range s.bowlers {
			s.bowlers[i].Retired = false
		}
	}
	s.updateTurn()
	return s
}

func (s *sheet) addBowler(player Player) {
	index := len(s.bowlers)
	s.bowlers = append(s.bowlers, Bowler{Player: player, Seat: Seat(index), Game: player.newGame(s.rules), rank: index})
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

// finished returns how many frames are complete for everyone who has not retired.
func (s *sheet) finished() FrameNumber {
	fewest := LastFrame
	for i := range s.bowlers {
		if !s.bowlers[i].Retired {
			fewest = min(fewest, s.bowlers[i].Game.finished)
		}
	}
	return fewest
}

const noSeat Seat = -1

// nextBowler returns who should bowl next, leaving out the seat except, which may be noSeat.
// Of the bowlers who are furthest behind, that is the first in the order of play. A late
// bowler therefore catches up with no special rule.
func (s *sheet) nextBowler(except Seat) (next *Bowler, found bool) {
	eligible := func(b *Bowler) bool { return b.playing() && b.Seat != except }
	for i := range s.bowlers {
		b := &s.bowlers[i]
		if eligible(b) && (next == nil || b.goesBefore(next)) {
			next = b
		}
	}
	if next == nil {
		return nil, false
	}
	round := next.round()
	if !next.dueBackIn(round) {
		return next, true
	}
	// Skipped bowlers who are due back together take turns frame by frame.
	for i := range s.bowlers {
		b := &s.bowlers[i]
		if eligible(b) && b.dueBackIn(round) && b.catchesUpBefore(next) {
			next = b
		}
	}
	return next, true
}

// updateTurn gives the turn to the next bowler, unless the bowler who is up was called
// or is in the middle of a frame.
func (s *sheet) updateTurn() {
	if up := &s.bowlers[s.turn]; up.playing() && (s.called || up.Game.Current().thrown > 0) {
		return
	}
	s.called = false
	if next, found := s.nextBowler(noSeat); found {
		s.turn = next.Seat
	}
}
