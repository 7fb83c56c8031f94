package kit

// Step is a move of X columns to the right and Y rows down.
type Step struct {
	X, Y int
}

// steps maps the name of each direction key to its move. The digits are laid out as on a keypad.
var steps = map[string]Step{
	"left": {X: -1}, "right": {X: 1}, "up": {Y: -1}, "down": {Y: 1},
	"4": {X: -1}, "6": {X: 1}, "8": {Y: -1}, "2": {Y: 1},
	"7": {X: -1, Y: -1}, "9": {X: 1, Y: -1}, "1": {X: -1, Y: 1}, "3": {X: 1, Y: 1},
}

// Step returns the direction of an arrow key or a keypad digit. For any other
// key it returns the zero Step.
func (k Key) Step() Step { return steps[k.name] }
