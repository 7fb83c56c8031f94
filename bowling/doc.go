// Package bowling scores ten-pin bowling.
//
// A [Game] is one bowler's ten frames. A [Session] is a group of bowlers taking
// turns: a set-up plus a log of moves, from which everything else is derived.
//
// The package is pure: it reads no files, clock or terminal.
package bowling
