// Package simulate has a computer bowl many games on the lane, and reports their statistics.
package simulate

import (
	"math/rand/v2"

	"arcade/bowling"
	"arcade/bowling/lane"
	"arcade/ui/internal/bowling/match"
	"arcade/ui/internal/lists"
	"arcade/ui/internal/simulation"
)

// maxLeavesReported is how many of the commonest leaves a Result lists.
const maxLeavesReported = 10

// Bowler is a [bowling.Skill], or one of the constants below.
type Bowler string

const (
	// club is another name for [bowling.League].
	club Bowler = "club"
	// unaimed and aimed are people, who have [lane.OrdinaryTiming]. The first is a new bowler who presses
	// Enter alone. The second takes the book's line at every rack, and follows the wear of the oil.
	unaimed Bowler = "unaimed"
	aimed   Bowler = "aimed"
)

// Bowlers returns every bowler that can be simulated, the computers first.
func Bowlers() []Bowler {
	computers := lists.Map(bowling.Skills(), func(skill bowling.Skill) Bowler { return Bowler(skill) })
	return append(computers, club, unaimed, aimed)
}

// Simulation is a run of games on the lane by one computer bowler.
type Simulation struct {
	Bowler Bowler       `json:"bowler"`
	Games  int          `json:"games"`
	Seed   uint64       `json:"seed"`
	Oil    lane.Pattern `json:"oil"`
	// Series is how many games are bowled before the lane is oiled again.
	Series int `json:"series"`
	// Stubborn keeps the bowler on the line for fresh oil, however worn the oil gets.
	Stubborn bool `json:"stubborn"`
}

// Result holds the statistics of a simulation's games. Its rates run from 0 to 1.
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
	// Leaves holds the commonest leaves, most common first. It is never nil, so that in JSON it is a list.
	Leaves []Leave `json:"leaves"`
}

// Leave counts how often a first ball left some pins, and how often the spare was then made.
type Leave struct {
	Pins bowling.Leave `json:"pins"`
	Left int           `json:"left"`
	Made int           `json:"made"`
}

// Run plays the games. After each series it calls progress with the number of games played so far.
func (s Simulation) Run(progress simulation.Progress) Result {
	var (
		scores simulation.Sample
		stats  bowling.Stats
		high   bowling.Score
	)
	plan := simulation.Plan{Games: s.Games, GamesPerSeries: s.Series, Seed: s.Seed, Progress: progress}
	simulation.Run(plan, s.playSeries, func(_ int, game bowling.Game) {
		scores.Add(int(game.Score()))
		stats.Add(&game)
		high = max(high, game.Score())
	})

	result := Result{
		Simulation:    s,
		Average:       scores.Mean(),
		StdErr:        scores.StandardError(),
		HighGame:      high,
		FirstBall:     stats.FirstBall(),
		StrikeRate:    stats.Strikes.Share(),
		SpareRate:     stats.Spares.Share(),
		SinglePinRate: stats.SinglePins.Share(),
		SplitRate:     stats.SplitsLeft.Share(),
		Leaves:        []Leave{},
	}
	leaves, _ := stats.Leaves()
	for _, leave := range leaves[:min(len(leaves), maxLeavesReported)] {
		result.Leaves = append(result.Leaves, Leave{Pins: leave.Leave, Left: leave.Left, Made: leave.Spare.Made})
	}
	return result
}

// bowl returns the shot that the bowler takes next in a frame, and the timing of its release.
func (s Simulation) bowl(oil *lane.Oil, frame bowling.Frame, rng *rand.Rand) (lane.Shot, lane.Timing) {
	standing := frame.Rack().Pins
	skill := bowling.Skill(s.Bowler)
	switch s.Bowler {
	case unaimed:
		settings := match.DefaultThrowSettings()
		return settings.OwnShot(standing), lane.OrdinaryTiming(rng)
	case aimed:
		shot := lane.BookShot(standing, false)
		if standing == bowling.FullRack && !s.Stubborn {
			shot.Aim += oil.Correction(shot)
		}
		return shot, lane.OrdinaryTiming(rng)
	case club:
		skill = bowling.League
	}
	return lane.Computer{Skill: skill, Stubborn: s.Stubborn, Frame: frame.Number()}.Bowl(oil, standing, rng)
}

// playSeries bowls one series, starting on fresh oil.
func (s Simulation) playSeries(games []bowling.Game, rng *rand.Rand) {
	oil := &lane.Oil{Pattern: s.Oil}
	for i := range games {
		game := &games[i]
		for !game.Complete() {
			standing := game.Current().Rack().Pins
			shot, timing := s.bowl(oil, game.Current(), rng)
			throw := shot.Throw(s.Oil, timing, rng)
			outcome := oil.Roll(standing, throw, false)
			if err := game.Roll(outcome.Ball); err != nil {
				panic(err) // The lane knocks down only pins that stand, so every ball is legal.
			}
			oil = oil.After(throw)
		}
	}
}
