package bowling

// sheet is the state that a session's moves lead to.
type sheet struct {
	rules   Rules
	lane    bool
	bowlers []Bowler
	turn    Seat
	latest  Event
}

func newSheet(setup Setup) sheet {
	s := sheet{rules: setup.Rules, lane: setup.Lane, bowlers: make([]Bowler, 0, len(setup.Players))}
	for _, player := range setup.Players {
		s.seat(player)
	}
	// Whoever left an earlier game of the series stays away until called back.
	if games := len(setup.Earlier); games > 0 {
		for seat, result := range setup.Earlier[games-1] {
			s.bowlers[seat].Retired = result.Retired
		}
	}
	if _, anyone := s.next(noSeat); !anyone {
		for i := range s.bowlers {
			s.bowlers[i].Retired = false
		}
	}
	s.passTurn()
	return s
}

func (s *sheet) seat(player Player) {
	s.bowlers = append(s.bowlers, Bowler{Player: player, Seat: Seat(len(s.bowlers)), Game: NewGame(s.rules)})
}

func (s *sheet) bowler(seat Seat) (*Bowler, error) {
	if seat < 0 || int(seat) >= len(s.bowlers) {
		return nil, ErrNoSuchSeat
	}
	return &s.bowlers[seat], nil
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

// next returns the first of the bowlers who are furthest behind, leaving one out.
// That alone makes a late bowler catch up.
func (s *sheet) next(except Seat) (next *Bowler, found bool) {
	for i := range s.bowlers {
		if b := &s.bowlers[i]; b.playing() && b.Seat != except && (next == nil || b.round() < next.round()) {
			next = b
		}
	}
	if next == nil || !next.dueBackIn(next.round()) {
		return next, next != nil
	}
	for i := range s.bowlers {
		if b := &s.bowlers[i]; b.playing() && b.Seat != except && b.dueBackIn(next.round()) && b.Game.finished < next.Game.finished {
			next = b
		}
	}
	return next, true
}

// passTurn moves on, unless the bowler who is up is in the middle of a frame.
func (s *sheet) passTurn() {
	if up := &s.bowlers[s.turn]; up.playing() && up.Game.Current().thrown > 0 {
		return
	}
	if next, found := s.next(noSeat); found {
		s.turn = next.Seat
	}
}
