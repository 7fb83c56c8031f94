package lane

// Hook is how much a ball turns, from -5 for the most to the left to 5 for the most to the right.
type Hook int

const maxHook Hook = 5

// Line is the path that a bowler means the ball to take.
type Line struct {
	// Stand is where the ball crosses the foul line, and Aim is where it would pass the
	// head pin's spot on fresh oil.
	Stand, Aim Board
	Hook       Hook
}

// Pace is how hard a ball is thrown.
type Pace int

// The paces are 15, 17 and 19 miles an hour. A slower ball has longer to hook.
const (
	Slow Pace = iota - 1
	Medium
	Fast
)

// Shot is what a bowler means to throw: a line, a ball, a pace and a hand. Apart from the
// line, the zero value is a right-hander's strike ball at medium pace.
type Shot struct {
	Line
	// SpareBall chooses a ball with a hard shell, which goes straight whatever the Hook.
	SpareBall  bool
	Pace       Pace
	LeftHanded bool
}

// Clamped returns the nearest shot that can be thrown.
func (s Shot) Clamped() Shot {
	s.Stand = clamp(s.Stand, 1, Boards)
	s.Aim = clamp(s.Aim, 1, Boards)
	s.Hook = clamp(s.Hook, -maxHook, maxHook)
	s.Pace = clamp(s.Pace, Slow, Fast)
	return s
}

// Mirrored returns the same shot from the other hand.
func (s Shot) Mirrored() Shot {
	s.Stand = Boards + 1 - s.Stand
	s.Aim = Boards + 1 - s.Aim
	s.Hook = -s.Hook
	s.LeftHanded = !s.LeftHanded
	return s
}

// Turn returns the hook that the ball takes, which is none for the spare ball.
func (s Shot) Turn() Hook {
	if s.SpareBall {
		return 0
	}
	return s.Hook
}

// outsideSign returns 1 if a ball sent wide goes right, and -1 if it goes left. The outside
// is the side that the ball hooks away from, or the side of the hand if the ball goes straight.
func (s Shot) outsideSign() float64 {
	if s.Turn() > 0 || (s.Turn() == 0 && s.LeftHanded) {
		return -1
	}
	return 1
}
