package lane

// mediumSpeed is 17 miles an hour, in inches a second.
const mediumSpeed = 17 * 17.6

// Throw is a ball as it leaves the hand.
type Throw struct {
	// From is in inches right of the middle, at the foul line.
	From float64
	// Slope is inches to the right for each inch down the lane.
	Slope float64
	// Speed is in inches a second.
	Speed float64
	// Hook is from -1, the strongest turn to the left, to 1.
	Hook float64
}
