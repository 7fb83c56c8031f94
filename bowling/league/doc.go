// Package league has the rules of a bowling league: averages, handicaps, absences, byes, points
// and standings.
//
// A [League] holds what a secretary decides, and each [Match] what was bowled. A [Season] is made
// from the two, and derives everything else, so that a corrected score carries forward.
//
// Like package bowling it is pure: it reads no files, clock or global randomness.
package league
