package importer

import (
	"cmp"
	"maps"
	"slices"
	"strconv"
	"strings"

	"arcade/bowling"
)

const (
	frameCount = int(bowling.LastFrame)
	// slotsPerFrame is the most balls that a frame can have.
	slotsPerFrame = 3
	// maxBalls is the most balls that a game can have.
	maxBalls = 21
	allPins  = int(bowling.AllPins)
)

// findSpread returns the columns of a game that is spread over many, given normalized titles by
// column. It reports false if the titles make up no game.
func findSpread(titles map[int]string) (form, gameCells, bool) {
	for _, s := range []scheme{ballScheme, rollScheme, frameScheme} {
		if game, found := findFamily(titles, s); found {
			return s.form, game, true
		}
	}
	return 0, gameCells{}, false
}

// scheme is one way to spread a game over numbered columns. Each column fills one slot.
type scheme struct {
	form  form
	slots int
	// required reports whether a slot must have a column.
	required func(slot int) bool
	// parse returns the family and the slot of a normalized title. The slot is negative if the
	// title is not of this scheme.
	parse func(title string) (family columnFamily, slot int)
}

// columnFamily identifies columns whose titles differ only in their numbers. A file may have
// several families of one scheme, such as "f1_t1" and "f1_t1_pins".
type columnFamily struct {
	// ballWord is the title's word for a ball, and suffix is what follows its numbers.
	ballWord, suffix string
}

// ballScheme has a column for each ball of each frame. Third balls are optional.
var ballScheme = scheme{
	form:     ballsForm,
	slots:    slotsPerFrame * frameCount,
	required: func(slot int) bool { return slot%slotsPerFrame < 2 },
	parse: func(title string) (columnFamily, int) {
		m := patterns().ball.FindStringSubmatch(title)
		if m == nil {
			return columnFamily{}, -1
		}
		frame := titleNumber(m[1]) - 1
		ball := strings.Index("123abc", m[3]) % slotsPerFrame
		return columnFamily{ballWord: m[2], suffix: m[4]}, frame*slotsPerFrame + ball
	},
}

// rollScheme has a column for each ball of the game. The last is optional.
var rollScheme = scheme{
	form:     rollsForm,
	slots:    maxBalls,
	required: func(slot int) bool { return slot < maxBalls-1 },
	parse: func(title string) (columnFamily, int) {
		m := patterns().roll.FindStringSubmatch(title)
		if m == nil {
			return columnFamily{}, -1
		}
		return columnFamily{}, titleNumber(m[1]) - 1
	},
}

// frameScheme has a column for each frame.
var frameScheme = scheme{
	form:     framesForm,
	slots:    frameCount,
	required: func(int) bool { return true },
	parse: func(title string) (columnFamily, int) {
		m := patterns().frame.FindStringSubmatch(title)
		if m == nil {
			return columnFamily{}, -1
		}
		return columnFamily{suffix: m[2]}, titleNumber(m[1]) - 1
	},
}

// titleNumber parses the digits in a title. It caps the number, so that working out a slot cannot overflow.
func titleNumber(digits string) int {
	n, _ := strconv.Atoi(digits)
	return min(n, maxColumns)
}

// findFamily returns the column in each of a scheme's slots, and reports false if no family fills
// every required slot. It prefers the family with the shortest suffix, as the likeliest to hold the
// game itself.
func findFamily(titles map[int]string, s scheme) (gameCells, bool) {
	var families []columnFamily
	games := map[columnFamily]*gameCells{}
	for _, i := range slices.Sorted(maps.Keys(titles)) {
		family, slot := s.parse(titles[i])
		if slot < 0 || slot >= s.slots {
			continue
		}
		if games[family] == nil {
			games[family] = &gameCells{columns: slices.Repeat([]int{-1}, s.slots)}
			families = append(families, family)
		}
		if game := games[family]; game.columns[slot] < 0 {
			game.columns[slot] = i
		} else {
			game.rivals = []int{game.columns[slot], i}
		}
	}
	slices.SortStableFunc(families, func(a, b columnFamily) int { return cmp.Compare(len(a.suffix), len(b.suffix)) })
	for _, family := range families {
		if s.filledBy(games[family].columns) {
			return *games[family], true
		}
	}
	return gameCells{}, false
}

// filledBy reports whether indexes has a column in every required slot.
func (s scheme) filledBy(indexes []int) bool {
	for slot, i := range indexes {
		if i < 0 && s.required(slot) {
			return false
		}
	}
	return true
}
