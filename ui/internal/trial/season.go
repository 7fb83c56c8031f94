package trial

import (
	"math/rand/v2"

	"arcade/bowling"
	"arcade/bowling/lane"
)

const leavesReported = 10

// Season is a run of games on the lane by one computer bowler.
type Season struct {
	Bowler bowling.Skill `json:"bowler"`
	Games  int           `json:"games"`
	Seed   uint64        `json:"seed"`
}

// SeasonResult has its rates from 0 to 1.
type SeasonResult struct {
	Season
	Average       float64       `json:"average"`
	StdErr        float64       `json:"stderr"`
	HighGame      bowling.Score `json:"high_game"`
	FirstBall     float64       `json:"first_ball"`
	StrikeRate    float64       `json:"strike_rate"`
	SpareRate     float64       `json:"spare_rate"`
	SinglePinRate float64       `json:"single_pin_rate"`
	SplitRate     float64       `json:"split_rate"`
	// Leaves holds the commonest, in order.
	Leaves []SeasonLeave `json:"leaves"`
}

// SeasonLeave is how often some pins were left by a first ball, and then made.
type SeasonLeave struct {
	Pins bowling.Leave `json:"pins"`
	Left int           `json:"left"`
	Made int           `json:"made"`
}

// Run plays the games.
func (s Season) Run(progress Progress) SeasonResult {
	var (
		scores sample
		stats  bowling.Stats
		high   bowling.Score
	)
	spread(s.Games, s.Seed, s.playGame, func(game bowling.Game) {
		scores.add(int(game.Score()))
		stats.Add(&game)
		high = max(high, game.Score())
		progress(int(scores.n))
	})
	r := SeasonResult{
		Season: s, Average: scores.mean(), StdErr: scores.standardError(), HighGame: high, FirstBall: stats.FirstBall(),
		StrikeRate: stats.Strikes.Share(), SpareRate: stats.Spares.Share(), SinglePinRate: stats.SinglePins.Share(), SplitRate: stats.SplitsLeft.Share(),
		Leaves: []SeasonLeave{},
	}
	leaves, _ := stats.Leaves()
	for _, leave := range leaves[:min(len(leaves), leavesReported)] {
		r.Leaves = append(r.Leaves, SeasonLeave{leave.Leave, leave.Left, leave.Spare.Made})
	}
	return r
}

func (s Season) playGame(_ int, rng *rand.Rand) (game bowling.Game) {
	for !game.Complete() {
		rack := game.Current().Rack()
		_, throw := lane.Bowl(s.Bowler, rack.Pins, rng)
		if err := game.Roll(lane.Roll(rack.Pins, throw).Ball); err != nil {
			panic(err) // The lane only ever takes pins away.
		}
	}
	return game
}
