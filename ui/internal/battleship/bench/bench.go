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
	matches := (b.Games + b.GamesPerMatch - 1) / b.GamesPerMatch
	sums := newTotals(b.GamesPerMatch)
	simulation.Run(matches, b.Seed, b.playMatch, func(match []playedGame) {
		for i, game := range match {
			sums.add(i, game)
		}
		progress(int(sums.shots.Count))
	})
	return sums.result(b)
}

// playMatch plays the match with an index, from 0. The last match of a run may be short.
func (b Bench) playMatch(index int, rng *rand.Rand) []playedGame {
	// The fleets have a random source of their own, so that every level meets the same fleets.
	fleetRNG := rand.New(rand.NewPCG(rng.Uint64(), rng.Uint64()))
	var history []battleship.Fleet
	games := make([]playedGame, min(b.GamesPerMatch, b.Games-index*b.GamesPerMatch))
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
	return games
}
