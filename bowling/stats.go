package bowling

import (
	"cmp"
	"maps"
	"slices"
)

// Rate is a count of successes, Made, out of a count of chances, Of.
type Rate struct {
	Made, Of int
}

// Share returns the rate from 0 to 1, and 0 if there was no chance.
func (r Rate) Share() float64 { return float64(r.Made) / float64(max(r.Of, 1)) }

func (r *Rate) record(made bool) {
	r.Of++
	if made {
		r.Made++
	}
}

// LeaveStats counts how often one leave stood, and how often it was made.
type LeaveStats struct {
	Leave Leave
	// Left counts the times that the leave stood. That can be more than Spare.Of, since
	// nobody shoots at what a last fill ball leaves.
	Left  int
	Spare Rate
}

// Stats counts what happened rack by rack, so a tenth frame of X8/ is one strike
// and one spare. The zero value has seen no games.
type Stats struct {
	// Strikes and SplitsLeft are out of all first balls.
	Strikes, SplitsLeft Rate
	// Spares, SinglePins and Splits are out of the second balls thrown at any leave, at a
	// single pin and at a split.
	Spares, SinglePins, Splits Rate
	// Opens is out of the racks played to their end: all but those left by a last fill ball.
	Opens Rate
	// Clean is the games with a strike or a spare in every frame.
	Clean Rate

	firstBallPins Pins
	leaves        map[Leave]LeaveStats
}

// Add counts a finished game, unless only its total is known.
func (s *Stats) Add(game *Game) {
	if game.totalOnly {
		return
	}
	clean := true
	for i := range game.frames {
		clean = clean && game.frames[i].strikeOrSpare()
		var first Delivery
		for _, d := range game.frames[i].Deliveries() {
			if d.Rack.Fresh {
				first = d
				s.addFirstBall(d)
			} else {
				s.addSecondBall(first, d)
			}
		}
	}
	s.Clean.record(clean)
}

func (s *Stats) addFirstBall(d Delivery) {
	s.firstBallPins += d.Pins
	s.Strikes.record(d.Strike())
	s.SplitsLeft.record(d.Split)
	if d.Strike() {
		s.Opens.record(false)
	}
	if d.Left != 0 {
		if s.leaves == nil {
			s.leaves = map[Leave]LeaveStats{}
		}
		leave := s.leaves[d.Left]
		leave.Leave = d.Left
		leave.Left++
		s.leaves[d.Left] = leave
	}
}

func (s *Stats) addSecondBall(first, d Delivery) {
	s.Spares.record(d.Spare())
	s.Opens.record(!d.Spare())
	if d.Rack.Standing == 1 {
		s.SinglePins.record(d.Spare())
	}
	if first.Split {
		s.Splits.record(d.Spare())
	}
	if leave, known := s.leaves[first.Left]; known {
		leave.Spare.record(d.Spare())
		s.leaves[first.Left] = leave
	}
}

// FirstBall returns the average pins on a fresh rack.
func (s *Stats) FirstBall() float64 { return float64(s.firstBallPins) / float64(max(s.Strikes.Of, 1)) }

// Leaves returns the leaves that were entered pin by pin, commonest first, and
// how many first balls left them.
func (s *Stats) Leaves() (leaves []LeaveStats, balls int) {
	leaves = slices.SortedFunc(maps.Values(s.leaves), func(a, b LeaveStats) int {
		return cmp.Or(cmp.Compare(b.Left, a.Left), cmp.Compare(a.Leave, b.Leave))
	})
	for _, leave := range leaves {
		balls += leave.Left
	}
	return leaves, balls
}
