package league_test

import (
	"fmt"
	"strings"
	"testing"

	"arcade/bowling"
)

func TestEachBowlerAndEachVacancyHasOneLineForTheNight(t *testing.T) {
	m := matchOf("2026-01-01", "Reds: Ann 150 160, Vacant a a, Vacant a a", "Blues: Bo 140 -, Sub - 170")
	m.Games[0].Players[3] = bowling.Player{Name: "Bo", Team: bowling.TeamB, Handicap: 7}
	var got []string
	for _, line := range seasonOf().Score(m).Lines {
		got = append(got, fmt.Sprintf("%s %s, average %d, handicap %d: %d %d",
			line.Team, line.Name, line.Average, line.Handicap, line.Games[0].Score, line.Games[1].Score))
	}
	want(t, "the sheet", strings.Join(got, "\n"), `A Ann, average 155, handicap 58: 150 160
A Vacant, average 120, handicap 90: 120 120
A Vacant, average 120, handicap 90: 120 120
B Bo, average 0, handicap 7: 140 0
B Sub, average 170, handicap 45: 0 170`)
}
