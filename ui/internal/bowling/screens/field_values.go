package screens

import (
	"errors"
	"strconv"
	"strings"

	"arcade/bowling"
	"arcade/ui/internal/kit"
	"arcade/ui/internal/text"
)

var errNotANumber = errors.New("not a whole number")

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
