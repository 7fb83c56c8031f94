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

// With EitherOrder, the file's other dates decide if they can.
const (
	EitherOrder Order = "auto"
	DayFirst    Order = "dmy"
	MonthFirst  Order = "mdy"
)

// ErrAmbiguous refuses a date whose day and month could change places.
var ErrAmbiguous = errors.New("is ambiguous")

// The layouts are of a date after normalise.
var (
	unambiguousLayouts = []string{
		"2006 1 2", "20060102", "2006 Jan 2", "2 Jan 2006", "2 January 2006", "Jan 2 2006", "January 2 2006", "2 Jan 06", "Jan 2 06",
	}
	orderedLayouts = map[Order][]string{DayFirst: {"2 1 2006", "2 1 06"}, MonthFirst: {"1 2 2006", "1 2 06"}}
	clockLayouts   = []string{"", " 15:04", " 15:04:05", " 3:04 PM", " 3:04:05 PM", " 3:04PM", " 3:04:05PM", " 3PM", " 3 PM"}
	monthLayouts   = []string{"2006 1", "1 2006", "Jan 2006", "January 2006"}
	zonedLayouts   = []string{
		time.RFC3339, "2006-01-02T15:04Z07:00", "2006-01-02T15:04:05Z0700", "2006-01-02 15:04:05Z07:00", "2006-01-02 15:04Z07:00",
		"2006-01-02 15:04:05 Z0700", "2006-01-02 15:04:05 Z07:00", "2006-01-02 15:04:05 UTC",
	}

	// dateClutter is weekdays, the endings of "1st" and "2nd", the T or AT before a
	// time, fractions of a second, and the T of "Sept".
	dateClutter = sync.OnceValue(func() *regexp.Regexp {
		return regexp.MustCompile(`^(?:MON|TUE|WED|THU|FRI|SAT|SUN)[A-Z]*|(\d)(?:ST|ND|RD|TH|T)|\bAT\b|(:\d\d:\d\d)[.,]\d+|(SEP)T\b`)
	})
)

// normalise leaves a date's parts in upper case, one space apart.
func normalise(text string) string {
	text = dateClutter().ReplaceAllString(strings.NewReplacer("A.M", "AM", "P.M", "PM").Replace(strings.ToUpper(text)), "$1$2$3 ")
	return strings.Join(strings.FieldsFunc(text, func(r rune) bool { return strings.ContainsRune(" \u00a0\u202f/.,-", r) }), " ")
}

func parseLayouts(text string, layouts []string, zone *time.Location) (When, bool) {
	clocks := clockLayouts
	if !strings.Contains(text, ":") && !strings.HasSuffix(text, "M") {
		clocks = clocks[:1] // Each layout that fails costs as much as one that fits.
	}
	for _, clock := range clocks {
		for _, layout := range layouts {
			// It is read as it is written first, since a zone may have no such midnight.
			written, err := time.Parse(layout+clock, text)
			if err != nil {
				continue
			}
			year, month, day := written.Date()
			if TimeOrDay(written).DateOnly {
				return Day(year, month, day, zone), true
			}
			return When{At: time.Date(year, month, day, written.Hour(), written.Minute(), written.Second(), written.Nanosecond(), zone)}, true
		}
	}
	return When{}, false
}

func startsWithYear(text string) bool {
	return len(text) > 4 && strings.Trim(text[:4], "0123456789") == ""
}

// OrderShownBy returns the one order that some of the dates need, if there is one.
func OrderShownBy(dates []string) Order {
	needed := map[Order]bool{}
	for _, text := range dates {
		if text == "" || startsWithYear(text) {
			continue
		}
		_, dayFirst := parseLayouts(normalise(text), orderedLayouts[DayFirst], time.UTC)
		_, monthFirst := parseLayouts(normalise(text), orderedLayouts[MonthFirst], time.UTC)
		needed[DayFirst] = needed[DayFirst] || dayFirst && !monthFirst
		needed[MonthFirst] = needed[MonthFirst] || monthFirst && !dayFirst
	}
	switch {
	case needed[DayFirst] == needed[MonthFirst]:
		return EitherOrder
	case needed[DayFirst]:
		return DayFirst
	default:
		return MonthFirst
	}
}

// Parse reads a date, and any time after it. A time that names no zone is in the one given.
func Parse(text string, order Order, zone *time.Location) (When, error) {
	if day, err := time.Parse(time.DateOnly, text); err == nil { // The commonest is the quickest.
		return Day(day.Year(), day.Month(), day.Day(), zone), nil
	}
	for _, layout := range zonedLayouts {
		if date, err := time.Parse(layout, text); err == nil {
			return TimeOrDay(date), nil
		}
	}
	tidy := normalise(text)
	if date, ok := parseLayouts(tidy, unambiguousLayouts, zone); ok {
		return date, nil
	}
	dayFirst, dayFirstFits := parseLayouts(tidy, orderedLayouts[DayFirst], zone)
	monthFirst, monthFirstFits := parseLayouts(tidy, orderedLayouts[MonthFirst], zone)
	dayFirstFits, monthFirstFits = dayFirstFits && order != MonthFirst, monthFirstFits && order != DayFirst
	switch {
	case dayFirstFits && monthFirstFits && !dayFirst.At.Equal(monthFirst.At):
		return When{}, fmt.Errorf("the date %q %w, %s or %s", text, ErrAmbiguous, dayFirst.At.Format("2 January"), monthFirst.At.Format("2 January"))
	case dayFirstFits:
		return dayFirst, nil
	case monthFirstFits:
		return monthFirst, nil
	default:
		return When{}, fmt.Errorf("%.40q is not a date: write it like 2026-03-14", text)
	}
}

// Typed reads a date from a field or a flag, where nothing else can show its order.
func Typed(text string, zone *time.Location) (When, error) {
	when, err := Parse(strings.TrimSpace(text), EitherOrder, zone)
	if errors.Is(err, ErrAmbiguous) {
		err = fmt.Errorf("%w: write it like 2026-03-14", err)
	}
	return when, err
}

// ParseSpan reads a date, a month or a year as the days that it covers, and "" as all days.
func ParseSpan(text string, zone *time.Location) (Span, error) {
	tidy := normalise(text)
	span := func(first When, months int) Span {
		return Span{From: first.Date(zone), To: Date(first.At.AddDate(0, months, -1).Format(time.DateOnly))}
	}
	if tidy == "" {
		return Span{}, nil
	}
	if year, ok := parseLayouts(tidy, []string{"2006"}, zone); ok {
		return span(year, 12), nil
	}
	if month, ok := parseLayouts(tidy, monthLayouts, zone); ok {
		return span(month, 1), nil
	}
	day, err := Typed(text, zone)
	return Span{From: day.Date(zone), To: day.Date(zone)}, err
}
