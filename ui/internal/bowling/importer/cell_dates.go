package importer

import (
	"cmp"
	"errors"
	"math"
	"strings"
	"time"

	"arcade/ui/internal/dates"
)

// The numbers that are taken for dates are those of the years from 1950 to 2099, in each way of counting.
const (
	firstYear, lastYear     = 1950, 2099
	firstSerial, lastSerial = 18264, 73050
	// Seconds since 1970 count only from 2001, since fewer digits could be a date such as 20260314.
	firstSecond, lastSecond = 1e9, 4.1e9
)

// dateReader turns the numbers that programs write for dates into text that package dates reads.
type dateReader struct {
	// from1904 is set for a workbook that counts its days from 1904, and not from 1900.
	from1904 bool
	zone     *time.Location
}

// readDate returns a date's text, or else the cell as it is.
func (r dateReader) readDate(cell string) string {
	const millisecondsPerSecond = 1000
	n, _ := parseNumber(cell) // What is no number is in none of the ranges.
	switch {
	case n >= firstSerial && n <= lastSerial:
		return strings.TrimSuffix(r.fromSerial(n).Format(time.DateTime), " 00:00:00")
	case n >= firstSecond && n <= lastSecond:
		return time.Unix(int64(n), 0).In(r.zone).Format(time.RFC3339)
	case n >= firstSecond/10*millisecondsPerSecond && n <= lastSecond*millisecondsPerSecond:
		return time.UnixMilli(int64(n)).In(r.zone).Format(time.RFC3339)
	}
	return cell
}

// readClock returns the text of a time of day, which a spreadsheet keeps as a fraction of a day.
func (r dateReader) readClock(cell string) string {
	if n, err := parseNumber(cell); err == nil && n >= 0 && n <= lastSerial && (n == 0 || n != math.Trunc(n)) {
		return r.fromSerial(n).Format(time.TimeOnly)
	}
	return cell
}

// fromSerial returns the time that a spreadsheet's count of days shows, to the nearest second.
func (r dateReader) fromSerial(days float64) time.Time {
	const secondsPerDay = 24 * 60 * 60
	start := time.Date(1899, time.December, 30, 0, 0, 0, 0, time.UTC)
	if r.from1904 {
		start = time.Date(1904, time.January, 1, 0, 0, 0, 0, time.UTC)
	}
	return start.Add(time.Duration(math.Round(days*secondsPerDay)) * time.Second)
}

func isYear(cell string) bool { return isNumberIn(cell, firstYear, lastYear) }

// isDate reports whether a cell is a date in some order of day and month.
func isDate(cell string) bool {
	_, err := dates.Parse(dateReader{zone: time.UTC}.readDate(cell), dates.EitherOrder, time.UTC)
	return err == nil || errors.Is(err, dates.ErrAmbiguous)
}

// joinDateParts returns the date of a year, a month and a day. It takes the first for either of the
// last two that is empty.
func joinDateParts(year, month, day string) string {
	month = cmp.Or(month, "1")
	day = cmp.Or(day, "1")
	if isWholeNumber(month) {
		return year + "-" + month + "-" + day
	}
	return day + " " + month + " " + year
}

// joinDate adds to a date the time of day and the time zone that have columns of their own.
// A time within the date itself takes precedence over clock.
func joinDate(date, clock, zone string) string {
	if clock != "" && !strings.Contains(date, ":") {
		date += " " + clock
	}
	if zone != "" && !strings.Contains(date, ":") {
		date += " 00:00:00"
	}
	return date + zone
}
