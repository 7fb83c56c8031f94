package ai

import (
	"slices"

	"arcade/battleship"
)

// survey weighs the whole fleets that fit an Intel. It places the sunk ships, then
// ships that explain the other hits, and then those not yet found.
type survey struct {
	habits *habits
	intel  battleship.Intel
	// found holds each ship's berths that cover a hit, and loose the others.
	found, loose [battleship.AllShips][]berth
	ships        []battleship.Ship
	fleet, sunk  shipSet
	spacing      spacing
	// choices is a stack of the berths that each level of the search tries.
	choices []*berth
	// phase turns from one sample to the next, so that they do not line up.
	phase float64
	// total is the weight of all the fleets that fit.
	total float64
}

// layout is a fleet in the making.
type layout struct {
	left shipSet
	// taken is where the rules allow no other ship, and shunned where habit is against it.
	taken, shunned battleship.CellSet
	weight         float64
}

// reset starts on a new position, keeping the memory of the last.
func (s *survey) reset(intel battleship.Intel) {
	s.intel, s.sunk, s.spacing, s.phase, s.total = intel, 0, mayTouch, 0, 0
	if intel.Rules().NoTouch {
		s.spacing = cornersApart
	}
	hits, outlines := intel.Hits(), outlines()
	s.ships = shipsOf(intel.Rules().Variant)
	for _, ship := range s.ships {
		s.fleet |= 1 << ship
		if intel.Sunk(ship) {
			s.sunk |= 1 << ship
		}
		s.found[ship], s.loose[ship] = s.found[ship][:0], s.loose[ship][:0]
		if !intel.Sunk(ship) {
			s.loose[ship] = slices.Grow(s.loose[ship], 2*battleship.CellCount)
		}
		for p, cells := range intel.Placements(ship) {
			list := &s.loose[ship]
			if cells.Overlaps(hits) {
				list = &s.found[ship]
			}
			*list = append(*list, berth{Placement: p, cells: cells, outline: outlines.at(p), prior: *s.habits.prior.at(p)})
		}
	}
}

// weightIn returns what a berth multiplies a layout's weight by.
func (s *survey) weightIn(l *layout, b *berth) float64 {
	switch {
	case b.cells.Overlaps(l.taken):
		return 0
	case b.cells.Overlaps(l.shunned):
		return b.prior * s.habits.lapse
	default:
		return b.prior
	}
}

func (s *survey) with(l layout, b *berth) layout {
	return layout{
		left:  l.left.without(b.Ship),
		taken: l.taken.Union(b.outline[s.spacing]), shunned: l.shunned.Union(b.outline[s.habits.spacing]),
		weight: l.weight * s.weightIn(&l, b),
	}
}

// explained reports whether only ships that have never been hit are left to place.
func (s *survey) explained(l layout) bool {
	return s.intel.Hits().Minus(l.taken).Empty() && l.left&s.sunk == 0
}

// pushChoices returns the ways to add one ship, such that each fleet is reached
// by exactly one of them. The caller pops them.
func (s *survey) pushChoices(l layout) []*berth {
	start := len(s.choices)
	push := func(berths []berth, covering battleship.CellSet) {
		for i := range berths {
			if b := &berths[i]; b.cells.Overlaps(covering) && !b.cells.Overlaps(l.taken) {
				s.choices = append(s.choices, b)
			}
		}
	}
	switch unexplained := s.intel.Hits().Minus(l.taken); {
	case l.left&s.sunk != 0:
		push(s.found[(l.left&s.sunk).first()], wholeBoard)
	case unexplained.Empty():
		push(s.loose[l.left.first()], wholeBoard)
	default:
		for _, ship := range s.ships {
			if l.left.has(ship) {
				push(s.found[ship], battleship.SetOf(unexplained.First()))
			}
		}
	}
	return s.choices[start:]
}

func (s *survey) pop(choices []*berth) { s.choices = s.choices[:len(s.choices)-len(choices)] }

// weigh returns the weight of all fleets that complete a layout, and credits it to
// their berths. Work is how many layouts it may estimate: where that is too few
// for every choice, it follows an evenly spaced sample of them.
func (s *survey) weigh(l layout, work int) (total float64) {
	if s.explained(l) && !s.affordsCounting(l, work) {
		return s.estimate(l)
	}
	choices := s.pushChoices(l)
	defer s.pop(choices)
	followed := min(len(choices), work)
	gap := float64(len(choices)) / float64(followed)
	const goldenRatio = 0.6180339887
	s.phase += goldenRatio
	if s.phase >= 1 {
		s.phase--
	}
	for i, phase := 0, s.phase; i < followed; i++ {
		b := choices[int((float64(i)+phase)*gap)]
		next := s.with(l, b)
		next.weight *= gap
		weight := s.weigh(next, work/followed)
		b.counted += weight
		total += weight
	}
	return total
}

// affordsCounting reports whether there are loose ships to place one by one, and
// the work to do so. The last is always left to estimate, which is exact for one.
func (s *survey) affordsCounting(l layout, work int) bool {
	layouts, left := 1, l.left
	for ; left&(left-1) != 0; left &= left - 1 {
		layouts = min(layouts*len(s.loose[left.first()]), work+1)
	}
	return left != l.left && layouts <= work
}

// estimate weighs the loose ships as if they never got in each other's way.
func (s *survey) estimate(l layout) float64 {
	var room [battleship.AllShips]float64
	total := l.weight
	for left := l.left; left != 0; left &= left - 1 {
		ship := left.first()
		for i := range s.loose[ship] {
			room[ship] += s.weightIn(&l, &s.loose[ship][i])
		}
		total *= room[ship]
	}
	alone := l.left&(l.left-1) == 0
	for left := l.left; left != 0 && total > 0; left &= left - 1 {
		ship := left.first()
		share := total / room[ship]
		for i := range s.loose[ship] {
			if b := &s.loose[ship][i]; alone {
				b.counted += share * s.weightIn(&l, b)
			} else {
				b.estimated += share * s.weightIn(&l, b)
			}
		}
	}
	return total
}

// berth is a placement that a survey weighs.
type berth struct {
	battleship.Placement
	cells   battleship.CellSet
	outline *outline
	// prior is how much the other side likes it.
	prior float64
	// counted and estimated add up the weight of the fleets that use it.
	counted, estimated float64
	// uncrowded is estimated as it was before any allowance for the other ships.
	uncrowded float64
}
