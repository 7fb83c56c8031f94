package importer

import (
	"cmp"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"

	"arcade/bowling"
	"arcade/ui/internal/bowling/export"
)

// mostColumns is more than three games with several columns for each ball.
const mostColumns = 2000

// layout is what a header says of the cells under it.
type layout struct {
	titles []string
	// used says what each column that is read stands for.
	used map[int]string
	// fields has the cell of each column of the export, and hints those of hintTitles.
	fields map[*column]int
	hints  map[hint]int
	given  map[string]bool
	// games has one for each game that a row holds, in order.
	games    []*gameColumns
	exported bool
}

// hint is a column that says when a game was, or with whom, and is not itself kept.
type hint string

const (
	clockHint    hint = "time"
	zoneHint     hint = "time zone"
	labelHint    hint = "game number"
	laneHint     hint = "lane"
	pairHint     hint = "match"
	opponentHint hint = "opponent"
)

var hintTitles = map[hint][]string{
	clockHint:    {"time", "start time"},
	zoneHint:     {export.ZoneColumn},
	labelHint:    {"game", "game number", "game no", "game num", "game nr", "gm", "round"},
	laneHint:     {"lane", "lane number", "lane no"},
	pairHint:     {"match", "match id", "pair", "lanes", "lane pair", "session", "session id"},
	opponentHint: {"opponent", "opponents", "opposing team", "against", "vs", "versus"},
}

// gameColumns are the cells of one game. A game has at most one of balls, rolls and frames.
type gameColumns struct {
	// number is 0 if the row is one game.
	number int
	// balls has three for each frame, and rolls a game's balls as they came. A ball that
	// has no column is -1.
	balls, rolls, frames []int
	// whole are the cells that hold all its marks, or its total.
	whole []int
}

// A title is matched once tidyTitle has parted its words and numbers.
var patterns = sync.OnceValue(func() (p struct{ token, ordinal, game, whole, ball, roll, frame *regexp.Regexp }) {
	const frame, ball = `(?:(?:frame|frm|fr|f) )?(\d+)`, `(?:ball|bowl|b|throw|try|t|roll|r|shot|s|delivery|d|attempt)`
	p.token = regexp.MustCompile(`\pL+|\d+`)
	p.ordinal = regexp.MustCompile(`(\d+) (?:st|nd|rd|th) (\pL+)`)
	p.game = regexp.MustCompile(`^(?:game|gm|g|round|r|score game|score) (\d{1,2})(?: (.*))?$`)
	p.whole = regexp.MustCompile(`^(?:|score|total|final|scratch|pins|marks)$`)
	p.ball = regexp.MustCompile(`^` + frame + ` (?:(` + ball + `) )?([123abc])( pins| count| pinfall| score)?$`)
	p.roll = regexp.MustCompile(`^` + ball + ` (\d+)$`)
	p.frame = regexp.MustCompile(`^` + frame + `( marks| pins| pinfall| score| total)?$`)
	return p
})

func tidyTitle(title string) string {
	const longestTitle = 100
	tokens := patterns().token.FindAllString(strings.ToLower(title[:min(len(title), longestTitle)]), -1)
	return patterns().ordinal.ReplaceAllString(strings.Join(tokens, " "), "$2 $1")
}

// layoutOf returns nil unless the titles are a header with scores of some kind under it.
func layoutOf(titles []string) *layout {
	if len(titles) > mostColumns {
		return nil
	}
	l := &layout{titles: titles, used: map[int]string{}, fields: map[*column]int{}, hints: map[hint]int{}, given: map[string]bool{}}
	tidy, squeezed := make([]string, len(titles)), make([]string, len(titles))
	for i, title := range titles {
		tidy[i] = tidyTitle(title)
		squeezed[i] = squeeze(tidy[i])
	}
	for _, c := range columns {
		if i := firstOf(squeezed, c.titles); i >= 0 {
			l.fields[c], l.used[i], l.given[c.Name] = i, c.Name, true
		}
	}
	for h, names := range hintTitles {
		needless := (h == clockHint || h == zoneHint) && !l.given["date"] || h != clockHint && h != zoneHint && l.given["game_id"]
		if i := firstOf(squeezed, names); i >= 0 && !needless {
			l.hints[h], l.used[i] = i, string(h)
		}
	}
	l.exported = l.given["game_id"] && l.given["series_id"] && l.given["leaves"]
	if !l.given["marks"] {
		l.findGames(tidy)
	}
	if l.games == nil && !l.given["marks"] && !l.given["score"] {
		return nil
	}
	if l.holdsANight() && l.given["score"] {
		l.used[l.fields[scoreColumn]] = "the series, as a check,"
	}
	return l
}

