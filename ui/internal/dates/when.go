package dates

import "time"

// When is the time that a game was played, or only the day.
type When struct {
	// At is the start of the day if DateOnly is set.
	At       time.Time
	DateOnly bool
}

// Day returns a calendar date, as someone in a zone would write it.
func Day(year int, month time.Month, day int, zone *time.Location) When {
	// Where clocks go forward at midnight the day has no 00:00, so noon gives the offset.
	_, offset := time.Date(year, month, day, 12, 0, 0, 0, zone).Zone()
	return When{time.Date(year, month, day, 0, 0, 0, 0, time.FixedZone("", offset)), true}
}

// TimeOrDay reads a time from somewhere that writes a date alone as its midnight.
func TimeOrDay(at time.Time) When {
	hour, minute, second := at.Clock()
	return When{at, hour+minute+second == 0}
}

// In returns the time on a zone's clocks. A date is the same in every zone.
func (w When) In(zone *time.Location) time.Time {
	if w.DateOnly {
		return w.At
	}
	return w.At.In(zone)
}

// Date is a day written as 2026-03-14, so that dates compare as text.
type Date string

// Date returns the day in a zone.
func (w When) Date(zone *time.Location) Date { return Date(w.In(zone).Format(time.DateOnly)) }

// Span is the days from one to another, both included. An end that is "" is open.
type Span struct {
	From, To Date
}

// Holds reports whether a time falls in the span, in a zone.
func (s Span) Holds(w When, zone *time.Location) bool {
	if s == (Span{}) {
		return true
	}
	date := w.Date(zone)
	return date >= s.From && (s.To == "" || date <= s.To)
}
