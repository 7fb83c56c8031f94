package ai

import (
	"slices"
	"sync"

	"arcade/battleship"
)

// HistoryLength is how many of the latest fleets Admiral learns from.
const HistoryLength = 20

// opponentModel is what the other side's past fleets say about its next one.
type opponentModel struct {
	// prior weighs each placement. They are all 1 against a side with no habits.
	prior placementTable[float64]
	// spacing is how far apart it keeps its ships, and lapse weighs a ship that is closer.
	spacing        spacing
	tooCloseWeight float64
	variant        battleship.Variant
	detected       []detectedHabit
}

var neutralModel = sync.OnceValue(func() *opponentModel {
	h := &opponentModel{tooCloseWeight: 1}
	for _, h.variant = range battleship.Variants() {
		h.reweigh(func(battleship.Placement, battleship.CellSet, float64) float64 { return 1 })
	}
	return h
})

func learn(v battleship.Variant, history []battleship.Fleet) *opponentModel {
	h := *neutralModel()
	h.variant = v
	for _, taste := range traitsOf(v) {
		h.learnTrait(history, taste)
	}
	h.learnReuse(history)
	h.learnSpacing(history)
	return &h
}

func (h *opponentModel) reweigh(weigh func(p battleship.Placement, cells battleship.CellSet, prior float64) float64) {
	for p, cells := range placementsIn(h.variant) {
		*h.prior.at(p) = weigh(p, cells, *h.prior.at(p))
	}
}

// totals returns for each ship the weight of its placements of some kind.
func (h *opponentModel) totals(kind func(battleship.Placement, battleship.CellSet) bool) (of, all [battleship.AllShips]float64) {
	h.reweigh(func(p battleship.Placement, cells battleship.CellSet, prior float64) float64 {
		all[p.Ship] += prior
		if kind(p, cells) {
			of[p.Ship] += prior
		}
		return prior
	})
	return of, all
}

// learnTrait expects only what the tastes learnt so far do not explain already.
func (h *opponentModel) learnTrait(history []battleship.Fleet, taste trait) {
	var seen tally
	for _, p := range slices.Concat(history...) {
		seen.add(taste.matches(p, p.Cells()))
	}
	of, all := h.totals(taste.matches)
	var expected float64
	for _, ship := range shipsOf(h.variant) {
		expected += of[ship] / all[ship] / float64(len(shipsOf(h.variant)))
	}
	rate := seen.predict(expected)
	if rate > expected {
		h.recordHabit(taste.sought, seen, expected)
	} else {
		h.recordHabit(taste.avoided, seen, expected)
	}
	h.reweigh(func(p battleship.Placement, cells battleship.CellSet, prior float64) float64 {
		if taste.matches(p, cells) {
			return prior * rate / expected
		}
		return prior * (1 - rate) / (1 - expected)
	})
}

// learnReuse looks for ships that are put back exactly where they have been.
func (h *opponentModel) learnReuse(history []battleship.Fleet) {
	var (
		uses     placementTable[float64]
		seen     tally
		expected float64
	)
	_, all := h.totals(func(battleship.Placement, battleship.CellSet) bool { return false })
	var used [battleship.AllShips]float64
	for game, fleet := range history {
		for _, p := range fleet {
			if game > 0 {
				seen.add(*uses.at(p) > 0)
				expected += used[p.Ship]
			}
			*uses.at(p)++
			if *uses.at(p) == 1 {
				used[p.Ship] += *h.prior.at(p) / all[p.Ship]
			}
		}
	}
	if seen.total == 0 {
		return
	}
	expected /= seen.total
	reuse := max(seen.predict(expected)-expected, 0) / (1 - expected)
	if reuse > 0 {
		h.recordHabit(samePlaces, seen, expected)
	}
	h.reweigh(func(p battleship.Placement, _ battleship.CellSet, prior float64) float64 {
		return (1-reuse)*prior + reuse*all[p.Ship]**uses.at(p)/float64(len(history))
	})
}

// learnSpacing takes the widest spacing that the fleets keep clearly more often
// than uniform ones do.
func (h *opponentModel) learnSpacing(history []battleship.Fleet) {
	keptByChance, free := map[battleship.Variant][spacingCount]float64{
		battleship.Classic: {sidesApart: 0.21, cornersApart: 0.13}, battleship.Quick: {sidesApart: 0.19, cornersApart: 0.11},
	}[h.variant]
	if !free {
		return
	}
	for _, gap := range []spacing{sidesApart, cornersApart} {
		var seen tally
		for _, fleet := range history {
			seen.add(keepsSpacing(fleet, gap))
		}
		odds := func(rate float64) float64 { return rate / (1 - rate) }
		if lapse := odds(keptByChance[gap]) / odds(seen.predict(keptByChance[gap])); lapse < min(h.tooCloseWeight, 0.7) {
			h.spacing, h.tooCloseWeight = gap, lapse
			h.recordHabit(shipsApart, seen, keptByChance[gap])
		}
	}
}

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
