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
)

// gameColumns holds the indexes of the cells that make up one game in a row. At most one of
// balls, rolls and frames is set. In those lists, a slot that has no column is -1.
type gameColumns struct {
	// number is the game's number in the titles, or 0 if the row is one game.
	number int
	// balls has slotsPerFrame slots for each frame.
	balls []int
	// rolls has maxBalls slots, for balls that are numbered through the whole game.
	rolls []int
	// frames has a slot for each frame.
	frames []int
	// wholeGame lists up to two cells that each hold all the game's marks, or its total.
	wholeGame []int
}

// findGames sets l.gameColumns from a header's normalized titles. If the titles that name no
// game make up a game, a row is that one game. Otherwise a row holds each game that the titles number.
func (l *layout) findGames(titles []string) {
	// byGame holds each game's titles, by index and without the words that name the game. Game 0
	// has the titles that name none.
	byGame := map[int]map[int]string{0: {}}
	for i, title := range titles {
		number, rest := 0, title
		if m := patterns().game.FindStringSubmatch(title); m != nil {
			number, _ = strconv.Atoi(m[1])
			rest = m[2]
		}
		if byGame[number] == nil {
			byGame[number] = map[int]string{}
		}
		byGame[number][i] = rest
	}
	if g := l.findGame(0, byGame[0]); g != nil {
		l.gameColumns = []*gameColumns{g}
		return
	}
	delete(byGame, 0)

	// Bare numbers that reached ten would have been frames. So "1", "2", "3" are the games of a
	// night, provided that some other title shows this row to be a header.
	if len(byGame) == 0 && len(l.fields) > 0 {
		for number := 1; ; number++ {
			i := slices.Index(titles, strconv.Itoa(number))
			if i < 0 {
				break
			}
			byGame[number] = map[int]string{i: ""}
		}
	}
	for _, number := range slices.Sorted(maps.Keys(byGame)) {
		if g := l.findGame(number, byGame[number]); g != nil {
			l.gameColumns = append(l.gameColumns, g)
		}
	}
}

// findGame returns the columns of one game, given its titles by index, and marks them as used.
// It returns nil if the titles make up no game.
func (l *layout) findGame(number int, titles map[int]string) *gameColumns {
	g := &gameColumns{number: number}
	g.balls = findFamily(titles, ballScheme)
	if g.balls == nil {
		g.rolls = findFamily(titles, rollScheme)
	}
	if g.balls == nil && g.rolls == nil {
		g.frames = findFamily(titles, frameScheme)
	}
	if number > 0 {
		const maxWholeGameCells = 2 // One for the marks, and one for the total.
		for _, i := range slices.Sorted(maps.Keys(titles)) {
			if patterns().wholeGame.MatchString(titles[i]) && len(g.wholeGame) < maxWholeGameCells {
				g.wholeGame = append(g.wholeGame, i)
			}
		}
	}
	if g.balls == nil && g.rolls == nil && g.frames == nil && g.wholeGame == nil {
		return nil
	}
	l.markUsed(g.balls, "balls")
	l.markUsed(g.rolls, "balls")
	l.markUsed(g.frames, "frames")
	l.markUsed(g.wholeGame, "games")
	return g
}

func (l *layout) markUsed(indexes []int, what string) {
	for _, i := range indexes {
		if i >= 0 {
			l.used[i] = what
		}
	}
}

// scheme is one way to spread a game over numbered columns. Each column fills one slot.
type scheme struct {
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

// findFamily returns the index of the column in each of a scheme's slots, or nil if no family
// fills every required slot. It prefers the family with the shortest suffix, as the likeliest to
// hold the game itself.
func findFamily(titles map[int]string, s scheme) []int {
	var families []columnFamily
	indexes := map[columnFamily][]int{}
	for _, i := range slices.Sorted(maps.Keys(titles)) {
		family, slot := s.parse(titles[i])
		if slot < 0 || slot >= s.slots {
			continue
		}
		if indexes[family] == nil {
			indexes[family] = slices.Repeat([]int{-1}, s.slots)
			families = append(families, family)
		}
		if indexes[family][slot] < 0 {
			indexes[family][slot] = i
		}
	}
	slices.SortStableFunc(families, func(a, b columnFamily) int { return cmp.Compare(len(a.suffix), len(b.suffix)) })
	for _, family := range families {
		if s.filledBy(indexes[family]) {
			return indexes[family]
		}
	}
	return nil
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
