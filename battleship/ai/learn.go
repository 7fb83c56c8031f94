package ai

import (
	"cmp"
	"slices"
	"sync"

	"arcade/battleship"
)

// HistoryLength is how many of the latest fleets Admiral learns from.
const HistoryLength = 20

// opponentModel is what the opponent's past fleets say about its next fleet.
type opponentModel struct {
	variant battleship.Variant
	// prior holds a weight for each placement, higher where the opponent is likelier to put the
	// ship. Every weight is 1 for an opponent with no habits.
	prior placementTable[float64]
	// spacing is how far apart the opponent keeps its ships.
	spacing spacing
	// tooCloseWeight multiplies the weight of a ship that is closer to another than spacing allows.
	tooCloseWeight float64
	// detected holds the habits that are sure enough to tell the player about, the most certain first.
	detected []detectedHabit
}

// neutralModel returns the model of an opponent with no habits, which serves for every variant.
// Callers must not change it.
var neutralModel = sync.OnceValue(func() *opponentModel {
	m := &opponentModel{tooCloseWeight: 1}
	for _, v := range battleship.Variants() {
		for p := range placementsIn(v) {
			*m.prior.at(p) = 1
		}
	}
	return m
})

// learn returns the model of an opponent who has used the given fleets of a variant, oldest first.
func learn(v battleship.Variant, history []battleship.Fleet) *opponentModel {
	m := *neutralModel()
	m.variant = v
	for _, t := range traitsOf(v) {
		m.learnTrait(history, t)
	}
	m.learnReuse(history)
	m.learnSpacing(history)
	slices.SortStableFunc(m.detected, func(a, b detectedHabit) int { return cmp.Compare(b.confidence, a.confidence) })
	return &m
}

// sumPriors returns, for each ship, the sum of the priors of the placements that pass a filter.
func (m *opponentModel) sumPriors(include placementFilter) [battleship.AllShips]float64 {
	var sums [battleship.AllShips]float64
	for p, cells := range placementsIn(m.variant) {
		if include(p, cells) {
			sums[p.Ship] += *m.prior.at(p)
		}
	}
	return sums
}

// anyPlacement is the filter that every placement passes.
func anyPlacement(battleship.Placement, battleship.CellSet) bool { return true }

// learnTrait scales the priors so that a trait is about as common as the history predicts. It
// compares the history with the priors so far, so it learns only what earlier traits do not explain.
func (m *opponentModel) learnTrait(history []battleship.Fleet, t trait) {
	var seen tally
	for _, p := range slices.Concat(history...) {
		seen.add(t.matches(p, p.Cells()))
	}

	// expected is the share of ships that would have the trait by the priors so far.
	var expected float64
	withTrait := m.sumPriors(t.matches)
	all := m.sumPriors(anyPlacement)
	ships := shipsOf(m.variant)
	for _, ship := range ships {
		expected += withTrait[ship] / all[ship] / float64(len(ships))
	}

	predicted := seen.predict(expected)
	if predicted > expected {
		m.recordHabit(t.sought, seen, expected)
	} else {
		m.recordHabit(t.avoided, seen, expected)
	}
	for p, cells := range placementsIn(m.variant) {
		prior := m.prior.at(p)
		if t.matches(p, cells) {
			*prior = *prior * predicted / expected
		} else {
			*prior = *prior * (1 - predicted) / (1 - expected)
		}
	}
}

// learnReuse looks for ships that are put back exactly where they have been. If that happens more
// often than chance would explain, it moves some of each ship's prior to the places used before.
func (m *opponentModel) learnReuse(history []battleship.Fleet) {
	var (
		// uses counts the games in which each placement was used.
		uses placementTable[float64]
		// repeatChance is the chance, by the priors, that each ship lands on a placement used before.
		repeatChance [battleship.AllShips]float64
		// repeats tallies the ships that did so, and expectedRepeats is how many would by chance.
		repeats         tally
		expectedRepeats float64
	)
	all := m.sumPriors(anyPlacement)
	for game, fleet := range history {
		for _, p := range fleet {
			usedBefore := *uses.at(p) > 0
			if game > 0 {
				repeats.add(usedBefore)
				expectedRepeats += repeatChance[p.Ship]
			}
			if !usedBefore {
				repeatChance[p.Ship] += *m.prior.at(p) / all[p.Ship]
			}
			*uses.at(p)++
		}
	}
	if repeats.total == 0 {
		return
	}

	expected := expectedRepeats / repeats.total
	// reuseRate is the share of ships that are put back on purpose.
	reuseRate := max(repeats.predict(expected)-expected, 0) / (1 - expected)
	if reuseRate > 0 {
		m.recordHabit(samePlaces, repeats, expected)
	}
	games := float64(len(history))
	for p := range placementsIn(m.variant) {
		prior := *m.prior.at(p)
		timesUsed := *uses.at(p)
		*m.prior.at(p) = (1-reuseRate)*prior + reuseRate*all[p.Ship]*timesUsed/games
	}
}

// spacedByChance holds the share of uniformly random fleets that keep each spacing. The Russian
// variant is absent, since its rules already keep the ships apart.
var spacedByChance = map[battleship.Variant][spacingCount]float64{
	battleship.Classic: {sidesApart: 0.21, cornersApart: 0.13},
	battleship.Quick:   {sidesApart: 0.19, cornersApart: 0.11},
}

// learnSpacing looks for a spacing that the fleets keep clearly more often than random fleets do. If
// there are two, it takes the one with the stronger evidence.
func (m *opponentModel) learnSpacing(history []battleship.Fleet) {
	// A weight above maxTooCloseWeight is too near 1 to count as a habit.
	const maxTooCloseWeight = 0.7
	expected, ok := spacedByChance[m.variant]
	if !ok {
		return
	}
	toOdds := func(rate float64) float64 { return rate / (1 - rate) }
	for _, gap := range []spacing{sidesApart, cornersApart} {
		var seen tally
		for _, fleet := range history {
			seen.add(keepsSpacing(fleet, gap))
		}
		predicted := seen.predict(expected[gap])
		weight := toOdds(expected[gap]) / toOdds(predicted)
		if weight < min(m.tooCloseWeight, maxTooCloseWeight) {
			m.spacing = gap
			m.tooCloseWeight = weight
			m.recordHabit(shipsApart, seen, expected[gap])
		}
	}
}

// keepsSpacing reports whether all the ships of a fleet are at least the given spacing apart.
func keepsSpacing(fleet battleship.Fleet, gap spacing) bool {
	var taken battleship.CellSet
	for _, p := range fleet {
		if p.Cells().Overlaps(taken) {
			return false
		}
		taken = taken.Union(allKeepouts().at(p)[gap])
	}
	return true
}
