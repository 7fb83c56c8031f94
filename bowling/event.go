package bowling

// Event is a move together with what it came to.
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

// play makes a move and notes what it came to.
func (s *sheet) play(m Move) error {
	event, finished := Event{Move: m, Seat: s.turn}, s.finished()
	frame := s.bowlers[s.turn].Game.Current().number
	if err := m.apply(s); err != nil {
		return err
	}
	switch m := m.(type) {
	case Roll:
		event.Frame = s.bowlers[event.Seat].Game.Frame(frame)
	case Correct:
		event.Seat, event.Frame = m.Seat, s.bowlers[m.Seat].Game.Frame(m.Frame)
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
	event.FinishedFrame = s.finished() > finished
	s.latest = event
	return nil
}
