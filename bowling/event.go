package bowling

// Event is a move together with its effect on the sheet.
type Event struct {
	Move Move
	// Seat is the bowler that the move concerned.
	Seat Seat
	// Frame is the frame of a [Roll] or a [Correct], as the move left it.
	Frame Frame
	// FinishedFrame is set if the move completed a frame for everyone.
	FinishedFrame bool
}

// Delivery returns the last ball of the event's frame, if it has one.
func (e Event) Delivery() Delivery {
	if deliveries := e.Frame.Deliveries(); len(deliveries) > 0 {
		return deliveries[len(deliveries)-1]
	}
	return Delivery{}
}

// Latest returns the latest move played, if there is one.
func (s *Session) Latest() (Event, bool) { return s.sheet.latest, s.played > 0 }

// play applies a move, and records it as the sheet's latest event.
func (s *sheet) play(m Move) error {
	event := Event{Move: m, Seat: s.turn}
	finishedBefore := s.finished()
	frame := s.bowlers[s.turn].Game.Current().number
	if err := m.apply(s); err != nil {
		return err
	}
	switch m := m.(type) {
	case Roll:
		event.Frame = s.bowlers[event.Seat].Game.Frame(frame)
	case Correct:
		event.Seat = m.Seat
		event.Frame = s.bowlers[m.Seat].Game.Frame(m.Frame)
	case Edit:
		event.Seat = m.Seat
	case Total:
		event.Seat = m.Seat
	case Join:
		event.Seat = Seat(len(s.bowlers) - 1)
	case Recall:
		event.Seat = m.Seat
	case Retire:
		event.Seat = m.Seat
	case Call:
		event.Seat = m.Seat
	case Swap:
		event.Seat = m.Seat
	}
	event.FinishedFrame = s.finished() > finishedBefore
	s.latest = event
	return nil
}
