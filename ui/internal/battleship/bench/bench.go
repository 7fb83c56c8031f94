// Package bench measures how many shots, and how much time, a level of Battleship's computer player
// needs to sink a fleet.
package bench

import (
	"math/rand/v2"
	"time"

	"arcade/battleship"
	"arcade/battleship/ai"
	"arcade/ui/internal/simulation"
)

// Bench describes a run of Battleship games in which only one side shoots.
type Bench struct {
	Level  ai.Level `json:"level"`
	Fleets Fleets   `json:"fleets"`
	Games  int      `json:"games"`
	// GamesPerMatch is the number of games in a match. The shooter remembers the fleets of a match's earlier
	// games, and forgets them when the match ends.
	GamesPerMatch int                `json:"match"`
	Seed          uint64             `json:"seed"`
	Variant       battleship.Variant `json:"variant"`
}

// playedGame is the fleet of one game, and how long the shooter took to choose each shot.
type playedGame struct {
	fleet     battleship.Fleet
	moveTimes []time.Duration
}

// Run plays the games on every core. After each match it calls progress with the number of games played.
func (b Bench) Run(progress simulation.Progress) Result {
	b.GamesPerMatch = min(b.GamesPerMatch, b.Games)
	sums := newTotals(b.GamesPerMatch)
	plan := simulation.Plan{Games: b.Games, GamesPerSeries: b.GamesPerMatch, Seed: b.Seed, Progress: progress}
	simulation.Run(plan, b.playMatch, sums.add)
	return sums.result(b)
}

// playMatch plays the games of one match.
func (b Bench) playMatch(games []playedGame, rng *rand.Rand) {
	// The fleets have a random source of their own, so that every level meets the same fleets.
	fleetRNG := rand.New(rand.NewPCG(rng.Uint64(), rng.Uint64()))
	var history []battleship.Fleet
	for i := range games {
		computer := ai.Computer{Level: b.Level}.WithHistory(history)
		game := &games[i]
		game.fleet = b.Fleets.next(b.Variant, history, fleetRNG)
		intel := battleship.NewIntel(battleship.Rules{Variant: b.Variant})
		for intel.Afloat() > 0 {
			start := time.Now()
			cell := computer.Shoot(intel, 1, rng)[0]
			game.moveTimes = append(game.moveTimes, time.Since(start))
			intel = intel.With(game.fleet.Answer(cell, intel))
		}
		history = append(history, game.fleet)
	}
}
