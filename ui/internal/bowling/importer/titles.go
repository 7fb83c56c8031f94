package importer

import (
	"regexp"
	"strings"
	"sync"
)

// expressions holds the regular expressions for titles and for values.
type expressions struct {
	// The first two are used by normalizeTitle, and the next five match the titles that it returns.

	// token matches a word or a number.
	token *regexp.Regexp
	// ordinal matches "1 st game". Its groups are the number and the noun.
	ordinal *regexp.Regexp
	// game matches "game 2" or "g 2 frame 3". Its groups are the word for a game, its number and the rest.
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

	// plainTitle matches a title that needs no care in a shell.
	plainTitle *regexp.Regexp
	// twoBalls matches the frame "7 / 3", and spare the frame "7/".
	twoBalls, spare *regexp.Regexp
	// markCharacters matches anything that marks are written with.
	markCharacters *regexp.Regexp
	// decimal, nested and mangled match values that are long enough for marks, and are not.
	decimal, nested, mangled *regexp.Regexp
}

// markCharacters is the inside of a character class.
const markCharacters = `\d\pPXxFfGgSs×①-⑨|\s\p{Zs}−`

// patterns compiles the expressions at first use, so that they do not slow the program's start.
var patterns = sync.OnceValue(func() *expressions {
	const (
		frame = `(?:(?:frame|frm|fr|f) )?(\d+)`
		ball  = `(?:ball|bowl|b|throw|try|t|roll|r|shot|s|delivery|d|attempt)`
	)
	return &expressions{
		token:     regexp.MustCompile(`\pL+|\d+`),
		ordinal:   regexp.MustCompile(`(\d+) (?:st|nd|rd|th) (\pL+)`),
		game:      regexp.MustCompile(`^(game|gm|g|round|r|score game|score) (\d{1,2})(?: (.*))?$`),
		wholeGame: regexp.MustCompile(`^(?:|score|total|final|scratch|pins|marks)$`),
		ball:      regexp.MustCompile(`^` + frame + ` (?:(` + ball + `) )?([123abc])( pins| count| pinfall| score)?$`),
		roll:      regexp.MustCompile(`^` + ball + ` (\d+)$`),
		frame:     regexp.MustCompile(`^` + frame + `( marks| pins| pinfall| score| total)?$`),

		plainTitle:     regexp.MustCompile(`^[\pL\d][\pL\d _.-]{0,39}$`),
		twoBalls:       regexp.MustCompile(`^\d+ ?/ ?\d+$`),
		spare:          regexp.MustCompile(`/$`),
		markCharacters: regexp.MustCompile(`[` + markCharacters + `]`),
		decimal:        regexp.MustCompile(`^-?\d+[.,]\d+$`),
		nested:         regexp.MustCompile(`^\{|^\[.*(?:\{|\d{3})`),
		mangled: regexp.MustCompile(strings.Join([]string{
			`^[3-7]\d{4}$`,                    // A count of days.
			`^\d{1,2}[- ]\pL{3}(?:[- ]\d+)?$`, // As in "3-Jul".
			`^\pL{3}-\d{2}$`,                  // As in "Jul-03".
			`^\d{4}-\d\d-\d\d`,
			`^\d\d?[/.]\d\d?[/.]\d{4}$`,
			`^#(?:NAME\?|VALUE!|ERROR!)$`,
			`^-?\d[.,]\d+E\+\d+$`,
		}, "|")),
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

// roleTitles holds the compact form of every title of one of the export's columns, or of a hint.
var roleTitles = sync.OnceValue(func() map[string]bool {
	known := map[string]bool{}
	for _, c := range columns {
		for _, title := range c.titles {
			known[removeSeparators(title)] = true
		}
	}
	for _, h := range hintColumns {
		for _, title := range h.titles {
			known[removeSeparators(title)] = true
		}
	}
	return known
})

func isRoleTitle(name string) bool { return roleTitles()[removeSeparators(name)] }

// isKnownTitle reports whether a normalized title has a role, or could be one of a numbered set.
func isKnownTitle(name string) bool {
	p := patterns()
	return isRoleTitle(name) || p.game.MatchString(name) || p.ball.MatchString(name) || p.roll.MatchString(name) ||
		p.frame.MatchString(name)
}
