package bowling

// End stops a game that there is no time to finish. Each bowler with frames left is stopped: they
// are placed by their pins so far, and their game counts toward no average.
type End struct{}

func (End) apply(s *sheet) error {
	if _, found := s.nextBowler(noSeat); !found {
		return ErrGameOver
	}
	for i := range s.bowlers {
		if b := &s.bowlers[i]; b.playing() {
			b.Retired = true
			b.Stopped = true
		}
	}
	return nil
}

// resume undoes a bowler's retiring or being stopped.
func (b *Bowler) resume() {
	b.Retired = false
	b.Stopped = false
}

// Left reports whether the bowler retired of their own accord, and so has no place and no handicap.
func (b *Bowler) Left() bool { return b.Retired && !b.Stopped }

// Left is [Bowler.Left] for a result.
func (r Result) Left() bool { return r.Retired && !r.Stopped }
