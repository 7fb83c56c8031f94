package league_test

import (
	"fmt"

	"arcade/bowling"
	"arcade/bowling/league"
)

// Ann's handicap comes from her entering average, and Bo is absent.
func ExampleSeason_Standings() {
	derived := bowling.Derived{Handicap: true, Blind: true}
	game := bowling.Card{
		Players: []bowling.Player{
			{Name: "Ann", Team: bowling.TeamA, Derived: derived},
			{Name: "Bo", Team: bowling.TeamB, Blind: 1, Derived: derived},
		},
		Results: []bowling.Result{{Scratch: 160, Bowled: true}, {Bowled: true}},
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
