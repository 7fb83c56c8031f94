// Package ai plays Battleship for the computer.
//
// A shooter sees only a [battleship.Intel], never the ships, and draws all its
// chance from the *rand.Rand it is given, so a seed repeats a game.
package ai
