package league_test

import (
	"fmt"
	"testing"

	"arcade/bowling"
	"arcade/bowling/league"
)

func TestAFixtureNeedsAPossibleWeekAndAReasonForPointsByHand(t *testing.T) {
	points := [2]league.Points{2, 6}
	for fixture, wanted := range map[league.Fixture]error{
		{}:                         nil,
		{Week: league.MaxWeek}:     nil,
		{Week: -1}:                 league.ErrWeek,
		{Week: league.MaxWeek + 1}: league.ErrWeek,

		{Ruling: league.Ruling{Points: points, Reason: "late"}}: nil,
		{Ruling: league.Ruling{Points: points}}:                 league.ErrNoReason,
	} {
		want(t, fmt.Sprintf("the error of %+v", fixture), fixture.Check(), wanted)
	}
}

func TestEachSideHasItsTeamsName(t *testing.T) {
	fixture := league.Fixture{Teams: [2]string{"Reds", "Blues"}}
	for side, name := range map[bowling.Team]string{bowling.TeamA: "Reds", bowling.TeamB: "Blues", bowling.NoTeam: ""} {
		want(t, fmt.Sprintf("side %q", side), fixture.TeamName(side), name)
	}
}
