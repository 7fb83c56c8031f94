package battleship_test

import (
	"errors"
	"math"
	"slices"
	"strings"
	"testing"

	"arcade/battleship"
)

var (
	quick   = battleship.Rules{Variant: battleship.Quick}
	russian = battleship.Rules{Variant: battleship.Russian}
)

func TestEachVariantHasItsBoardAndFleet(t *testing.T) {
	for variant, want := range map[battleship.Variant]struct {
		side  int
		sizes []int
	}{
		battleship.Classic: {10, []int{5, 4, 3, 3, 2}},
		battleship.Quick:   {7, []int{4, 3, 2, 2}},
		battleship.Russian: {10, []int{4, 3, 3, 2, 2, 2, 1, 1, 1, 1}},
	} {
		rules := battleship.Rules{Variant: variant}
		fleet := battleship.RandomFleet(rules, newRNG(1))
		var sizes []int
		for _, p := range fleet {
			sizes = append(sizes, p.Cells().Intersect(variant.Board()).Len())
			var read battleship.Placement
			if err := read.UnmarshalText([]byte(p.String())); err != nil || read != p {
				t.Errorf("%s was read as %s: %v", p, read, err)
			}
		}
		cellCount := battleship.NewIntel(rules).Untried().Len()
		if !slices.Equal(sizes, want.sizes) || cellCount != want.side*want.side || fleet.Check(rules) != nil {
			t.Errorf("%s has the fleet %v on %d cells", variant, fleet, cellCount)
		}
	}
}

func TestASmallBoardEndsWhereItSays(t *testing.T) {
	fleet := battleship.RandomFleet(quick, newRNG(1))
	game, _ := battleship.NewGame(quick, fleet, fleet)
	_, fireErr := game.Fire(cell("H1"))
	_, placeErr := battleship.Fleet{}.With(across(battleship.Battleship, "E1"), quick)
	for _, err := range []error{fireErr, placeErr} {
		if !errors.Is(err, battleship.ErrOffBoard) || err.Error() != "not on the board, which runs from A1 to G7" {
			t.Errorf("got %v", err)
		}
	}
}

func TestRussianShipsNeverTouchAndAHitShootsAgain(t *testing.T) {
	skiffOnly := battleship.Fleet{across(battleship.Skiff, "A1")}
	if _, err := skiffOnly.With(across(battleship.Launch, "B2"), russian); err == nil {
		t.Error("two ships touch at a corner")
	}
	fleet := battleship.RandomFleet(russian, newRNG(1))
	game, _ := battleship.NewGame(russian, fleet, fleet)
	for c := range fleet.Cells().All() {
		if turn, err := game.Fire(c); err != nil || turn.Side != battleship.First {
			t.Fatalf("at %s: %v, %v", c, turn, err)
		}
	}
	if _, over := game.Winner(); !over {
		t.Error("twenty hits did not win")
	}
}

func TestNobodyFiresBackInAHunt(t *testing.T) {
	game, err := battleship.NewHunt(battleship.Rules{}, rowFleet())
	if err != nil {
		t.Fatal(err)
	}
	for _, c := range append(cells("J10 J9"), slices.Collect(rowFleet().Cells().All())...) {
		if turn, err := game.Fire(c); err != nil || turn.Side != battleship.First {
			t.Fatalf("at %s: %v, %v", c, turn, err)
		}
	}
	winner, over := game.Winner()
	if !over || winner != battleship.First || game.AfterTurns(3).ToMove() != battleship.First {
		t.Errorf("the winner is %v, %v", winner, over)
	}
}

// Drawing each ship where the earlier ones leave room never moves the Battleship, which
// then lies along an edge in just 28 of its 140 placements. Weighing each such fleet by
// the choices that it had gives the share among all fleets, without using RandomFleet.
func TestRandomRussianFleetsAreUniform(t *testing.T) {
	const drawn, weighed = 1000, 4000
	rng := newRNG(1)
	var got float64
	for range drawn {
		if fleet := battleship.RandomFleet(russian, rng); liesAlongEdge(fleet[0]) {
			got += 1.0 / drawn
		}
	}
	var edgeWeight, totalWeight float64
	for range weighed {
		var fleet battleship.Fleet
		var taken battleship.CellSet
		weight := 1.0
		for _, ship := range battleship.Russian.Ships() {
			var free []battleship.Placement
			for p, cells := range battleship.NewIntel(russian).Placements(ship) {
				if !cells.Overlaps(taken) {
					free = append(free, p)
				}
			}
			chosen := free[rng.IntN(len(free))]
			fleet = append(fleet, chosen)
			weight *= float64(len(free))
			taken = taken.Union(russian.Keepout(chosen))
		}
		totalWeight += weight
		if liesAlongEdge(fleet[0]) {
			edgeWeight += weight
		}
	}
	want := edgeWeight / totalWeight
	if want < 0.35 || math.Abs(got-want) > 0.06 {
		t.Errorf("the Battleship lies along an edge in %.3f of fleets, want %.3f", got, want)
	}
}

func TestOnlyRussianShipsOfOneSizeShareAClass(t *testing.T) {
	classes := func(v battleship.Variant) string {
		var names []string
		for _, ship := range v.Ships() {
			names = append(names, v.Class(ship).String())
		}
		return strings.Join(slices.Compact(names), " ")
	}
	if got := classes(battleship.Russian); got != "Battleship Cruiser Destroyer Gunboat" {
		t.Errorf("the Russian classes are %s", got)
	}
	if got := classes(battleship.Classic); got != "Carrier Battleship Cruiser Submarine Destroyer" {
		t.Errorf("the classic classes are %s", got)
	}
}

func TestTheNearestCellIsOnTheVariantsBoard(t *testing.T) {
	for from, want := range map[string]string{"C4": "C4", "G7": "G7", "H2": "G2", "B8": "B7", "J10": "G7"} {
		if got := battleship.Quick.Nearest(cell(from)); got != cell(want) {
			t.Errorf("the nearest to %s is %s, want %s", from, got, want)
		}
	}
}

func TestAShipIsMovedJustFarEnoughToBeOnTheBoard(t *testing.T) {
	for from, want := range map[battleship.Placement]battleship.Placement{
		across(battleship.Cruiser, "E7"):  across(battleship.Cruiser, "E7"),
		across(battleship.Cruiser, "J10"): across(battleship.Cruiser, "E7"),
		down(battleship.Cruiser, "J10"):   down(battleship.Cruiser, "G5"),
	} {
		if got := battleship.Quick.Clamp(from); got != want {
			t.Errorf("%s became %s, want %s", from, got, want)
		}
	}
}

func TestTheVariantAfterTheLastHasNoNameAndIsNotWritten(t *testing.T) {
	unknown := battleship.Variant(len(battleship.Variants()))
	if _, err := unknown.MarshalText(); err == nil || unknown.String() != "variant 3" {
		t.Errorf("%q is written with the error %v", unknown, err)
	}
}
