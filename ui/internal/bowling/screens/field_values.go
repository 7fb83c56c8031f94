package screens

import (
	"errors"
	"math"
	"strconv"
	"strings"

	"arcade/bowling"
	"arcade/bowling/league"
	"arcade/ui/internal/bowling/record"
	"arcade/ui/internal/kit"
	"arcade/ui/internal/text"
)

const enteringAverageHint = "A new bowler's entering average sets their handicap until they have enough games."

var errNotANumber = errors.New("not a whole number")

// newNameField returns a field for the name of a bowler, a team or a league.
func newNameField(name, hint string, width int) *kit.Field {
	field := kit.NewField(name, "", hint, width)
	field.MaxLength = record.MaxNameLength
	return field
}

// newEnteringField returns a field for an entering average, which is 0 if there is none.
func newEnteringField(average bowling.Score) *kit.Field {
	return kit.NewField(kit.If(average > 0, formatScore(average), ""), "-", enteringAverageHint, numberFieldWidth)
}

// parseEntering reads an entering average. It is 0 for an empty field, whatever the placeholder.
func parseEntering(field *kit.Field) (bowling.Score, error) {
	if cleanText(field) == "" {
		return 0, nil
	}
	average, err := parseScore(field)
	if err != nil {
		return 0, league.ErrAverage
	}
	return average, nil
}

func parseWeek(field *kit.Field) (int, error) {
	week, err := parseNumber(field, league.MaxWeek)
	if err != nil || week == 0 {
		return 0, league.ErrWeek
	}
	return week, nil
}

// parseTerm reads the value of one of a league's terms. It is 0 if there is an error.
func parseTerm(field *kit.Field, term league.Term) (int, error) {
	value, err := parseNumber(field, math.MaxInt)
	if err != nil {
		value = -1 // No term takes this, and the term's own error says what it does take.
	}
	if err := term.Check(value); err != nil {
		return 0, err
	}
	return value, nil
}

// cleanText returns a field's text, made safe to draw and trimmed of spaces.
func cleanText(field *kit.Field) string { return strings.TrimSpace(text.Sanitize(field.Value())) }

// parseNumber reads a whole number from 0 to maxValue, which may be followed by "%". An empty field
// stands for its placeholder. The number is 0 if there is an error.
func parseNumber(field *kit.Field, maxValue int) (int, error) {
	digits := strings.TrimSpace(field.Value())
	digits = strings.TrimSpace(strings.TrimSuffix(digits, "%"))
	if digits == "" {
		digits = field.Placeholder
	}
	n, err := strconv.Atoi(digits)
	if err != nil || n < 0 || n > maxValue {
		return 0, errNotANumber
	}
	return n, nil
}

// parseScore is parseNumber for a score, an average or a handicap, which run from 0 to 300.
func parseScore(field *kit.Field) (bowling.Score, error) {
	n, err := parseNumber(field, int(bowling.PerfectScore))
	return bowling.Score(n), err
}
