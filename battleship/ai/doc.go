// Package ai plays Battleship for the computer, and judges the shots of any player.
//
// A [Computer] sees only a [battleship.Intel], never the ships. All its randomness comes from the
// *rand.Rand that it is given, so a seed repeats a game.
//
// # How each level chooses a shot
//
// [Easy], [Crab] and [Parrot] fire at random, among the cells that they prefer (simple.go).
//
// [Normal] extends a line of hits, or else fires beside a hit, or else fires at random (normal.go).
//
// [Hard] takes each ship afloat by itself, lists the placements that it could still have, and fires
// at the cell that the most placements cover. Placements through hits count for far more (hard.go).
// [Octopus] does the same, but first among the cells next to its wrecks (octopus.go).
//
// [Admiral] takes these steps (admiral.go):
//
//  1. It weights each placement by the habits that the opponent's earlier fleets show (learn.go).
//  2. It adds up the whole fleets that fit the answers, to get the chance of each placement and so
//     of a hit on each cell (counter.go). Where there are too many fleets it estimates, and then
//     corrects the estimate for ships that would collide (collisions.go).
//  3. If a ship is probably damaged but afloat, it fires at about the likeliest cell.
//  4. Otherwise it simulates the search for the remaining ships from several good cells, and fires
//     at the cell whose search is shortest (planner.go). The search favours a pattern of cells that
//     the smallest of those ships cannot avoid (patterns.go).
//
// [OddsFor] and [Review] use step 2 alone.
package ai
