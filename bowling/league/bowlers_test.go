package league_test

import (
	"fmt"
	"slices"
	"testing"

	"arcade/bowling/league"
)

func TestABowlersLineHasTheirTeamTheirSeasonAndTheirLatestWeek(t *testing.T) {
	l := leagueWith(nil)
	l.SetTeam("", league.Team{Name: "Reds", Roster: []string{"Ann", "Vacant"}})
	season := league.NewSeason(l, []league.Match{
		matchOf("2026-01-01", "Reds: Ann 200 210, Sub 150 151"),
		matchOf("2026-01-08", "Reds: Ann 190 181, Vacant a a"),
	})
	bowlers := season.Standings("").Bowlers
	if len(bowlers) != 2 {
		t.Fatalf("the bowlers are %+v", bowlers)
	}
	ann, sub := bowlers[0], bowlers[1]
	want(t, "Ann's games, pins and average", fmt.Sprint(ann.Games, ann.Pins, ann.Average), "4 781 195")
	want(t, "Ann's highs", fmt.Sprint(ann.HighGame, ann.HighSeries), "210 410")
	want(t, "Ann's being a substitute", ann.Substitute, false)
	latest := []league.Game{{Score: 190, Played: true}, {Score: 181, Played: true}}
	if !slices.Equal(ann.Latest, latest) {
		t.Errorf("Ann's latest games are %+v", ann.Latest)
	}
	want(t, "Sub's team", sub.Team, "Reds")
	want(t, "Sub's being a substitute", sub.Substitute, true)
	want(t, "Sub's games of the latest week", len(sub.Latest), 0)
}

func TestAWeeksSheetHasTheHandicapsOfTheWeekAfter(t *testing.T) {
	l := leagueWith(nil)
	l.SetTermFrom(3, league.Percent, 50)
	season := league.NewSeason(l, []league.Match{
		inWeek(1, matchOf("2026-01-01", "Reds: Ann 100 100 100")),
		inWeek(2, matchOf("2026-01-08", "Reds: Ann 200 200 200")),
	})
	want(t, "90% of 220 less 100", season.StandingsAfter(1, "").Bowlers[0].Next.Handicap, 108)
	want(t, "50% of 220 less 150", season.StandingsAfter(2, "").Bowlers[0].Next.Handicap, 35)
}

func TestTheLatestSheetsHandicapsCountAMatchThatWasMadeUpSince(t *testing.T) {
	season := seasonOf(
		inWeek(2, matchOf("2026-01-08", "Reds: Ann 100 100 100")),
		inWeek(1, matchOf("2026-01-01", "Blues: Bo 50")),
		inWeek(1, matchOf("2026-01-12", "Reds: Ann 200 200 200")),
	)
	want(t, "Ann's next average", season.Standings("").Bowlers[0].Next.Average, 150)
}
