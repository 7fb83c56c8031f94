package league_test

import (
	"fmt"
	"testing"
)

func TestASeriesIsTheBestThreeGamesInARowAndAtLeastTwo(t *testing.T) {
	season := seasonOf(matchOf("2026-01-01", "Reds: Ann 100 200 190 180, Bo 150 160, Cy 300"))
	want(t, "the high series", fmt.Sprint(season.Standings("").BowlerHighs.Series), "[{Ann 570 1} {Bo 310 1}]")
}
