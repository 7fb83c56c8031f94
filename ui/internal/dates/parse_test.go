package dates_test

import (
	"errors"
	"testing"
	"time"

	"arcade/ui/internal/dates"
)

func TestSpellings(t *testing.T) {
	for text, want := range map[string]string{
		"14 Sept 2026":                 "2026-09-14 00:00:00",
		"Sept. 14th, 2026":             "2026-09-14 00:00:00",
		"14 September 2026":            "2026-09-14 00:00:00",
		"May 17 2031 18:05:10":         "2031-05-17 18:05:10",
		"Sat May 17 2031 at 6:05 p.m.": "2031-05-17 18:05:00",
		"17/5/2031 6pm":                "2031-05-17 18:00:00",
		"2031-05-17T18:05":             "2031-05-17 18:05:00",
		"2031-05-17T18:05Z":            "2031-05-17 18:05:00",
		"2031-05-17T18:05+02:00":       "2031-05-17 16:05:00",
		"2031-05-17T18:05:10.250":      "2031-05-17 18:05:10",
		"2031-05-17 18:05:10 +0200":    "2031-05-17 16:05:10",
		"2031-05-17 18:05:10 UTC":      "2031-05-17 18:05:10",
	} {
		got, err := dates.Parse(text, dates.EitherOrder, time.UTC)
		if err != nil || got.At.UTC().Format(time.DateTime) != want {
			t.Errorf("%s: got %v, %v", text, got.At, err)
		}
	}
	if _, err := dates.Parse("1/2/2026", dates.EitherOrder, time.UTC); !errors.Is(err, dates.ErrAmbiguous) {
		t.Errorf("got %v", err)
	}
}

func TestAYearOrAMonthIsASpan(t *testing.T) {
	for text, want := range map[string]dates.Span{
		"":           {},
		"2031":       {From: "2031-01-01", To: "2031-12-31"},
		"2032-02":    {From: "2032-02-01", To: "2032-02-29"},
		"sept 2031":  {From: "2031-09-01", To: "2031-09-30"},
		"3 May 2031": {From: "2031-05-03", To: "2031-05-03"},
	} {
		if got, err := dates.ParseSpan(text, time.UTC); err != nil || got != want {
			t.Errorf("%q: got %v, %v", text, got, err)
		}
	}
}
