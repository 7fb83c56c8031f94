package dates

import "time"

// When is the time at which a game was played, or only the day.
type When struct {
	// At is the start of the day if DateOnly is set.
	At       time.Time
	DateOnly bool
}

// Day returns a When that is only a day. Its At is midnight, at the zone's offset on that day.
func Day(year int, month time.Month, day int, zone *time.Location) When {
	// Where clocks go forward at midnight the day has no 00:00, so noon gives the offset.
	_, offset := time.Date(year, month, day, 12, 0, 0, 0, zone).Zone()
	midnight := time.Date(year, month, day, 0, 0, 0, 0, time.FixedZone("", offset))
	return When{At: midnight, DateOnly: true}
}

// TimeOrDay converts a time to a When, taking midnight to mean that only the day is known.
// It is for sources that write a date without a time as midnight.
func TimeOrDay(at time.Time) When {
	hour, minute, second := at.Clock()
	isMidnight := hour == 0 && minute == 0 && second == 0
	return When{At: at, DateOnly: isMidnight}
}

// In returns the time on a zone's clocks. A day without a time is the same in every zone.
func (w When) In(zone *time.Location) time.Time {
	if w.DateOnly {
		return w.At
	}
	return w.At.In(zone)
}

// Date returns the calendar date in a zone.
func (w When) Date(zone *time.Location) Date { return Of(w.In(zone)) }

// Shifted returns the new time of a game of a series, given that the game being edited moves from
// one time to another. The games of the series keep their order.
func (w When) Shifted(from, to When, zone *time.Location) When {
	if !to.DateOnly {
		offset := w.At.Sub(from.At)
		return When{At: to.At.Add(offset)}
	}
	at := w.In(zone)
	if w.DateOnly {
		// Games that have a date alone are ordered by their fractions of a second.
		fraction := time.Duration(at.Nanosecond())
		return When{At: to.At.Add(fraction), DateOnly: true}
	}
	year, month, day := to.In(zone).Date()
	return When{At: time.Date(year, month, day, at.Hour(), at.Minute(), at.Second(), at.Nanosecond(), zone)}
}
