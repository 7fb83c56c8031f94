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
		return standingKey{
			Setup:    Setup{TwoPlayers: true},
			player:   strings.ToLower(s.Player),
			opponent: strings.ToLower(s.Opponent),
		}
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
	// Games holds the standing's games, oldest first, as indices into the slice given to [Standings].
	Games []int
	// Shots holds the number of shots in each unassisted win that sank the fleet, oldest first.
	Shots []int
	// Skills holds the player's skill in each unassisted game that has been graded, oldest first.
	Skills []Skill
}

// Standings sums up finished games, which are given oldest first. The result has the daily
// sea first, then the levels, and then people by name. A game that the computer took over from a
// friend is left out, and so is an extra sea.
func Standings(games []Summary) []Standing {
	return slices.SortedFunc(maps.Values(standingsByKey(games)), compareStandings)
}

func standingsByKey(games []Summary) map[standingKey]Standing {
	standings := map[standingKey]Standing{}
	for i, game := range WithSecondTries(games) {
		if game.StandIn || game.Extra {
			continue
		}
		key := game.standingKey()
		standing := standings[key]
		standing.add(i, game)
		standings[key] = standing
	}
	return standings
}

func compareStandings(a, b Standing) int {
	return cmp.Or(
		cmp.Compare(b.Daily, a.Daily), // Reversed, so that a date sorts before "".
		cmp.Compare(a.Opponent, b.Opponent),
		cmp.Compare(a.Player, b.Player),
		cmp.Compare(a.Level, b.Level),
		cmp.Compare(a.Options.Variant, b.Options.Variant),
		cmp.Compare(a.Rules().String(), b.Rules().String()),
	)
}

// add counts a game toward the standing, which takes its set-up and names from the latest game added.
func (s *Standing) add(index int, game Summary) {
	s.Setup = game.Setup
	s.Player = game.Player
	s.Opponent = game.Opponent
	s.Games = append(s.Games, index)
	if !game.Assisted && game.Skill() > 0 {
		s.Skills = append(s.Skills, game.Skill())
	}
	switch {
	case !game.Won():
		s.Losses++
		s.Streak = 0
	case game.Assisted:
		s.Wins++
	default:
		s.Wins++
		s.Streak++
		s.BestStreak = max(s.BestStreak, s.Streak)
		if !game.Resigned && game.Difficulty == 0 { // A puzzle is scored by its misses.
			s.Shots = append(s.Shots, game.Shots)
		}
	}
}

// FewestShots returns the fewest shots in which the player has sunk a fleet unassisted, or 0 if never.
func (s *Standing) FewestShots() int {
	if len(s.Shots) == 0 {
		return 0
	}
	return slices.Min(s.Shots)
}

// trendLength is the most figures in each of the two groups that [Trend] compares.
const trendLength = 5

// Trend returns the mean of some figures, which are given oldest first. rise is how far the mean of
// the latest few is above the mean of as many before them.
func Trend[N int | Skill](figures []N) (mean, rise float64) {
	n := min(trendLength, len(figures)/2)
	split := len(figures) - n
	latest := figures[split:]
	previous := figures[split-n : split]
	return meanOf(figures), meanOf(latest) - meanOf(previous)
}

// meanOf returns 0 if there are no figures.
func meanOf[N int | Skill](figures []N) float64 {
	if len(figures) == 0 {
		return 0
	}
	sum := 0.0
	for _, figure := range figures {
		sum += float64(figure)
	}
	return sum / float64(len(figures))
}
