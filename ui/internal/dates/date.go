package dates

import "time"

// Date is a calendar date. It is written as 2026-03-14, so that dates compare as text.
type Date string

// Of returns the date that a time shows in its own zone.
func Of(t time.Time) Date { return Date(t.Format(time.DateOnly)) }

// Today returns the date in a zone now.
func Today(zone *time.Location) Date { return Of(time.Now().In(zone)) }

// Time returns the start of the date in UTC, for formatting it and for counting days.
// It returns the zero time for a date that is not [Date.Valid].
func (d Date) Time() time.Time {
	t, _ := time.Parse(time.DateOnly, string(d))
	return t
}

// Valid reports whether d is a real date, written exactly as 2026-03-14 is.
func (d Date) Valid() bool { return Of(d.Time()) == d }

// AddDays returns the date that many days later, or earlier if days is negative.
func (d Date) AddDays(days int) Date { return Of(d.Time().AddDate(0, 0, days)) }

// Span is the days from one date to another, both included. An end that is "" is open.
type Span struct {
	From, To Date
}

// Contains reports whether w falls on one of the span's days, by the calendar of a zone.
func (s Span) Contains(w When, zone *time.Location) bool {
	if s == (Span{}) {
		return true
	}
	date := w.Date(zone)
	return date >= s.From && (s.To == "" || date <= s.To)
}