func (l *layout) holdsANight() bool { return len(l.games) > 0 && l.games[0].number > 0 }

func firstOf(squeezed, names []string) int {
	for _, name := range names {
		if i := slices.Index(squeezed, squeeze(name)); i >= 0 {
			return i
		}
	}
	return -1
}

func squeeze(name string) string {
	return strings.ReplaceAll(strings.ReplaceAll(name, " ", ""), "_", "")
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
	if g := l.gameIn(0, byGame[0]); g != nil {
		l.games = []*gameColumns{g}
		return
	}
	// Bare numbers that stop short of ten are the games of a night.
	for number := 1; len(byGame) == number && len(l.fields) > 0 && slices.Contains(tidy, strconv.Itoa(number)); number++ {
		byGame[number] = map[int]string{slices.Index(tidy, strconv.Itoa(number)): ""}
	}
	delete(byGame, 0)
	for _, number := range slices.Sorted(maps.Keys(byGame)) {
		if g := l.gameIn(number, byGame[number]); g != nil {
			l.games = append(l.games, g)
		}
	}
}

// family is columns that are titled alike, by the slot that each names.
type family struct {
	// ending is what follows the numbers. The plainest family is the likeliest.
	ending string
	cells  []int
}

// familyIn returns the cells of the best family that has a column in each of the first slots.
func familyIn(titles map[int]string, slots int, needed func(slot int) bool, slotOf func(title string) (kind, ending string, slot int)) []int {
	var families []*family
	byKind := map[string]*family{}
	for _, i := range slices.Sorted(maps.Keys(titles)) {
		kind, ending, slot := slotOf(titles[i])
		if slot < 0 || slot >= slots {
			continue
		}
		if byKind[kind+ending] == nil {
			byKind[kind+ending] = &family{ending, slices.Repeat([]int{-1}, slots)}
			families = append(families, byKind[kind+ending])
		}
		if cells := byKind[kind+ending].cells; cells[slot] < 0 {
			cells[slot] = i
		}
	}
	slices.SortStableFunc(families, func(a, b *family) int { return cmp.Compare(len(a.ending), len(b.ending)) })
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

const (
	frames    = int(bowling.LastFrame)
	mostBalls = 21
)

func (l *layout) gameIn(number int, titles map[int]string) *gameColumns {
	g, p := &gameColumns{number: number}, patterns()
	numbered := func(pattern *regexp.Regexp, title string) (parts []string, n int) {
		if parts = pattern.FindStringSubmatch(title); parts == nil {
			return make([]string, pattern.NumSubexp()+1), 0
		}
		n, _ = strconv.Atoi(parts[1])
		return parts, min(n, mostColumns)
	}
	g.balls = familyIn(titles, 3*frames, func(slot int) bool { return slot%3 < 2 }, func(title string) (string, string, int) {
		parts, frame := numbered(p.ball, title)
		return parts[2], parts[4], 3*(frame-1) + strings.Index("123abc", parts[3])%3
	})
	if g.balls == nil {
		g.rolls = familyIn(titles, mostBalls, func(slot int) bool { return slot < mostBalls-1 }, func(title string) (string, string, int) {
			_, n := numbered(p.roll, title)
			return "", "", n - 1
		})
	}
	if g.balls == nil && g.rolls == nil {
		g.frames = familyIn(titles, frames, func(int) bool { return true }, func(title string) (string, string, int) {
			parts, n := numbered(p.frame, title)
			return "", parts[2], n - 1
		})
	}
	for _, i := range slices.Sorted(maps.Keys(titles)) {
		if number > 0 && p.whole.MatchString(titles[i]) && len(g.whole) < 2 {
			g.whole = append(g.whole, i)
		}
	}
	found := false
	for what, cells := range map[string][]int{"balls": slices.Concat(g.balls, g.rolls), "frames": g.frames, "games": g.whole} {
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
