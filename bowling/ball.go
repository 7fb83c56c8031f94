package bowling

// Pins is a number of pins.
type Pins int

// AllPins is the number of pins in a full rack.
const AllPins Pins = 10

// Score is a number of points.
type Score int

// PerfectScore is the highest score of a game.
const PerfectScore Score = 300

func (s Score) valid() bool { return s >= 0 && s <= PerfectScore }

// Ball is the result of one throw.
type Ball struct {
	// Pins is how many pins count as knocked down: none on a foul.
	Pins Pins
	// Foul is set when the bowler crossed the foul line.
	Foul bool
	// Split is set on a ball that left a split. If Left is given, the game sets Split from it.
	Split bool
	// Left is the pins left standing, if they were noted.
	Left Leave
}

// Delivery is a ball together with the rack it was thrown at.
type Delivery struct {
	Ball
	Rack Rack
}

// Strike reports whether the ball cleared a fresh rack.
func (d Delivery) Strike() bool { return d.Rack.Fresh && d.Pins == AllPins }

// Spare reports whether the ball cleared what an earlier ball left.
func (d Delivery) Spare() bool { return !d.Rack.Fresh && d.Pins == d.Rack.Standing }

// Mark returns the ball as a scoresheet shows it: X, /, -, F or a digit. An impossible
// ball is shown as ?.
func (d Delivery) Mark() string {
	if d.Foul {
		return "F"
	}
	if d.Strike() {
		return "X"
	}
	if d.Spare() {
		return "/"
	}
	if d.Pins < 0 || d.Pins >= AllPins {
		return "?"
	}
	return "-123456789"[d.Pins : d.Pins+1]
}
