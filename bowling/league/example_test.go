package league_test

import (
	"fmt"

	"arcade/bowling"
	"arcade/bowling/league"
)

// Both handicaps come from the entering averages.
func ExampleSeason_Standings() {
	game := bowling.Card{
		Players: []bowling.Player{
			{Name: "Ann", Team: bowling.TeamA, Derived: bowling.Derived{Handicap: true}},
			{Name: "Bo", Team: bowling.TeamB, Derived: bowling.Derived{Handicap: true}},
		},
		Results: []bowling.Result{{Scratch: 160, Bowled: true}, {Scratch: 190, Bowled: true}},
	}
	match := league.Match{
		ID:      "first",
		Date:    "2026-09-01",
		Fixture: league.Fixture{Teams: [2]string{"Reds", "Blues"}},
		Games:   []bowling.Card{game},
	}
	tuesday := league.League{Name: "Tuesday", Entering: map[string]bowling.Score{"Ann": 150, "Bo": 200}}

	for _, team := range league.NewSeason(tuesday, []league.Match{match}).Standings("").Teams {
		fmt.Println(team.Name, team.Won, team.Pins)
	}
	// Output:
	// Reds 2 223
	// Blues 0 208
}
