package league_test

import (
	"fmt"
	"testing"

	"arcade/bowling"
	"arcade/bowling/league"
)

func TestANewHalfRestartsPointsAndNothingElse(t *testing.T) {
	season := league.NewSeason(leagueWith(map[string]bowling.Score{"Ann": 150, "Bo": 150}), []league.Match{
		matchOf("2026-01-01", "Reds: Ann 250 150 200", "Blues: Bo 100 100 100"),
		matchOf("2026-01-08", "Reds: Ann 100 100 100", "Blues: Bo 130 130 130"),
	})
	half := season.Standings("2026-01-08")
	want(t, "the week", half.Week, 2)
	want(t, "the leader", half.Teams[0], league.TeamStanding{Place: 1, Name: "Blues", Won: 8, Pins: 714, Scratch: 390})
	want(t, "Ann's average", half.Bowlers[0].Average, 150)
	want(t, "the high game", half.BowlerHighs.Game[0], league.High{Name: "Ann", Score: 250, Week: 1})
}

func TestAWeeksSheetCountsItsWeeksAndListsWhatWasMadeUp(t *testing.T) {
	win := func(week int, date league.Date, a, b string) league.Match {
		return inWeek(week, matchOf(date, a+": "+a+" 200", b+": "+b+" 100"))
	}
	season := league.NewSeason(leagueWith(nil), []league.Match{
		win(1, "2026-01-01", "A", "B"),
		win(1, "2026-01-10", "C", "D"),
		win(2, "2026-01-08", "A", "C"),
		win(2, "2026-01-08", "B", "D"),
		win(3, "2026-01-15", "A", "D"),
		win(4, "2026-01-14", "B", "C"),
	})
	want(t, "the week reached", season.Week(), 3)
	for week, sheet := range map[int]string{
		1: "2026-01-01: 4 games, AB CD", 2: "2026-01-08: 8 games, AC BD CD", 3: "2026-01-15: 10 games, CD AD",
		4: "2026-01-14: 12 games, BC",
	} {
		standings := season.StandingsAfter(week, "")
		games, listed := 0, ""
		for _, b := range standings.Bowlers {
			games += b.Games
		}
		for _, o := range standings.Latest {
			listed += " " + o.Teams[0] + o.Teams[1]
		}
		want(t, fmt.Sprint("sheet ", week), fmt.Sprintf("%s: %d games,%s", standings.Date, games, listed), sheet)
	}
	want(t, "week 2's date", season.UsualDate(2), "2026-01-08")
	want(t, "week 5's date", season.UsualDate(5), "2026-01-29")
}

func TestAPercentageHasOneDecimalPlaceAndRoundsAHalfUp(t *testing.T) {
	for team, percent := range map[league.TeamStanding]float64{
		{}: 0, {Won: 8}: 100, {Won: 2, Lost: 4}: 33.3, {Won: 1, Lost: 15}: 6.3,
	} {
		want(t, fmt.Sprintf("%s won and %s lost", team.Won, team.Lost), team.Percent(), percent)
	}
}

func TestTeamsAreInOrderOfPointsAndThenOfPinsWithHandicap(t *testing.T) {
	l := leagueWith(map[string]bowling.Score{"a": 220, "b": 220, "c": 120, "d": 220, "e": 220, "f": 220})
	season := league.NewSeason(l, []league.Match{
		matchOf("2026-01-01", "A: a 200", "B: b 190"),
		matchOf("2026-01-01", "C: c 120", "D: d 190"),
		matchOf("2026-01-01", "E: e 100", "F: f 90"),
	})
	var places []string
	for _, team := range season.Standings("").Teams {
		places = append(places, fmt.Sprint(team.Place, team.Name))
	}
	want(t, "the order", fmt.Sprint(places), "[1C 2A 3E 4B 4D 6F]")
}
