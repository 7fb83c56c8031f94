// Package screens holds bowling's screens: the set-up, the scoresheet, the lane, the results, and the
// forms that change one game. A screen keeps a cursor, an animation and the latest view of the
// game, and sends moves to the table. Nothing here works out a rule or a score.
//
// [Screens] opens them. The screens of one game in play share a session.
package screens
