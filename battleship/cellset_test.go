package battleship_test

import (
	"slices"
	"testing"

	"pgregory.net/rapid"

	"arcade/battleship"
)

func TestCellSetAgreesWithAList(t *testing.T) {
	board := slices.Collect(battleship.Intel{}.Untried().All())
	lists := rapid.SliceOf(rapid.SampledFrom(board))
	rapid.Check(t, func(t *rapid.T) {
		a, b := lists.Draw(t, "a"), lists.Draw(t, "b")
		var union, both, onlyA []battleship.Cell
		for _, c := range board {
			inA, inB := slices.Contains(a, c), slices.Contains(b, c)
			if inA || inB {
				union = append(union, c)
			}
			if inA && inB {
				both = append(both, c)
			}
			if inA && !inB {
				onlyA = append(onlyA, c)
			}
		}
		setA, setB := battleship.SetOf(a...), battleship.SetOf(b...)
		checkSet(t, "union", setA.Union(setB), union)
		checkSet(t, "intersection", setA.Intersect(setB), both)
		checkSet(t, "difference", setA.Minus(setB), onlyA)
		if got := setA.Overlaps(setB); got != (len(both) > 0) {
			t.Fatalf("Overlaps() = %t with %v in common", got, both)
		}
	})
}

func checkSet(t *rapid.T, name string, set battleship.CellSet, want []battleship.Cell) {
	got := slices.Collect(set.All())
	if !slices.Equal(got, want) || set.Len() != len(want) || set.Empty() != (len(want) == 0) {
		t.Fatalf("%s = %v (length %d, empty %t), want %v", name, got, set.Len(), set.Empty(), want)
	}
	for c := range battleship.Cell(battleship.CellCount) {
		if set.Has(c) != slices.Contains(want, c) {
			t.Fatalf("%s %v: Has(%s) = %t", name, want, c, set.Has(c))
		}
	}
}

func TestCellSetSpansBothOfItsWords(t *testing.T) {
	set := battleship.SetOf(99, 64, 63, 0)
	if got, want := formatCells(set), "A1 D7 E7 J10"; got != want {
		t.Errorf("cells = %s, want %s", got, want)
	}
	if got := set.Minus(battleship.SetOf(0, 63)).First(); got != 64 {
		t.Errorf("First() = %d, want 64", got)
	}
}
