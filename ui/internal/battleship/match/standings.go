package match

import (
	"cmp"
	"maps"
	"slices"
	"strings"
)

// standingKey is what the games of one standing have in common.
type standingKey struct {
	Setup
	player, opponent string
}

func (s Summary) standingKey() standingKey {
	switch {
	case s.Friend:
		return standingKey{Setup: Setup{Friend: true}, opponent: strings.ToLower(s.Opponent)}
	case s.Daily != "":
		return standingKey{Setup: Setup{Daily: "any"}}
	case s.TwoPlayers:
		return standingKey{Setup{TwoPlayers: true}, strings.ToLower(s.Player), strings.ToLower(s.Opponent)}
	default:
		return standingKey{Setup: s.Setup}
	}
}

// Standing is the player's results against one level under one set of rules, or against
// one person under any. An assisted game counts as a win or a loss, and toward nothing else.
type Standing struct {
	Setup
	Player, Opponent   string
	Wins, Losses       int
	Streak, BestStreak int
	// Games are indices into those given. Shots are those of each fleet sunk. All are oldest first.
	Games, Shots []int
	Skills       []Skill
}

// Standings sums up finished games, which are given oldest first. The result has the daily
// sea first, then the levels, and then people by name.
func Standings(games []Summary) []Standing {
	standings := map[standingKey]Standing{}
	for i, game := range games {
		if s := standings[game.standingKey()]; !game.StandIn {
			s.add(i, game)
			standings[game.standingKey()] = s
		}
	}
	return slices.SortedFunc(maps.Values(standings), func(a, b Standing) int {
		return cmp.Or(cmp.Compare(b.Daily, a.Daily), cmp.Compare(a.Opponent, b.Opponent), cmp.Compare(a.Player, b.Player), cmp.Compare(a.Level, b.Level),
			cmp.Compare(a.Options.Variant, b.Options.Variant), cmp.Compare(a.Rules().String(), b.Rules().String()))
	})
}

func (s *Standing) add(index int, game Summary) {
	s.Setup, s.Player, s.Opponent, s.Games = game.Setup, game.Player, game.Opponent, append(s.Games, index)
	if !game.Assisted && game.Skill() > 0 {
		s.Skills = append(s.Skills, game.Skill())
	}
	switch {
	case !game.Won():
		s.Losses, s.Streak = s.Losses+1, 0
	case game.Assisted:
		s.Wins++
	default:
		s.Wins, s.Streak = s.Wins+1, s.Streak+1
		s.BestStreak = max(s.BestStreak, s.Streak)
		if !game.Resigned {
			s.Shots = append(s.Shots, game.Shots)
		}
	}
}

// FewestShots is 0 until a fleet has been sunk unassisted.
func (s *Standing) FewestShots() int {
	if len(s.Shots) == 0 {
		return 0
	}
	return slices.Min(s.Shots)
}

// trendLength is how many of the latest figures are set against as many before them.
const trendLength = 5

// Trend returns the mean of some figures, and how far the latest are above those before.
func Trend[N int | Skill](figures []N) (mean, rise float64) {
	meanOf := func(figures []N) (sum float64) {
		for _, figure := range figures {
			sum += float64(figure)
		}
		return sum / float64(max(len(figures), 1))
	}
	n := min(trendLength, len(figures)/2)
	split := len(figures) - n
	return meanOf(figures), meanOf(figures[split:]) - meanOf(figures[split-n:split])
}
