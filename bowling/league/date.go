package league

import "time"

// Date is a calendar date. It is written as 2026-03-14, so that dates compare as text.
type Date string

// Time returns the start of the date in UTC, for formatting it and for counting days.
// It returns the zero time for a date that is not [Date.Valid].
func (d Date) Time() time.Time {
	t, _ := time.Parse(time.DateOnly, string(d))
	return t
}

// Valid reports whether d is a real date, written exactly as 2026-03-14 is.
func (d Date) Valid() bool { return d.AddDays(0) == d }

// AddDays returns the date that many days later, or earlier if days is negative.
func (d Date) AddDays(days int) Date { return Date(d.Time().AddDate(0, 0, days).Format(time.DateOnly)) }
