package dates

import (
	"time"
)

// Long words a time in full, as Parse reads it back.
func Long(when When, zone *time.Location) string {
	if when.DateOnly {
		return when.At.Format("2 January 2006")
	}
	return when.In(zone).Format("2 January 2006, 15:04")
}

// ShortWidth is the fewest cells that Short needs.
const ShortWidth = len("22 Jan 2006")

// Short words a time for a column, with the time of day if that fits its width.
func Short(when When, zone *time.Location, width int) string {
	const withTime = "_2 Jan 2006 15:04"
	if when.DateOnly || width < len(withTime) {
		return when.In(zone).Format("_2 Jan 2006")
	}
	return when.In(zone).Format(withTime)
}
