package importer

import (
	"regexp"
	"slices"
	"strings"
	"sync"
)

// titlePatterns holds the regular expressions for the titles of columns. The first two are used
// by normalizeTitle, and the rest match the titles that it returns.
type titlePatterns struct {
	// token matches a word or a number.
	token *regexp.Regexp
	// ordinal matches "1 st game". Its groups are the number and the noun.
	ordinal *regexp.Regexp
	// game matches "game 2" or "g 2 frame 3". Its groups are the game's number and the rest of the title.
	game *regexp.Regexp
	// wholeGame matches that rest where the column holds a whole game: "" or "total", for example.
	wholeGame *regexp.Regexp
	// ball matches "frame 3 ball 1" or "3 a pins". Its groups are the frame's number, the word for
	// a ball, the ball's number or letter, and the suffix.
	ball *regexp.Regexp
	// roll matches "roll 17". Its group is the number.
	roll *regexp.Regexp
	// frame matches "frame 3" or "3 score". Its groups are the frame's number and the suffix.
	frame *regexp.Regexp
}

// patterns compiles the expressions at first use, so that they do not slow the program's start.
var patterns = sync.OnceValue(func() *titlePatterns {
	const (
		frame = `(?:(?:frame|frm|fr|f) )?(\d+)`
		ball  = `(?:ball|bowl|b|throw|try|t|roll|r|shot|s|delivery|d|attempt)`
	)
	return &titlePatterns{
		token:     regexp.MustCompile(`\pL+|\d+`),
		ordinal:   regexp.MustCompile(`(\d+) (?:st|nd|rd|th) (\pL+)`),
		game:      regexp.MustCompile(`^(?:game|gm|g|round|r|score game|score) (\d{1,2})(?: (.*))?$`),
		wholeGame: regexp.MustCompile(`^(?:|score|total|final|scratch|pins|marks)$`),
		ball:      regexp.MustCompile(`^` + frame + ` (?:(` + ball + `) )?([123abc])( pins| count| pinfall| score)?$`),
		roll:      regexp.MustCompile(`^` + ball + ` (\d+)$`),
		frame:     regexp.MustCompile(`^` + frame + `( marks| pins| pinfall| score| total)?$`),
	}
})

// normalizeTitle returns a title's words and numbers in lower case, with one space between them:
// "Fr1_B2" becomes "fr 1 b 2", and "1st Game" becomes "game 1".
func normalizeTitle(title string) string {
	const maxTitleBytes = 100
	title = strings.ToLower(title[:min(len(title), maxTitleBytes)])
	tokens := patterns().token.FindAllString(title, -1)
	return patterns().ordinal.ReplaceAllString(strings.Join(tokens, " "), "$2 $1")
}

// removeSeparators makes a title compact, so that "game_id", "game id" and "gameid" compare equal.
func removeSeparators(title string) string {
	return strings.ReplaceAll(strings.ReplaceAll(title, " ", ""), "_", "")
}

// indexOfTitle looks for each of names in turn among compact titles. It returns the index of
// the first that it finds, or -1.
func indexOfTitle(compact, names []string) int {
	for _, name := range names {
		if i := slices.Index(compact, removeSeparators(name)); i >= 0 {
			return i
		}
	}
	return -1
}
