package league_test

import (
	"fmt"
	"testing"

	"arcade/bowling"
	"arcade/bowling/league"
)

// singles returns a game between two teams of one, each named after its bowler.
func singles(night, a string, scoreA, handicapA bowling.Score, b string, scoreB bowling.Score) league.Game {
	return league.Game{Night: night, Teams: [2]string{a + "s", b + "s"}, Card: bowling.Card{
		SeriesID: night + a,
		Players:  []bowling.Player{{Name: a, Team: bowling.TeamA}, {Name: b, Team: bowling.TeamB}},
		Results: []bowling.Result{
			{Scratch: scoreA, Handicap: handicapA, Team: bowling.TeamA, Bowled: true},
			{Scratch: scoreB, Team: bowling.TeamB, Bowled: true},
		},
	}}
}

func ExampleStand() {
	standings := league.Stand(league.Usual(), []league.Game{
		singles("1 May", "Ann", 150, 20, "Bo", 160),
		singles("1 May", "Ann", 140, 20, "Bo", 160),
		singles("1 May", "Ann", 130, 20, "Bo", 190),
		singles("8 May", "Cy", 200, 0, "Ann", 100),
	})
	for _, team := range standings.Teams {
		fmt.Println(team.Place, team.Name, team.Won, team.Lost, team.Pins, team.Scratch)
	}
	for _, b := range standings.Bowlers {
		fmt.Println(b.Name, b.Team, b.Average(), b.Handicap, b.HighGame(), b.HighSeries)
	}
	fmt.Println(standings.Nights, len(standings.Latest))
	// Output:
	// 1 Bos 2.5 1.5 510 510
	// 2 Cys 2 0 200 200
	// 3 Anns 1.5 4.5 580 520
	// Cy Cys 200 18 200 0
	// Bo Bos 170 45 190 510
	// Ann Anns 130 81 150 420
	// 2 1
}

func TestATeamWithNoOpponentHasPinsAndNoPoints(t *testing.T) {
	game := singles("1 May", "Ann", 150, 0, "Bo", 0)
	game.Players = game.Players[:1]
	game.Results = game.Results[:1]
	got := league.Stand(league.Usual(), []league.Game{game}).Teams
	if want := (league.Team{Place: 1, Name: "Anns", Pins: 150, Scratch: 150}); len(got) != 1 || got[0] != want {
		t.Errorf("got %+v", got)
	}
}

func TestTeamsLevelOnEverythingShareAPlace(t *testing.T) {
	terms := league.Terms{GamePoints: 2, SeriesPoints: 1}
	got := league.Stand(terms, []league.Game{singles("1 May", "Ann", 150, 10, "Bo", 160)}).Teams
	if got[0].Place != 1 || got[1].Place != 1 || got[0].Won.String() != "1.5" || got[1].Lost.String() != "1.5" {
		t.Errorf("got %+v", got)
	}
}
