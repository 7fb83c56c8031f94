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
