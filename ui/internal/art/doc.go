// Package art draws pictures out of half-block characters, two pixels to a
// terminal cell, which makes the pixels about square.
package art
