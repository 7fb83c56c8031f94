// Package battleship holds the rules of Battleship on a board of up to 10×10. [Rules] chooses the
// options and the [Variant], which is the board and the fleet. The zero Rules is the classic game.
//
// A [Game] is two fleets plus a log of turns. An [Intel] is what one side has been told about the
// other's fleet. An Intel gives no access to the ships, so a player that is handed one cannot cheat.
//
// The package is pure: it reads no files, clock or global randomness.
package battleship
