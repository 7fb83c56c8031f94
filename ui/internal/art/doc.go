// Package art draws pixel pictures and large lettering in a terminal. It uses half-block
// characters, two pixels to a cell, which makes the pixels about square.
//
// A [Canvas] is drawn in the theme's flat colours and works on any terminal. A [Picture]
// is shaded and blended, and needs at least 256 colours.
package art
