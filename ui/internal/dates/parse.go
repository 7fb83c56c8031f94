package dates

import (
	"errors"
	"fmt"
	"regexp"
	"strings"
	"sync"
	"time"
)

// Order says how to read a date such as 01/02/2026.
type Order string

// With EitherOrder, [Parse] accepts a date only if it has a single reading. An importer
// can first ask [InferOrder] whether the other dates in a file settle the order.
const (
	EitherOrder Order = "auto"
	DayFirst    Order = "dmy"
	MonthFirst  Order = "mdy"
)

// ErrAmbiguous is wrapped in the error for a date whose day and month could change places.
var ErrAmbiguous = errors.New("is ambiguous")

// These layouts match the output of normalise.
var (
	unambiguousLayouts = []string{
		"2006 1 2", "20060102", "2006 Jan 2",
		"2 Jan 2006", "2 January 2006", "Jan 2 2006", "January 2 2006",
		"2 Jan 06", "Jan 2 06",
	}
	dayFirstLayouts   = []string{"2 1 2006", "2 1 06"}
	monthFirstLayouts = []string{"1 2 2006", "1 2 06"}
	monthLayouts      = []string{"2006 1", "1 2006", "Jan 2006", "January 2006"}
	yearLayouts       = []string{"2006"}

	// clockLayouts may follow any of the layouts above. The first is for a date with no time.
	clockLayouts = []string{
		"", " 15:04", " 15:04:05",
		" 3:04 PM", " 3:04:05 PM", " 3:04PM", " 3:04:05PM", " 3PM", " 3 PM",
	}
)

// zonedLayouts are for times that name their zone. They match the text as it was written.
var zonedLayouts = []string{
	time.RFC3339,
	"2006-01-02T15:04Z07:00",
	"2006-01-02T15:04:05Z0700",
	"2006-01-02 15:04:05Z07:00",
	"2006-01-02 15:04Z07:00",
	"2006-01-02 15:04:05 Z0700",
	"2006-01-02 15:04:05 Z07:00",
	"2006-01-02 15:04:05 UTC",
}

// dateClutter matches the parts of an upper-case date that normalise removes. Its groups
// capture the neighbouring text that must be kept.
var dateClutter = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(strings.Join([]string{
		`^(?:MON|TUE|WED|THU|FRI|SAT|SUN)[A-Z]*`, // A weekday.
		`(\d)(?:ST|ND|RD|TH|T)`,                  // The ending of "1st" or "2nd", or the T before a time.
		`\bAT\b`,                                 // The "at" before a time.
		`(:\d\d:\d\d)[.,]\d+`,                    // A fraction of a second.
		`(SEP)T\b`,                               // The T of "Sept".
	}, "|"))
})

// normalise returns a date's parts in upper case and one space apart, without
// punctuation or anything that dateClutter matches.
func normalise(text string) string {
	const separators = " \u00a0\u202f/.,-"
	text = strings.ToUpper(text)
	text = strings.NewReplacer("A.M", "AM", "P.M", "PM").Replace(text)
	text = dateClutter().ReplaceAllString(text, "$1$2$3 ")
	parts := strings.FieldsFunc(text, func(r rune) bool { return strings.ContainsRune(separators, r) })
	return strings.Join(parts, " ")
}

// parseLayouts parses normalised text as a date in one of the layouts, with or without
// a time after it, and reports whether any layout matched.
func parseLayouts(text string, layouts []string, zone *time.Location) (When, bool) {
	clocks := clockLayouts
	mayHaveTime := strings.Contains(text, ":") || strings.HasSuffix(text, "M")
	if !mayHaveTime {
		clocks = clocks[:1] // This saves time: a layout that fails costs as much as one that matches.
	}
	for _, clock := range clocks {
		for _, layout := range layouts {
			// Parse in UTC and apply the zone afterwards, since the zone may have no midnight that day.
			written, err := time.Parse(layout+clock, text)
			if err != nil {
				continue
			}
			year, month, day := written.Date()
			if TimeOrDay(written).DateOnly {
				return Day(year, month, day, zone), true
			}
			hour, minute, second := written.Clock()
			return When{At: time.Date(year, month, day, hour, minute, second, written.Nanosecond(), zone)}, true
		}
	}
	return When{}, false
}

