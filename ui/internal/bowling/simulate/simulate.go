// Package simulate has a computer bowl many games, and sums them up.
package simulate

import (
	"math/rand/v2"

	"arcade/bowling"
	"arcade/bowling/lane"
	"arcade/ui/internal/simulation"
)

const leavesReported = 10

// Simulation is a run of games on the lane by one computer bowler.
type Simulation struct {
	Bowler bowling.Skill `json:"bowler"`
	Games  int           `json:"games"`
	Seed   uint64        `json:"seed"`
	Oil    lane.Pattern  `json:"oil"`
	// Series is how many games are bowled before the lane is oiled again.
	Series int `json:"series"`
	// Stubborn keeps the bowler from following the oil.
	Stubborn bool `json:"stubborn"`
}

// Result has its rates from 0 to 1.
type Result struct {
	Simulation
	Average       float64       `json:"average"`
	StdErr        float64       `json:"stderr"`
	HighGame      bowling.Score `json:"high_game"`
	FirstBall     float64       `json:"first_ball"`
	StrikeRate    float64       `json:"strike_rate"`
	SpareRate     float64       `json:"spare_rate"`
	SinglePinRate float64       `json:"single_pin_rate"`
	SplitRate     float64       `json:"split_rate"`
	// Leaves holds the commonest, in order.
	Leaves []Leave `json:"leaves"`
}

// Leave is how often some pins were left by a first ball, and then made.
type Leave struct {
	Pins bowling.Leave `json:"pins"`
	Left int           `json:"left"`
	Made int           `json:"made"`
}

// Run plays the games.
func (s Simulation) Run(progress simulation.Progress) Result {
	var (
		scores simulation.Sample
		stats  bowling.Stats
		high   bowling.Score
	)
	simulation.Run((s.Games+s.Series-1)/s.Series, s.Seed, s.playSeries, func(games []bowling.Game) {
		for _, game := range games {
			scores.Add(int(game.Score()))
			stats.Add(&game)
			high = max(high, game.Score())
		}
		progress(int(scores.Count))
	})
	r := Result{
		Simulation: s, Average: scores.Mean(), StdErr: scores.StandardError(), HighGame: high, FirstBall: stats.FirstBall(),
		StrikeRate: stats.Strikes.Share(), SpareRate: stats.Spares.Share(), SinglePinRate: stats.SinglePins.Share(), SplitRate: stats.SplitsLeft.Share(),
		Leaves: []Leave{},
	}
	leaves, _ := stats.Leaves()
	for _, leave := range leaves[:min(len(leaves), leavesReported)] {
		r.Leaves = append(r.Leaves, Leave{leave.Leave, leave.Left, leave.Spare.Made})
	}
	return r
}

func (s Simulation) playSeries(nth int, rng *rand.Rand) []bowling.Game {
	games, oil := make([]bowling.Game, min(s.Series, s.Games-nth*s.Series)), &lane.Oil{Pattern: s.Oil}
	for i := range games {
		for game := &games[i]; !game.Complete(); {
			standing := game.Current().Rack().Pins
			shot, timing := lane.Computer{Skill: s.Bowler, Stubborn: s.Stubborn}.Bowl(oil, standing, rng)
			throw := shot.Throw(s.Oil, timing, rng)
			if err := game.Roll(oil.Roll(standing, throw, false).Ball); err != nil {
				panic(err) // The lane only ever takes pins away.
			}
			oil = oil.After(throw)
		}
	}
	return games
}
