package importer

import (
	"cmp"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// gameColumns are the cells of one game. A game has at most one of balls, rolls and frames.
type gameColumns struct {
	// number is 0 if the row is one game.
	number int
	// balls has three for each frame, and rolls a game's balls as they came. A ball that
	// has no column is -1.
	balls, rolls, frames []int
	// wholeGame are the cells that hold all its marks, or its total.
	wholeGame []int
}

// findGames groups the titles by the game that they name, if any.
func (l *layout) findGames(tidy []string) {
	byGame := map[int]map[int]string{0: {}}
	for i, title := range tidy {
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
	// Bare numbers that stop short of ten are the games of a night.
	for number := 1; len(byGame) == number && len(l.fields) > 0 && slices.Contains(tidy, strconv.Itoa(number)); number++ {
		byGame[number] = map[int]string{slices.Index(tidy, strconv.Itoa(number)): ""}
	}
	delete(byGame, 0)
	for _, number := range slices.Sorted(maps.Keys(byGame)) {
		if g := l.findGame(number, byGame[number]); g != nil {
			l.gameColumns = append(l.gameColumns, g)
		}
	}
}

// columnFamily is columns that are titled alike, by the slot that each names.
type columnFamily struct {
	// ending is what follows the numbers. The plainest family is the likeliest.
	ending string
	cells  []int
}

// findFamily returns the cells of the best family that has a column in each of the first slots.
func findFamily(titles map[int]string, slots int, needed func(slot int) bool, slotOf func(title string) (kind, ending string, slot int)) []int {
	var families []*columnFamily
	byKind := map[string]*columnFamily{}
	for _, i := range slices.Sorted(maps.Keys(titles)) {
		kind, ending, slot := slotOf(titles[i])
		if slot < 0 || slot >= slots {
			continue
		}
		if byKind[kind+ending] == nil {
			byKind[kind+ending] = &columnFamily{ending, slices.Repeat([]int{-1}, slots)}
			families = append(families, byKind[kind+ending])
		}
		if cells := byKind[kind+ending].cells; cells[slot] < 0 {
			cells[slot] = i
		}
	}
	slices.SortStableFunc(families, func(a, b *columnFamily) int { return cmp.Compare(len(a.ending), len(b.ending)) })
	for _, f := range families {
		whole := true
		for slot, cell := range f.cells {
			whole = whole && (cell >= 0 || !needed(slot))
		}
		if whole {
			return f.cells
		}
	}
	return nil
}

func (l *layout) findGame(number int, titles map[int]string) *gameColumns {
	g, p := &gameColumns{number: number}, patterns()
	numbered := func(pattern *regexp.Regexp, title string) (parts []string, n int) {
		if parts = pattern.FindStringSubmatch(title); parts == nil {
			return make([]string, pattern.NumSubexp()+1), 0
		}
		n, _ = strconv.Atoi(parts[1])
		return parts, min(n, maxColumns)
	}
	g.balls = findFamily(titles, 3*frameCount, func(slot int) bool { return slot%3 < 2 }, func(title string) (string, string, int) {
		parts, frame := numbered(p.ball, title)
		return parts[2], parts[4], 3*(frame-1) + strings.Index("123abc", parts[3])%3
	})
	if g.balls == nil {
		g.rolls = findFamily(titles, maxBalls, func(slot int) bool { return slot < maxBalls-1 }, func(title string) (string, string, int) {
			_, n := numbered(p.roll, title)
			return "", "", n - 1
		})
	}
	if g.balls == nil && g.rolls == nil {
		g.frames = findFamily(titles, frameCount, func(int) bool { return true }, func(title string) (string, string, int) {
			parts, n := numbered(p.frame, title)
			return "", parts[2], n - 1
		})
	}
	for _, i := range slices.Sorted(maps.Keys(titles)) {
		if number > 0 && p.whole.MatchString(titles[i]) && len(g.wholeGame) < 2 {
			g.wholeGame = append(g.wholeGame, i)
		}
	}
	found := false
	for what, cells := range map[string][]int{"balls": slices.Concat(g.balls, g.rolls), "frames": g.frames, "games": g.wholeGame} {
		for _, i := range cells {
			if i >= 0 {
				l.used[i], found = what, true
			}
		}
	}
	if !found {
		return nil
	}
	return g
}
