package ai_test

import (
	"math/rand/v2"
	"testing"

	"arcade/battleship"
	"arcade/battleship/ai"
)

// shotsToFind returns how many shots a level needs on average to hit the Destroyer, which is the
// last ship left. The result is exact, since every answer until that hit is a miss.
func shotsToFind(intel battleship.Intel, level ai.Level, rng *rand.Rand) float64 {
	placesLeft := func() (places float64) {
		for _, cells := range intel.Placements(battleship.Destroyer) {
			if !cells.Overlaps(intel.Hits()) {
				places++
			}
		}
		return places
	}
	var shots float64
	placesAtStart := placesLeft()
	for placesLeft() > 0 {
		shots += placesLeft() / placesAtStart
		target := ai.Computer{Level: level}.Shoot(intel, 1, rng)[0]
		intel = intel.With(battleship.Shot{Cell: target, Outcome: battleship.Miss})
	}
	return shots
}

// For one ship, Hard fires at the likeliest cell.
func TestAdmiralsSearchBeatsFiringAtTheLikeliestCell(t *testing.T) {
	const positions = 30
	var planned, greedy float64
	for seed := range uint64(positions) {
		rng := newRNG(seed)
		fleet := battleship.RandomFleet(classic, rng)
		var intel battleship.Intel
		for c := range fleet.Without(battleship.Destroyer).Cells().All() {
			intel = intel.With(fleet.Answer(c, intel))
		}
		planned += shotsToFind(intel, ai.Admiral, rng) / positions
		greedy += shotsToFind(intel, ai.Hard, rng) / positions
	}
	if planned > greedy-0.4 {
		t.Errorf("Admiral needs %.2f shots, and the likeliest cell each time %.2f", planned, greedy)
	}
}
