package league_test

import (
	"fmt"
	"testing"

	"arcade/bowling/league"
)

func TestASubstituteTakesNobodysPlaceOnARoster(t *testing.T) {
	season := league.NewSeason(leagueWith(nil), []league.Match{
		matchOf("2026-01-01", "Reds: Ann 1 1, Bo 1 1, Vacant a a", "Blues: Cy 1 1, Vacant a a"),
		matchOf("2026-01-08", "Reds: Ann 1 1, Bo 1 -, Sub - 1, Vacant a a"),
		matchOf("2026-01-15", "Reds: Sub 1 1, Bo 1 1, Vacant a a"),
	})
	want(t, "the teams", fmt.Sprint(season.League.Teams),
		"[{Blues [] [Cy Vacant] true} {Reds [] [Ann Bo Vacant] true}]")
	want(t, "Sub's standing in", season.League.IsSubstitute("Sub", "Reds"), true)
	want(t, "Ann's standing in", season.League.IsSubstitute("ann", "Reds"), false)
	want(t, "Ann's standing in elsewhere", season.League.IsSubstitute("Ann", "Greens"), true)
}

func TestARosterGoesByMatchesBegunAndThenByGames(t *testing.T) {
	for roster, nights := range map[string][]string{
		"[Ann]": {"Reds: Ann 1 - -, Sub - 1 1"},
		"[Bo]":  {"Reds: Ann 1", "Reds: Bo 1 1"},
		"[Cy]":  {"Reds: Ann 1 1 1", "Reds: Cy 1", "Reds: Cy 1"},

		"[Vacant Ann Vacant]": {"Reds: Vacant a, Ann 1, Vacancy a"},
	} {
		var matches []league.Match
		for i, night := range nights {
			matches = append(matches, matchOf(league.Date("2026-01-01").AddDays(7*i), night))
		}
		teams := seasonOf(matches...).League.Teams
		want(t, fmt.Sprint("the roster after ", nights), fmt.Sprint(teams[0].Roster), roster)
	}
}

func TestATypedRosterStandsAndItsRegularsJoinNoOther(t *testing.T) {
	l := leagueWith(nil)
	l.SetTeam("", league.Team{Name: "Reds", Roster: []string{"Ann"}})
	season := league.NewSeason(l, []league.Match{matchOf("2026-01-01", "Reds: Bo 1", "Blues: Ann 1, Cy 1")})
	want(t, "the teams", fmt.Sprint(season.League.Teams), "[{Reds [] [Ann] false} {Blues [] [Cy] true}]")
}
