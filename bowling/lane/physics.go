package lane

// The masses are in pounds. The constants below them are fitted so that the League
// bowler leaves the pins that real bowlers do; docs/lane.md has the method.
const (
	ballMass = 15
	pinMass  = 3.5

	// The share of the closing speed that comes back as a bounce.
	ballBounce = 0.675
	pinBounce  = 0.376
	wallBounce = 0.85
	// contactFriction is between any two bodies, and is what sets a pin spinning.
	contactFriction = 0.058

	// toppleSpeed is the least knock that fells a pin, in inches a second.
	toppleSpeed = 25
	// A pin takes slowestFall seconds to go down, and less for each fallSpeed it moves at.
	slowestFall = 0.21
	fallSpeed   = 7.7
	// A pin that is down is a rod with round ends, in inches.
	lyingRadius     = 1.6
	lyingHalfLength = 5.48
	rodInertia      = 0.44

	// What slows a pin and drives the ball, in inches a second squared.
	deckDrag   = 30
	gutterDrag = 850
	ballDrive  = 130
	// spinDrag is the share of its spin that a pin loses in a second.
	spinDrag = 3.2

	stepSeconds = 1.0 / 600
)
