// Package draw draws the two things that bowling shows. The sheet files draw a scoresheet, for
// the screens and for the shell. The lane files draw the lane: from behind the ball, close up
// at the pins, and as a diagram of the rack.
package draw
