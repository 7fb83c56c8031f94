// Package art draws pictures and large lettering in a terminal.
//
// A [Picture] is measured in units that are a column wide and half a line tall, which makes them
// about square. What is painted on it reaches the terminal in the best form that the theme allows:
// as real pixels, as shaded half blocks of one unit each, or as a sketch in 16 colours or none.
package art
