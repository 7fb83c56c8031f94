package league_test

import (
	"testing"
)

func TestASeasonUntilADateIncludesThatDate(t *testing.T) {
	season := seasonOf(
		matchOf("2026-01-01", "Reds: Ann 100"),
		matchOf("2026-01-08", "Reds: Ann 110"),
		matchOf("2026-01-09", "Reds: Ann 300"),
	)
	want(t, "Ann's pins", season.Until("2026-01-08").Standings("").Bowlers[0].Pins, 210)
}
