package dates

import (
	"time"

	"arcade/bowling/league"
)

// Date is a calendar date. It is the one that a league goes by, since an engine can import nothing of ui.
type Date = league.Date

// Of returns the date that a time shows in its own zone.
func Of(t time.Time) Date { return Date(t.Format(time.DateOnly)) }

// Today returns the date in a zone now.
func Today(zone *time.Location) Date { return Of(time.Now().In(zone)) }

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
