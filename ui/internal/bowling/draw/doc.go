// Package draw turns bowling's data into blocks of terminal text. It keeps no state but caches.
//
// The sheet files draw a scoresheet ([Sheet]), for the screens and for the command line. The lane
// files draw the lane from behind the ball or close up at the pins ([LaneScene]), and the pins as a
// diagram ([Rack]). The file labels.go gives bowlers and teams their labels and colours.
package draw
