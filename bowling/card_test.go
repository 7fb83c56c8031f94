package bowling_test

import (
	"fmt"
	"testing"

	"arcade/bowling"
)

func TestTheLeadersHaveTheBestTotalAndNeitherLeftNorWereAbsent(t *testing.T) {
	card := bowling.Card{
		Players: []bowling.Player{{Blind: 250}},
		Results: []bowling.Result{
			{Scratch: 250}, {Scratch: 100}, {Scratch: 180}, {Scratch: 200, Retired: true},
			{Scratch: 150, Handicap: 30}, {Scratch: 179},
		},
	}
	want(t, "the list of leaders", fmt.Sprint(card.Leaders()), "[2 4]")
}

func TestTheTeamWithMorePinsWithHandicapLeads(t *testing.T) {
	for handicap, wanted := range map[bowling.Score]bowling.TeamResult{
		19: {Leader: bowling.TeamA, High: 170, Low: 169},
		20: {Leader: bowling.NoTeam, High: 170, Low: 170},
		21: {Leader: bowling.TeamB, High: 171, Low: 170},
	} {
		card := bowling.Card{Results: []bowling.Result{
			{Team: bowling.TeamA, Scratch: 170}, {Team: bowling.TeamB, Scratch: 150, Handicap: handicap},
		}}
		got, _ := card.TeamResult()
		want(t, fmt.Sprint("the result with a handicap of ", handicap), got, wanted)
	}
}

func TestAFrameIsLeftUntilItsFirstBall(t *testing.T) {
	for balls, left := range map[string]bowling.FrameNumber{"": 10, "7": 9, "7 2": 9, "10 10 3": 7, perfectGame: 0} {
		got := sessionOf(t, 1, balls).Card().Results[0].FramesLeft
		want(t, fmt.Sprintf("the count of frames left after %q", balls), got, left)
	}
}
