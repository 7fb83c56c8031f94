package importer

import (
	"regexp"
	"slices"
	"strings"
	"sync"

	"arcade/bowling"
	"arcade/ui/internal/bowling/export"
)

// maxColumns is more than three games with several columns for each ball.
const maxColumns = 2000

// layout is what a header says of the cells under it.
type layout struct {
	titles []string
	// used says what each column that is read stands for.
	used map[int]string
	// fields has the cell of each column of the export, and hints those of hintTitles.
	fields    map[*column]int
	hints     map[hint]int
	hasColumn map[string]bool
	// gameColumns has one for each game that a row holds, in order.
	gameColumns []*gameColumns
	isExport    bool
}

// hint is a column that says when a game was, or with whom, and is not itself kept.
type hint string

const (
	clockHint    hint = "time"
	zoneHint     hint = "time zone"
	numberHint   hint = "game number"
	laneHint     hint = "lane"
	pairHint     hint = "match"
	opponentHint hint = "opponent"
)

var hintTitles = map[hint][]string{
	clockHint:    {"time", "start time"},
	zoneHint:     {export.ZoneColumn},
	numberHint:   {"game", "game number", "game no", "game num", "game nr", "gm", "round"},
	laneHint:     {"lane", "lane number", "lane no"},
	pairHint:     {"match", "match id", "pair", "lanes", "lane pair", "session", "session id"},
	opponentHint: {"opponent", "opponents", "opposing team", "against", "vs", "versus"},
}

// A title is matched once normalizeTitle has parted its words and numbers.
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

func normalizeTitle(title string) string {
	const longestTitle = 100
	tokens := patterns().token.FindAllString(strings.ToLower(title[:min(len(title), longestTitle)]), -1)
	return patterns().ordinal.ReplaceAllString(strings.Join(tokens, " "), "$2 $1")
}

// parseHeader returns nil unless the titles are a header with scores of some kind under it.
func parseHeader(titles []string) *layout {
	if len(titles) > maxColumns {
		return nil
	}
	l := &layout{titles: titles, used: map[int]string{}, fields: map[*column]int{}, hints: map[hint]int{}, hasColumn: map[string]bool{}}
	tidy, squeezed := make([]string, len(titles)), make([]string, len(titles))
	for i, title := range titles {
		tidy[i] = normalizeTitle(title)
		squeezed[i] = removeSeparators(tidy[i])
	}
	for _, c := range columns {
		if i := indexOfTitle(squeezed, c.titles); i >= 0 {
			l.fields[c], l.used[i], l.hasColumn[c.Name] = i, c.Name, true
		}
	}
	for h, names := range hintTitles {
		needless := (h == clockHint || h == zoneHint) && !l.hasColumn["date"] || h != clockHint && h != zoneHint && l.hasColumn["game_id"]
		if i := indexOfTitle(squeezed, names); i >= 0 && !needless {
			l.hints[h], l.used[i] = i, string(h)
		}
	}
	l.isExport = l.hasColumn["game_id"] && l.hasColumn["series_id"] && l.hasColumn["leaves"]
	if !l.hasColumn["marks"] {
		l.findGames(tidy)
	}
	if l.gameColumns == nil && !l.hasColumn["marks"] && !l.hasColumn["score"] {
		return nil
	}
	if l.hasNumberedGames() && l.hasColumn["score"] {
		l.used[l.fields[scoreColumn]] = "the series, as a check,"
	}
	return l
}

func (l *layout) hasNumberedGames() bool {
	return len(l.gameColumns) > 0 && l.gameColumns[0].number > 0
}

func indexOfTitle(squeezed, names []string) int {
	for _, name := range names {
		if i := slices.Index(squeezed, removeSeparators(name)); i >= 0 {
			return i
		}
	}
	return -1
}

func removeSeparators(name string) string {
	return strings.ReplaceAll(strings.ReplaceAll(name, " ", ""), "_", "")
}

const (
	frameCount = int(bowling.LastFrame)
	maxBalls   = 21
)
