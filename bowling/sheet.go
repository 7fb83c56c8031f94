package bowling

// sheet is the state that a session's moves lead to.
type sheet struct {
	bowlers []Bowler
	turn    Seat
}

func newSheet(setup Setup) sheet {
	s := sheet{bowlers: make([]Bowler, len(setup.Players))}
	for i, player := range setup.Players {
		s.bowlers[i] = Bowler{Player: player, Seat: Seat(i)}
	}
	return s
}

func (s *sheet) finished() FrameNumber {
	least := LastFrame
	for i := range s.bowlers {
		least = min(least, s.bowlers[i].Game.finished)
	}
	return least
}

// passTurn gives the turn to the first of the bowlers who are furthest behind.
func (s *sheet) passTurn() {
	behind := LastFrame
	for i := range s.bowlers {
		if finished := s.bowlers[i].Game.finished; finished < behind {
			s.turn, behind = Seat(i), finished
		}
	}
}
