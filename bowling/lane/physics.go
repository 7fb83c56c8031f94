package lane

// The masses are in pounds. The constants below them are fitted so that the Club
// bowler leaves the pins that real bowlers do; docs/physics.md has the method.
const (
	ballMass = 15
	pinMass  = 3.5

	// Each bounce is the share of the closing speed that comes back, when a pin meets the
	// ball, another pin or a wall.
	ballBounce = 0.675
	pinBounce  = 0.376
	wallBounce = 0.85
	// contactFriction is between any two bodies, and is what sets a pin spinning.
	contactFriction = 0.058

	// toppleSpeed is the lowest speed at which a knocked pin falls, in inches a second.
	toppleSpeed = 25
	// A pin takes at most slowestFall seconds to go down. Each fallSpeed inches a second
	// of its speed adds 1 to its fallRate.
	slowestFall = 0.21
	fallSpeed   = 7.7
	// A pin that is down is a rod with round ends, in inches.
	lyingRadius     = 1.6
	lyingHalfLength = 5.48
	// rodInertia is the factor by which a pin's length adds to its moment of inertia.
	rodInertia = 0.44

	// The drags slow a sliding pin, and ballDrive brings a deflected ball back to its rolling
	// velocity. All three are in inches a second squared.
	deckDrag   = 30
	gutterDrag = 850
	ballDrive  = 130
	// spinDrag is the share of its spin that a pin loses in a second.
	spinDrag = 3.2

	// stepSeconds is the time that one step of the deck simulates.
	stepSeconds = 1.0 / 600
)
