package importer

import (
	"regexp"
	"slices"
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

const (
	frames    = int(bowling.LastFrame)
	mostBalls = 21
)
