package battleship_test

import (
	"testing"

	"arcade/battleship"
)

func TestIntel(t *testing.T) {
	type summary struct {
		hits, misses           string
		shots, untried, afloat int
		accuracy               float64
		destroyerSunk          bool
	}
	for targets, want := range map[string]summary{
		"":       {untried: 100, afloat: 5},
		"J10":    {misses: "J10", shots: 1, untried: 99, afloat: 5},
		"J10 A5": {hits: "A5", misses: "J10", shots: 2, untried: 98, afloat: 5, accuracy: 0.5},
		"J10 A5 A1 B5": {
			hits:          "A1 A5 B5",
			misses:        "J10",
			shots:         4,
			untried:       96,
			afloat:        4,
			accuracy:      0.75,
			destroyerSunk: true,
		},
		"A4 B4 C4": {hits: "A4 B4 C4", shots: 3, untried: 97, afloat: 4, accuracy: 1},
	} {
		_, intel := fireAt(rowFleet(), cells(targets))
		got := summary{
			hits:          formatCells(intel.Hits()),
			misses:        formatCells(intel.Misses()),
			shots:         intel.Shots(),
			untried:       intel.Untried().Len(),
			afloat:        intel.Afloat(),
			accuracy:      intel.Accuracy(),
			destroyerSunk: intel.Sunk(battleship.Destroyer),
		}
		if got != want {
			t.Errorf("after %q: %+v, want %+v", targets, got, want)
		}
	}
}

func TestIntelHoldsOnlyWhatWasTold(t *testing.T) {
	other := battleship.Fleet{down(battleship.Cruiser, "A1")}
	_, carrierHit := fireAt(rowFleet(), cells("A1 J10"))
	_, cruiserHit := fireAt(other, cells("A1 J10"))
	if carrierHit != cruiserHit {
		t.Errorf("the same answers gave different intel: %+v and %+v", carrierHit, cruiserHit)
	}
}

func TestNoShipLiesOverAMissInEitherDirection(t *testing.T) {
	intel := battleship.Intel{}.With(missAt("E5"))
	count := 0
	for p, covered := range intel.Placements(battleship.Cruiser) {
		count++
		if covered.Has(cell("E5")) {
			t.Errorf("%s covers the miss", p)
		}
	}
	// In each direction there are 80 places, of which the miss takes 3.
	if want := 2 * (80 - 3); count != want {
		t.Errorf("the Cruiser has %d places, want %d", count, want)
	}
}
