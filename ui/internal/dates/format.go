package dates

import "time"

// Long formats a time in full, such as "14 March 2026, 19:30". [Parse] can read the result.
func Long(when When, zone *time.Location) string {
	if when.DateOnly {
		return when.At.Format("2 January 2006")
	}
	return when.In(zone).Format("2 January 2006, 15:04")
}

// ShortWidth is the fewest cells that Short needs.
const ShortWidth = len("22 Jan 2006")

// Short formats a time for a table's column. It includes the time of day if that fits in width.
func Short(when When, zone *time.Location, width int) string {
	const withTime = "_2 Jan 2006 15:04"
	if when.DateOnly || width < len(withTime) {
		return when.In(zone).Format("_2 Jan 2006")
	}
	return when.In(zone).Format(withTime)
}

// Brief formats a date as "14 Mar 2026".
func Brief(date Date) string { return date.Time().Format("2 Jan 2006") }
