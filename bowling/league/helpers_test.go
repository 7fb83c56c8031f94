package league_test

import (
	"fmt"
	"strconv"
	"strings"
	"testing"

	"arcade/bowling"
	"arcade/bowling/league"
)

// matchOf builds a match from teams written as "Reds: Ann 150 160, Bo a a". A game is a score, "a"
// for an absence, or "-" if the bowler is not in it. Every handicap and blind is left to the league.
func matchOf(date league.Date, teams ...string) league.Match {
	m := league.Match{ID: fmt.Sprint(date, teams), Date: date}
	for i, team := range teams {
		name, lines, _ := strings.Cut(team, ":")
		m.Teams[i] = name
		for line := range strings.SplitSeq(lines, ",") {
			words := strings.Fields(line)
			for n := 1; n < len(words); n++ {
				if len(m.Games) < n {
					m.Games = append(m.Games, bowling.Card{})
				}
				addLine(&m.Games[n-1], league.Sides()[i], words[0], words[n])
			}
		}
	}
	return m
}

func addLine(game *bowling.Card, team bowling.Team, name, cell string) {
	if cell == "-" {
		return
	}
	score, err := strconv.Atoi(cell)
	player := bowling.Player{Name: name, Team: team, Derived: bowling.Derived{Handicap: true, Blind: err != nil}}
	game.Players = append(game.Players, player)
	game.Results = append(game.Results, bowling.Result{Scratch: bowling.Score(score), Team: team, Bowled: true})
}

func leagueWith(entering map[string]bowling.Score) league.League {
	return league.League{Name: "L", Entering: entering}
}

func pointsOf(o league.Outcome) string {
	return fmt.Sprintf("%s-%s %s-%s", o.Sides[0].Won, o.Sides[0].Lost, o.Sides[1].Won, o.Sides[1].Lost)
}

func want[T comparable](t *testing.T, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s is %v, want %v", what, got, want)
	}
}

// inWeek returns a match with its week given, and not left to its date.
func inWeek(week int, m league.Match) league.Match {
	m.Week = week
	return m
}

func seasonOf(matches ...league.Match) *league.Season {
	return league.NewSeason(leagueWith(nil), matches)
}
