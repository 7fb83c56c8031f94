package importer

import (
	"regexp"
	"slices"
	"strings"
	"sync"
)

// lazyPattern compiles an expression at its first use, so that it does not slow the program's start.
func lazyPattern(expression string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(expression) })
}

const (
	frameNumber = `(?:(?:frame|frm|fr|f) )?(\d+)`
	ballWord    = `(?:ball|bowl|b|throw|try|t|roll|r|shot|s|delivery|d|attempt)`
)

var (
	// tokenPattern matches a word or a number.
	tokenPattern = lazyPattern(`\pL+|\d+`)
	// ordinalPattern matches "1 st game". Its groups are the number and the noun.
	ordinalPattern = lazyPattern(`(\d+) (?:st|nd|rd|th) (\pL+)`)
	// gamePattern matches "game 2" or "g 2 frame 3". Its groups are the word for a game, its number and the rest.
	gamePattern = lazyPattern(`^(game|gm|g|round|r|score game|score) (\d{1,2})(?: (.*))?$`)
	// wholeGamePattern matches that rest where the column holds a whole game: "" or "total", for example.
	wholeGamePattern = lazyPattern(`^(?:|score|total|final|scratch|pins|marks)$`)

	// The next three match "frame 3 ball 1" or "3 a pins", "roll 17", and "frame 3" or "3 score". Each has
	// four groups, some of them empty: the number, the word for a ball, the ball's place in its frame, and
	// the suffix.

	ballPattern = lazyPattern(`^` + frameNumber + ` (?:(` + ballWord + `) )?([123abc])` +
		`( pins| count| pinfall| score)?$`)
	rollPattern  = lazyPattern(`^` + ballWord + ` (\d+)()()()$`)
	framePattern = lazyPattern(`^` + frameNumber + `()()( marks| pins| pinfall| score| total)?$`)
)

// normalizeTitle returns a title's words and numbers in lower case, with one space between them:
// "Fr1_B2" becomes "fr 1 b 2", and "1st Game" becomes "game 1".
func normalizeTitle(title string) string {
	const maxTitleBytes = 100
	title = strings.ToLower(title[:min(len(title), maxTitleBytes)])
	tokens := tokenPattern().FindAllString(title, -1)
	return ordinalPattern().ReplaceAllString(strings.Join(tokens, " "), "$2 $1")
}

// removeSeparators makes a title compact, so that "game_id", "game id" and "gameid" compare equal.
func removeSeparators(title string) string {
	return strings.ReplaceAll(strings.ReplaceAll(title, " ", ""), "_", "")
}

// roleTitles holds the compact form of every title of a role.
var roleTitles = sync.OnceValue(func() map[string]bool {
	known := map[string]bool{}
	for _, r := range allRoles() {
		for _, title := range r.titles() {
			known[removeSeparators(title)] = true
		}
	}
	return known
})

func isRoleTitle(name string) bool { return roleTitles()[removeSeparators(name)] }

// isKnownTitle reports whether a normalized title has a role, or could be one of a numbered set.
func isKnownTitle(name string) bool {
	matches := func(s scheme) bool { return s.pattern().MatchString(name) }
	return isRoleTitle(name) || gamePattern().MatchString(name) || slices.ContainsFunc(schemes, matches)
}
