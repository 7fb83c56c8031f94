package battleship_test

import (
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"arcade/battleship"
)

func TestWrecks(t *testing.T) {
	// Row 5 reads: water, Destroyer at B5 and C5, Cruiser from D5 to F5, water.
	endToEnd := battleship.Fleet{
		across(battleship.Carrier, "A10"),
		across(battleship.Battleship, "A8"),
		across(battleship.Cruiser, "D5"),
		down(battleship.Submarine, "J1"),
		across(battleship.Destroyer, "B5"),
	}
	cornered := battleship.Fleet{across(battleship.Cruiser, "A1"), across(battleship.Submarine, "D1")}
	tests := []struct {
		name          string
		fleet         battleship.Fleet
		targets, want string
	}{
		{"no shots", endToEnd, "", ""},
		{"hits but no sinking", endToEnd, "B5 D5 E5", ""},
		{"a ship on its own", endToEnd, "J1 J3 J2", "J1 J2 J3"},
		{"a hit elsewhere is left out", endToEnd, "A10 B5 C5", "B5 C5"},
		{"sunk at the end of a line", endToEnd, "D5 C5 B5", "B5 C5"},
		{"sunk between two hits", endToEnd, "B5 D5 C5", "C5"},
		{"a later hit was not part of it", endToEnd, "B5 C5 D5", "B5 C5"},
		{"misses leave no other ship for B5", endToEnd, "B5 D5 C5 A5 B4 B6", "B5 C5"},
		{"the neighbour's sinking settles both", endToEnd, "B5 D5 C5 E5 F5", "B5 C5 D5 E5 F5"},
		{"a Destroyer on A1 and B1 would have sunk", cornered, "A1 B1 D1 E1 A2 B2 C1", "A1 B1 C1"},
		{"side by side", rowFleet(), "A4 B4 A5 B5", "B5"},
		{"side by side and both sunk", rowFleet(), "A4 B4 A5 B5 C4", "A4 B4 C4 A5 B5"},
	}
	for _, test := range tests {
		_, intel := fireAt(test.fleet, cells(test.targets))
		if got := formatCells(intel.Wrecks()); got != test.want {
			t.Errorf("%s: wrecks after %q = %q, want %q", test.name, test.targets, got, test.want)
		}
	}
}

// drawCrowdedFleet packs a fleet into a corner, where ships are sure to touch.
func drawCrowdedFleet(t *rapid.T) battleship.Fleet {
	rng := newRNG(rapid.Uint64().Draw(t, "fleet seed"))
	var fleet battleship.Fleet
	for {
		ship, missing := battleship.Classic.Missing(fleet)
		if !missing {
			return fleet
		}
		bow := battleship.CellAt(rng.IntN(5), rng.IntN(5))
		p := battleship.Placement{Ship: ship, Bow: bow, Down: rng.IntN(2) == 0}
		var err error
		if fleet, err = place(fleet, p); err != nil {
			fleet = nil
		}
	}
}

func sunkCells(fleet battleship.Fleet, intel battleship.Intel) battleship.CellSet {
	afloat := func(p battleship.Placement) bool { return !intel.Sunk(p.Ship) }
	return slices.DeleteFunc(slices.Clone(fleet), afloat).Cells()
}

func TestWrecksAreTrulySunkAndOnlyGrow(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		fleet := drawCrowdedFleet(t)
		rng := newRNG(rapid.Uint64().Draw(t, "shot seed"))
		shots, _ := fireAt(fleet, shuffledBoard(rng))
		var intel battleship.Intel
		var proven battleship.CellSet
		for _, shot := range shots {
			intel = intel.With(shot)
			if shot.Outcome == battleship.Sunk {
				proven = proven.With(shot.Cell)
			}
			wrecks := intel.Wrecks()
			sunk := sunkCells(fleet, intel)
			if !wrecks.Minus(sunk).Empty() || !proven.Minus(wrecks).Empty() {
				t.Fatalf("wrecks %q, want at least %q and at most %q",
					formatCells(wrecks), formatCells(proven), formatCells(sunk))
			}
			proven = wrecks
		}
		if proven != fleet.Cells() {
			t.Fatalf("the end shows wrecks %q, want all of %v", formatCells(proven), fleet)
		}
	})
}

func TestWrecksAgreeWithBruteForce(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		fleet := drawCrowdedFleet(t)
		// Early on, too many fleets fit the answers to list them all.
		fired := rapid.IntRange(65, 95).Draw(t, "shots")
		rng := newRNG(rapid.Uint64().Draw(t, "shot seed"))
		shots, intel := fireAt(fleet, shuffledBoard(rng)[:fired])
		if got, want := intel.Wrecks(), bruteForceWrecks(shots, intel); got != want {
			t.Fatalf("wrecks %q, want %q, for %v under %v", formatCells(got), formatCells(want), fleet, shots)
		}
	})
}

