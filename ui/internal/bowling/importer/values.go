package importer

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"arcade/bowling"
)

var (
	// emptyCellWords are what other programs write in a cell that has no value.
	emptyCellWords = []string{"", "na", "n/a", "#n/a", "nan", "null", "none"}
	// notBowledMarks are what people write in place of a game that was not bowled.
	notBowledMarks = []string{"-", "–", "—", "0", "dnb"}

	yesWords = []string{"yes", "y", "true", "1", "x"}
	noWords  = []string{"no", "n", "false", "0"}
)

var (
	// marksPattern matches a run of the characters of marks, whether or not it is a legal game.
	marksPattern = lazyPattern(`[\d\pPXxFfGgSs×①-⑨|\s\p{Zs}−]+`)
	// The next three match values that are long enough for marks, and are not.
	decimalPattern = lazyPattern(`^-?\d+[.,]\d+$`)
	// nestedPattern matches a JSON object, or a list of anything but balls.
	nestedPattern  = lazyPattern(`^\{|^\[.*(?:\{|\d{3})`)
	mangledPattern = lazyPattern(`^[3-7]\d{4}$` + // A count of days.
		`|^\d{1,2}[- ]\pL{3}(?:[- ]\d+)?$` + // As in "3-Jul".
		`|^\pL{3}-\d{2}$` + // As in "Jul-03".
		`|^\d{4}-\d\d-\d\d|^\d\d?[/.]\d\d?[/.]\d{4}$` + // A whole date.
		`|^#(?:NAME\?|VALUE!|ERROR!)$|^-?\d[.,]\d+E\+\d+$`)
)

func isEmptyCell(cell string) bool {
	// The length is tested first, to save making a lower-case copy of every long cell.
	return len(cell) <= len("#n/a") && slices.Contains(emptyCellWords, strings.ToLower(cell))
}

// parseNumber also reads a decimal comma, and the wide digits of an East Asian keyboard.
func parseNumber(cell string) (float64, error) {
	return strconv.ParseFloat(strings.Replace(norm.NFKC.String(cell), ",", ".", 1), 64)
}

// wholeNumber parses an integer. It also accepts the "167.00" of a formatted cell and the
// "62.999999999999993" of a formula, and reads an empty cell as 0.
func wholeNumber(cell string) (int, error) {
	const roundingError = 1e-9
	if cell == "" {
		return 0, nil
	}
	n, err := parseNumber(cell)
	whole := math.Round(n)
	if isWhole := math.Abs(n-whole) < roundingError && math.Abs(whole) <= math.MaxInt32; err != nil || !isWhole {
		return 0, fmt.Errorf("%.20q is not a whole number", cell)
	}
	return int(whole), nil
}

func isWholeNumber(cell string) bool {
	_, err := wholeNumber(cell)
	return err == nil
}

func isNumber(cell string) bool {
	_, err := parseNumber(cell)
	return err == nil
}

func isNumberOver(cell string, limit int) bool { return isNumberIn(cell, limit+1, math.MaxInt) }

func isNumberIn(cell string, low, high int) bool {
	n, err := wholeNumber(cell)
	return err == nil && n >= low && n <= high
}

func isScore(cell string) bool { return isNumberIn(cell, 0, int(bowling.PerfectScore)) }

// isWholeGame reports whether a cell says how a game went: its total, its marks, or that it was not bowled.
func isWholeGame(cell string) bool {
	return isScore(cell) || looksLikeMarks(cell) || new(Game).readAbsence(cell) ||
		slices.Contains(notBowledMarks, strings.ToLower(cell))
}

// looksLikeMarks reports whether a cell is long enough for a game, and made nearly all of the characters
// of marks. It need not be a legal game.
func looksLikeMarks(cell string) bool {
	const fewestBalls, mostSlips = 11, 2
	if utf8.RuneCountInString(cell) < fewestBalls || isDate(cell) ||
		nestedPattern().MatchString(cell) || isMangled(cell) {
		return false
	}
	_, err := bowling.Parse(cell, bowling.Traditional)
	slips := marksPattern().ReplaceAllString(cell, "")
	return err == nil || (utf8.RuneCountInString(slips) <= mostSlips && !decimalPattern().MatchString(cell))
}

// isMangled reports whether a cell is what a spreadsheet makes of marks: a date for "7/3", an error or
// a negative number for "-8 X", or a rounded number for a game of digits alone.
func isMangled(cell string) bool {
	const longestFrame = len("X81")
	return len(cell) > longestFrame && mangledPattern().MatchString(cell)
}
