package bowling

// Move is one entry in a session's log.
type Move interface {
	// apply leaves the sheet as it was if it returns an error.
	apply(*sheet) error
}

// Roll is a ball thrown by the bowler whose turn it is.
type Roll struct {
	Ball Ball
}

func (m Roll) apply(s *sheet) error {
	if err := s.bowlers[s.turn].Game.Roll(m.Ball); err != nil {
		return err
	}
	s.passTurn()
	return nil
}