// bruteForceWrecks returns the cells that are sunk in every fleet that would have
// given these answers.
func bruteForceWrecks(shots []battleship.Shot, intel battleship.Intel) battleship.CellSet {
	var choices [battleship.AllShips][]battleship.CellSet
	for _, ship := range battleship.Classic.Ships() {
		for _, p := range everyPlacement(ship) {
			if givesSameAnswers(p, shots) {
				choices[ship] = append(choices[ship], p.Cells())
			}
		}
	}
	wrecks := intel.Hits()
	var extend func(ship battleship.Ship, taken, sunk battleship.CellSet)
	extend = func(ship battleship.Ship, taken, sunk battleship.CellSet) {
		if !battleship.Classic.Has(ship) {
			if intel.Hits().Minus(taken).Empty() {
				wrecks = wrecks.Intersect(sunk)
			}
			return
		}
		for _, choice := range choices[ship] {
			if choice.Overlaps(taken) {
				continue
			}
			if intel.Sunk(ship) {
				extend(ship+1, taken.Union(choice), sunk.Union(choice))
			} else {
				extend(ship+1, taken.Union(choice), sunk)
			}
		}
	}
	extend(0, battleship.CellSet{}, battleship.CellSet{})
	return wrecks
}

// givesSameAnswers replays the shots against one ship, and reports whether their answers allow it to
// lie there.
func givesSameAnswers(p battleship.Placement, shots []battleship.Shot) bool {
	hull := p.Cells()
	unhit := p.Ship.Size()
	for _, shot := range shots {
		named := shot.Outcome == battleship.Sunk && shot.Ship == p.Ship
		if !hull.Has(shot.Cell) {
			if named {
				return false
			}
			continue
		}
		unhit--
		if (unhit == 0 && !named) || (unhit > 0 && shot.Outcome != battleship.Hit) {
			return false
		}
	}
	return true
}

func TestProvedWrecksAndBarrenWaterAreTrueOfTheFleet(t *testing.T) {
	barren := 0
	for seed := range uint64(40) {
		rng := newRNG(seed)
		rules := battleship.Rules{NoTouch: seed%2 == 0}
		fleet := battleship.RandomFleet(rules, rng)
		intel := battleship.NewIntel(rules)
		for _, c := range rng.Perm(battleship.CellCount) {
			intel = intel.With(fleet.Answer(battleship.Cell(c), intel))
			barren += intel.RuledOut().Len()
			if intel.RuledOut().Overlaps(fleet.Cells()) || (!rules.NoTouch && !intel.RuledOut().Empty()) {
				t.Fatalf("seed %d: %v is taken for barren", seed, slices.Collect(intel.RuledOut().All()))
			}
			for _, ship := range fleet {
				wreck, proved := intel.Wreck(ship.Ship)
				sunk := intel.Sunk(ship.Ship)
				provedWrongly := proved && (wreck != ship || !sunk)
				// If ships may not touch, the hits of a sunk ship can belong to no other.
				proofMissed := !proved && sunk && rules.NoTouch
				if provedWrongly || proofMissed {
					t.Fatalf("seed %d: %v is taken for %v (%t)", seed, ship, wreck, proved)
				}
			}
		}
	}
	if barren == 0 {
		t.Error("no cell was ever barren")
	}
}

func TestWreckIsUnprovedWhileItCouldLieTwoWays(t *testing.T) {
	fleet := battleship.Fleet{across(battleship.Cruiser, "D5"), across(battleship.Destroyer, "B5")}
	for targets, want := range map[string]bool{"B5": false, "B5 C5": true, "B5 D5 C5": false, "B5 D5 C5 E5 F5": true} {
		_, intel := fireAt(fleet, cells(targets))
		if wreck, proved := intel.Wreck(battleship.Destroyer); proved != want || (proved && wreck != fleet[1]) {
			t.Errorf("after %s: %v, %t", targets, wreck, proved)
		}
	}
}

func TestCheckAcceptsWhateverARealFleetAnswers(t *testing.T) {
	for seed := range uint64(20) {
		rng := newRNG(seed)
		rules := battleship.Rules{NoTouch: seed%2 == 1}
		shots, _ := fireAt(battleship.RandomFleet(rules, rng), shuffledBoard(rng))
		intel := battleship.NewIntel(rules)
		for _, shot := range shots {
			if err := intel.Check(shot); err != nil {
				t.Fatalf("seed %d: %v", seed, err)
			}
			intel = intel.With(shot)
		}
	}
}

func TestCheckSaysWhyAnAnswerIsImpossible(t *testing.T) {
	tests := []struct {
		before string
		shot   battleship.Shot
		reason string
	}{
		{"J1", missAt("J1"), "already been tried"},
		{"A5 B5", sunkAt("J1", battleship.Destroyer), "sunk already"},
		{"A1", sunkAt("B1", battleship.Cruiser), "needs 3 hits in a line"},
		{"I1 J2", hitAt("J1"), "no ship could take a hit"},
		{"E1 E2 D1 F1", sunkAt("C1", battleship.Carrier), "needs 5 hits"},
		{"A5 A6 A4 A3 A2 A1 B4 C4 B3 C3 B2 C2 D2 B1 C1 D1 E1", missAt("B5"), "a ship must lie on B5"},
	}
	for _, test := range tests {
		_, intel := fireAt(rowFleet(), cells(test.before))
		if err := intel.Check(test.shot); err == nil || !strings.Contains(err.Error(), test.reason) {
			t.Errorf("after %s, %+v: got %v, want %q", test.before, test.shot, err, test.reason)
		}
	}
}
