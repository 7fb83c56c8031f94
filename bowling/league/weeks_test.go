package league_test

import (
	"testing"

	"arcade/bowling/league"
)

func TestAPostponedMatchKeepsItsWeekAndATeamHasOneAWeek(t *testing.T) {
	matches := []league.Match{
		matchOf("2026-01-01", "A: a 1", "B: b 1"),
		matchOf("2026-01-08", "A: a 1", "C: c 1"),
		matchOf("2026-01-08", "B: b 1", "D: d 1"),
		matchOf("2026-01-10", "C: c 1", "D: d 1"),
	}
	season := league.NewSeason(leagueWith(nil), matches)
	want(t, "the postponed match's week", season.WeekOf(matches[3]), 1)
	want(t, "the league's week", season.Week(), 2)
	want(t, "the next week", season.NextWeek([2]string{"A", "D"}), 3)

	again := league.Match{Fixture: league.Fixture{Teams: [2]string{"a", "E"}, Week: 2}}
	_, clashes := season.Clash(again)
	want(t, "a clash", clashes, true)
	_, clashes = season.Clash(inWeek(3, again))
	want(t, "a clash in a free week", clashes, false)
	again.Second = true
	_, clashes = season.Clash(again)
	want(t, "a second match's clash", clashes, false)
}

func TestAWeeksDateIsThatOfMostOfItsMatches(t *testing.T) {
	season := seasonOf(
		inWeek(1, matchOf("2026-01-01", "A: a 1", "B: b 1")),
		inWeek(1, matchOf("2026-01-03", "C: c 1", "D: d 1")),
		inWeek(1, matchOf("2026-01-03", "E: e 1", "F: f 1")),
	)
	want(t, "the date", season.DateOf(1), "2026-01-03")
}

func TestTwoWeeksThatAreBowledOnOneDateAreBothReached(t *testing.T) {
	season := seasonOf(
		inWeek(1, matchOf("2026-01-01", "A: a 1", "B: b 1")),
		inWeek(2, matchOf("2026-01-01", "B: b 1", "A: a 1")),
	)
	want(t, "the week reached", season.Week(), 2)
}
