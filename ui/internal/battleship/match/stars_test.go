package match_test

import (
	"testing"

	"arcade/battleship"
	"arcade/ui/internal/battleship/match"
)

func TestStarsAtSeaGoByTheShipsAfloatAndTheFleet(t *testing.T) {
	russian := match.Setup{Options: match.Options{Variant: battleship.Russian}}
	for _, c := range []struct {
		game match.Summary
		want string
	}{
		{match.Summary{Afloat: 2}, "★☆☆"},
		{match.Summary{Afloat: 3}, "★★☆"},
		{match.Summary{Setup: russian, Afloat: 4}, "★☆★"},
		{match.Summary{Setup: russian, Afloat: 5}, "★★★"},
		{match.Summary{Afloat: 5, Assisted: true}, "☆☆☆"},
		{match.Summary{Afloat: 5, Winner: battleship.Second}, "☆☆☆"},
		{match.Summary{Afloat: 5, Setup: match.Setup{TwoPlayers: true}}, "☆☆☆"},
		{match.Summary{Afloat: 5, Setup: match.Setup{Daily: "2026-12-31"}}, "☆☆☆"},
	} {
		if got := match.ProgressOf([]match.Summary{c.game})[0].Stars.String(); got != c.want {
			t.Errorf("%+v wins %s", c.game, got)
		}
	}
}
