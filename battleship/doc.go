// Package battleship holds the rules of Battleship on a board of up to 10×10. Whatever
// takes no [Rules] or [Variant] means the classic game.
//
// A [Game] is two fleets plus a log of turns. What one side has been told about
// the other's fleet is an [Intel], which cannot reach the ships, so a shooter
// that is handed one cannot cheat.
//
// The package is pure: it reads no files, clock or global randomness.
package battleship
