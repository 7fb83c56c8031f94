package battleship_test

import (
	"math"
	"slices"
	"testing"

	"arcade/battleship"
)

func TestRandomFleetIsLegalAndRepeatable(t *testing.T) {
	for seed := range uint64(500) {
		first, second := randomFleet(newRNG(seed)), randomFleet(newRNG(seed))
		if _, err := newGame(first, second); err != nil || first.Cells().Len() != 17 || !slices.Equal(first, second) {
			t.Fatalf("seed %d gave %v and %v: %v", seed, first, second, err)
		}
	}
}

func TestRandomFleetUsesEveryPlacement(t *testing.T) {
	seen := map[battleship.Placement]bool{}
	rng := newRNG(1)
	for range 5000 {
		for _, p := range randomFleet(rng) {
			seen[p] = true
		}
	}
	if want := 120 + 140 + 160 + 160 + 180; len(seen) != want {
		t.Errorf("saw %d placements, want %d", len(seen), want)
	}
}

// liesAlongEdge reports whether a ship lies wholly in an outer row or column of the largest board.
func liesAlongEdge(p battleship.Placement) bool {
	line := p.Bow.Row()
	if p.Down {
		line = p.Bow.Column()
	}
	return line == 0 || line == battleship.BoardSize-1
}

// A ship along an edge leaves the others more room, so it is in more than its
// share of the legal fleets. Retrying one ship at a time never moves the Carrier,
// which then lies along an edge in just 24 of its 120 placements: 20%.
func TestRandomFleetIsUniform(t *testing.T) {
	const (
		fleets = 40_000
		// Counted over all 30,093,975,536 legal fleets.
		want = 0.23976
	)
	rng := newRNG(1)
	alongEdge := 0
	for range fleets {
		carrier, _ := randomFleet(rng).Find(battleship.Carrier)
		if liesAlongEdge(carrier) {
			alongEdge++
		}
	}
	standardError := math.Sqrt(want * (1 - want) / fleets)
	if got := float64(alongEdge) / fleets; math.Abs(got-want) > 4*standardError {
		t.Errorf("the Carrier lies along an edge in %.4f of fleets, want %.4f", got, want)
	}
}
