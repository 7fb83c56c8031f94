// Package bench measures how many shots a level needs to sink a fleet.
package bench

import (
	"maps"
	"math"
	"math/rand/v2"
	"slices"
	"time"

	"arcade/battleship"
	"arcade/battleship/ai"
	"arcade/ui/internal/simulation"
)

// Bench is a run of Battleship games in which only one side shoots.
type Bench struct {
	Level  ai.Level `json:"level"`
	Fleets Fleets   `json:"fleets"`
	Games  int      `json:"games"`
	// Match is how many games in a row the shooter remembers the fleets for.
	Match   int                `json:"match"`
	Seed    uint64             `json:"seed"`
	Variant battleship.Variant `json:"variant"`
}

// Result is in shots, except for the times.
type Result struct {
	Bench
	Mean   float64 `json:"mean"`
	StdErr float64 `json:"stderr"`
	Median float64 `json:"median"`
	Min    int     `json:"min"`
	Max    int     `json:"max"`
	// Histogram counts the games by their shots.
	Histogram map[int]int `json:"histogram"`
	// MeanByGame is the mean of a match's first games, of its second games, and so on.
	MeanByGame []float64 `json:"mean_by_game"`
	// BusiestCell is the highest share of the fleets that had a ship on one cell.
	BusiestCell float64 `json:"busiest_cell"`

	MoveMillis     float64 `json:"ms_per_move"`
	SlowMoveMillis float64 `json:"ms_per_move_p99"`
	GameMillis     float64 `json:"ms_per_game"`
}

type playedGame struct {
	fleet     battleship.Fleet
	moveTimes []time.Duration
}

// Run plays the games.
func (b Bench) Run(progress simulation.Progress) Result {
	b.Match = min(b.Match, b.Games)
	sums := totals{byGame: make([]simulation.Sample, b.Match), gamesByShots: map[int]int{}, movesByMicros: map[int]int{}}
	simulation.Run((b.Games+b.Match-1)/b.Match, b.Seed, b.playMatch, func(match []playedGame) {
		for i, game := range match {
			sums.add(i, game)
		}
		progress(int(sums.shots.Count))
	})
	return sums.result(b)
}

func (b Bench) playMatch(match int, rng *rand.Rand) []playedGame {
	// The fleets have a source of their own, so that every level meets the same ones.
	placing := rand.New(rand.NewPCG(rng.Uint64(), rng.Uint64()))
	var history []battleship.Fleet
	games := make([]playedGame, min(b.Match, b.Games-match*b.Match))
	for i := range games {
		game, computer := &games[i], ai.Computer{Level: b.Level}.Knowing(history)
		game.fleet = b.Fleets.next(b.Variant, history, placing)
		for intel := battleship.NewIntel(battleship.Rules{Variant: b.Variant}); intel.Afloat() > 0; {
			start := time.Now()
			cell := computer.Shoot(intel, 1, rng)[0]
			game.moveTimes = append(game.moveTimes, time.Since(start))
			intel = intel.With(game.fleet.Answer(cell, intel))
		}
		history = append(history, game.fleet)
	}
	return games
}

type totals struct {
	shots  simulation.Sample
	byGame []simulation.Sample
	// gamesByShots are counted by their shots, and moves by their microseconds.
	gamesByShots, movesByMicros map[int]int
	occupied                    [battleship.CellCount]int
	totalTime                   time.Duration
}

func (s *totals) add(placeInMatch int, game playedGame) {
	s.shots.Add(len(game.moveTimes))
	s.byGame[placeInMatch].Add(len(game.moveTimes))
	s.gamesByShots[len(game.moveTimes)]++
	for _, move := range game.moveTimes {
		s.totalTime += move
		s.movesByMicros[int(move.Microseconds())+1]++
	}
	for c := range game.fleet.Cells().All() {
		s.occupied[c]++
	}
}

func (s *totals) result(b Bench) Result {
	millis := s.totalTime.Seconds() * 1000
	r := Result{
		Bench: b, Mean: s.shots.Mean(), StdErr: s.shots.StandardError(), Histogram: s.gamesByShots,
		Min: valueAtRank(s.gamesByShots, 1), Max: valueAtRank(s.gamesByShots, b.Games),
		Median:      float64(valueAtRank(s.gamesByShots, (b.Games+1)/2)+valueAtRank(s.gamesByShots, b.Games/2+1)) / 2,
		BusiestCell: float64(slices.Max(s.occupied[:])) / float64(b.Games),
		MoveMillis:  millis / float64(s.shots.Sum), GameMillis: millis / float64(b.Games),
		SlowMoveMillis: float64(valueAtRank(s.movesByMicros, int(math.Ceil(0.99*float64(s.shots.Sum))))) / 1000,
	}
	for _, games := range s.byGame {
		r.MeanByGame = append(r.MeanByGame, games.Mean())
	}
	return r
}

// valueAtRank returns the value at a rank, from 1, among values with their counts.
func valueAtRank(counts map[int]int, rank int) int {
	for _, value := range slices.Sorted(maps.Keys(counts)) {
		rank -= counts[value]
		if rank <= 0 {
			return value
		}
	}
	return 0
}
