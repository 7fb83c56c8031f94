package kit

// Step is a move of so many columns and rows.
type Step struct {
	X, Y int
}

var steps = map[string]Step{
	"left": {-1, 0}, "right": {1, 0}, "up": {0, -1}, "down": {0, 1},
	"4": {-1, 0}, "6": {1, 0}, "8": {0, -1}, "2": {0, 1},
	"k": {0, -1}, "j": {0, 1},
	"7": {-1, -1}, "9": {1, -1}, "1": {-1, 1}, "3": {1, 1},
}

// Step returns the way an arrow, a keypad digit, J or K points, and no step for
// any other key.
func (k Key) Step() Step { return steps[k.name] }
