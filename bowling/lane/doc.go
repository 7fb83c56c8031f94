// Package lane simulates a ten-pin lane: the ball's run over the oil, its collisions with
// the pins, and computer bowlers.
//
// A [Shot] is what a bowler means to do, and [Shot.Throw] adds the bowler's error to make
// a [Throw]. That error is the only randomness. [Oil.Roll] is deterministic: the same oil,
// pins and throw always give the same [Outcome].
//
// The package is pure: it reads no files, clock or global randomness.
package lane
