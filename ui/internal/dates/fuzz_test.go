package dates_test

import (
	"testing"
	"time"

	"arcade/ui/internal/dates"
)

// FuzzParse checks that any date that Parse accepts is the same date after it is
// formatted by Long and parsed again.
func FuzzParse(f *testing.F) {
	for _, text := range []string{
		"2026-03-08", "8 March 2026, 19:30", "13/3/26", "Mar 8th, 2026 7:30 PM", "2026-03-08T19:30:00+01:00",
	} {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		when, err := dates.Parse(text, dates.EitherOrder, time.UTC)
		if err != nil {
			return
		}
		again, err := dates.Parse(dates.Long(when, time.UTC), dates.EitherOrder, time.UTC)
		if err != nil || again.Date(time.UTC) != when.Date(time.UTC) {
			t.Errorf("%q is %s, which is read as %v: %v", text, dates.Long(when, time.UTC), again, err)
		}
	})
}
