package ai

import (
	"slices"

	"arcade/battleship"
)

// fleetCounter weighs the whole fleets that fit an Intel. It places the sunk ships, then
// ships that explain the other hits, and then those not yet found.
type fleetCounter struct {
	model *opponentModel
	intel battleship.Intel
	// onHits holds each ship's berths that cover a hit, and loose the others.
	onHits, offHits [battleship.AllShips][]candidate
	ships           []battleship.Ship
	fleet, sunk     shipSet
	spacing         spacing
	// choices is a stack of the berths that each level of the search tries.
	choices []*candidate
	// phase turns from one sample to the next, so that they do not line up.
	phase float64
	// total is the weight of all the fleets that fit.
	total float64
}

// partialFleet is a fleet in the making.
type partialFleet struct {
	unplaced shipSet
	// taken is where the rules allow no other ship, and shunned where habit is against it.
	taken, tooClose battleship.CellSet
	weight          float64
}

// reset starts on a new position, keeping the memory of the last.
func (s *fleetCounter) reset(intel battleship.Intel) {
	s.intel, s.sunk, s.spacing, s.phase, s.total = intel, 0, mayTouch, 0, 0
	if intel.Rules().NoTouch {
		s.spacing = cornersApart
	}
	hits, outlines := intel.Hits(), allKeepouts()
	s.ships = shipsOf(intel.Rules().Variant)
	for _, ship := range s.ships {
		s.fleet |= 1 << ship
		if intel.Sunk(ship) {
			s.sunk |= 1 << ship
		}
		s.onHits[ship], s.offHits[ship] = s.onHits[ship][:0], s.offHits[ship][:0]
		if !intel.Sunk(ship) {
			s.offHits[ship] = slices.Grow(s.offHits[ship], 2*battleship.CellCount)
		}
		for p, cells := range intel.Placements(ship) {
			list := &s.offHits[ship]
			if cells.Overlaps(hits) {
				list = &s.onHits[ship]
			}
			*list = append(*list, candidate{Placement: p, cells: cells, keepouts: outlines.at(p), prior: *s.model.prior.at(p)})
		}
	}
}

// weightIn returns what a berth multiplies a layout's weight by.
func (s *fleetCounter) weightIn(l *partialFleet, b *candidate) float64 {
	switch {
	case b.cells.Overlaps(l.taken):
		return 0
	case b.cells.Overlaps(l.tooClose):
		return b.prior * s.model.tooCloseWeight
	default:
		return b.prior
	}
}

func (s *fleetCounter) place(l partialFleet, b *candidate) partialFleet {
	return partialFleet{
		unplaced: l.unplaced.without(b.Ship),
		taken:    l.taken.Union(b.keepouts[s.spacing]), tooClose: l.tooClose.Union(b.keepouts[s.model.spacing]),
		weight: l.weight * s.weightIn(&l, b),
	}
}

// onlyUnhitShipsLeft reports whether only ships that have never been hit are left to place.
func (s *fleetCounter) onlyUnhitShipsLeft(l partialFleet) bool {
	return s.intel.Hits().Minus(l.taken).Empty() && l.unplaced&s.sunk == 0
}

// pushChoices returns the ways to add one ship, such that each fleet is reached
// by exactly one of them. The caller pops them.
func (s *fleetCounter) pushChoices(l partialFleet) []*candidate {
	start := len(s.choices)
	push := func(berths []candidate, covering battleship.CellSet) {
		for i := range berths {
			if b := &berths[i]; b.cells.Overlaps(covering) && !b.cells.Overlaps(l.taken) {
				s.choices = append(s.choices, b)
			}
		}
	}
	switch unexplained := s.intel.Hits().Minus(l.taken); {
	case l.unplaced&s.sunk != 0:
		push(s.onHits[(l.unplaced&s.sunk).first()], wholeBoard)
	case unexplained.Empty():
		push(s.offHits[l.unplaced.first()], wholeBoard)
	default:
		for _, ship := range s.ships {
			if l.unplaced.has(ship) {
				push(s.onHits[ship], battleship.SetOf(unexplained.First()))
			}
		}
	}
	return s.choices[start:]
}

func (s *fleetCounter) popChoices(choices []*candidate) {
	s.choices = s.choices[:len(s.choices)-len(choices)]
}

// count returns the weight of all fleets that complete a layout, and credits it to
// their berths. Work is how many layouts it may estimate: where that is too few
// for every choice, it follows an evenly spaced sample of them.
func (s *fleetCounter) count(l partialFleet, work int) (total float64) {
	if s.onlyUnhitShipsLeft(l) && !s.canAffordCounting(l, work) {
		return s.estimate(l)
	}
	choices := s.pushChoices(l)
	defer s.popChoices(choices)
	followed := min(len(choices), work)
	gap := float64(len(choices)) / float64(followed)
	const goldenRatio = 0.6180339887
	s.phase += goldenRatio
	if s.phase >= 1 {
		s.phase--
	}
	for i, phase := 0, s.phase; i < followed; i++ {
		b := choices[int((float64(i)+phase)*gap)]
		next := s.place(l, b)
		next.weight *= gap
		weight := s.count(next, work/followed)
		b.counted += weight
		total += weight
	}
	return total
}

// canAffordCounting reports whether there are loose ships to place one by one, and
// the work to do so. The last is always left to estimate, which is exact for one.
func (s *fleetCounter) canAffordCounting(l partialFleet, work int) bool {
	layouts, left := 1, l.unplaced
	for ; left&(left-1) != 0; left &= left - 1 {
		layouts = min(layouts*len(s.offHits[left.first()]), work+1)
	}
	return left != l.unplaced && layouts <= work
}

// estimate weighs the loose ships as if they never got in each other's way.
func (s *fleetCounter) estimate(l partialFleet) float64 {
	var room [battleship.AllShips]float64
	total := l.weight
	for left := l.unplaced; left != 0; left &= left - 1 {
		ship := left.first()
		for i := range s.offHits[ship] {
			room[ship] += s.weightIn(&l, &s.offHits[ship][i])
		}
		total *= room[ship]
	}
	alone := l.unplaced&(l.unplaced-1) == 0
	for left := l.unplaced; left != 0 && total > 0; left &= left - 1 {
		ship := left.first()
		share := total / room[ship]
		for i := range s.offHits[ship] {
			if b := &s.offHits[ship][i]; alone {
				b.counted += share * s.weightIn(&l, b)
			} else {
				b.estimated += share * s.weightIn(&l, b)
			}
		}
	}
	return total
}

// candidate is a placement that a survey weighs.
type candidate struct {
	battleship.Placement
	cells    battleship.CellSet
	keepouts *keepouts
	// prior is how much the other side likes it.
	prior float64
	// counted and estimated add up the weight of the fleets that use it.
	counted, estimated float64
	// uncorrected is estimated as it was before any allowance for the other ships.
	uncorrected float64
}