func startsWithYear(text string) bool {
	return len(text) > 4 && strings.Trim(text[:4], "0123456789") == ""
}

// InferOrder works out the order of a set of dates from those that can be read only one
// way, such as 13/02/2026. It returns EitherOrder if there are none, or if they disagree.
func InferOrder(dates []string) Order {
	var needsDayFirst, needsMonthFirst bool
	for _, text := range dates {
		if text == "" || startsWithYear(text) {
			continue
		}
		normalised := normalise(text)
		_, dayFirstFits := parseLayouts(normalised, dayFirstLayouts, time.UTC)
		_, monthFirstFits := parseLayouts(normalised, monthFirstLayouts, time.UTC)
		if dayFirstFits && !monthFirstFits {
			needsDayFirst = true
		}
		if monthFirstFits && !dayFirstFits {
			needsMonthFirst = true
		}
	}
	switch {
	case needsDayFirst == needsMonthFirst:
		return EitherOrder
	case needsDayFirst:
		return DayFirst
	default:
		return MonthFirst
	}
}

// Parse reads a date, and any time after it. A time that names no zone is taken to be in zone.
func Parse(text string, order Order, zone *time.Location) (When, error) {
	// The commonest form is tried first, for speed.
	if day, err := time.Parse(time.DateOnly, text); err == nil {
		return Day(day.Year(), day.Month(), day.Day(), zone), nil
	}
	for _, layout := range zonedLayouts {
		if date, err := time.Parse(layout, text); err == nil {
			return TimeOrDay(date), nil
		}
	}
	normalised := normalise(text)
	if date, ok := parseLayouts(normalised, unambiguousLayouts, zone); ok {
		return date, nil
	}
	dayFirst, dayFirstFits := parseLayouts(normalised, dayFirstLayouts, zone)
	monthFirst, monthFirstFits := parseLayouts(normalised, monthFirstLayouts, zone)
	dayFirstFits = dayFirstFits && order != MonthFirst
	monthFirstFits = monthFirstFits && order != DayFirst
	switch {
	case dayFirstFits && monthFirstFits && !dayFirst.At.Equal(monthFirst.At):
		asDayFirst := dayFirst.At.Format("2 January")
		asMonthFirst := monthFirst.At.Format("2 January")
		return When{}, fmt.Errorf("the date %q %w, %s or %s", text, ErrAmbiguous, asDayFirst, asMonthFirst)
	case dayFirstFits:
		return dayFirst, nil
	case monthFirstFits:
		return monthFirst, nil
	default:
		return When{}, fmt.Errorf("%.40q is not a date: write it like 2026-03-14", text)
	}
}

// ParseTyped parses a date that a user typed in a field or a flag. There are no other dates to
// settle its order, so the error for an ambiguous date says how to write it.
func ParseTyped(text string, zone *time.Location) (When, error) {
	when, err := Parse(strings.TrimSpace(text), EitherOrder, zone)
	if errors.Is(err, ErrAmbiguous) {
		err = fmt.Errorf("%w: write it like 2026-03-14", err)
	}
	return when, err
}

// ParseSpan reads a date, a month or a year as the days that it covers, and "" as all days.
func ParseSpan(text string, zone *time.Location) (Span, error) {
	normalised := normalise(text)
	if normalised == "" {
		return Span{}, nil
	}
	if year, ok := parseLayouts(normalised, yearLayouts, zone); ok {
		return spanOfMonths(year, 12, zone), nil
	}
	if month, ok := parseLayouts(normalised, monthLayouts, zone); ok {
		return spanOfMonths(month, 1, zone), nil
	}
	day, err := ParseTyped(text, zone)
	return Span{From: day.Date(zone), To: day.Date(zone)}, err
}

// spanOfMonths returns the span that starts on the day first and lasts for a number of months.
func spanOfMonths(first When, months int, zone *time.Location) Span {
	last := first.At.AddDate(0, months, -1)
	return Span{From: first.Date(zone), To: Of(last)}
}
