package draw

import (
	"slices"
	"strings"
	"testing"

	"arcade/bowling"
	"arcade/ui/internal/text"
)

func bowlersNamed(names ...string) []bowling.Bowler {
	bowlers := make([]bowling.Bowler, len(names))
	for i, name := range names {
		bowlers[i] = bowling.Bowler{Player: bowling.Player{Name: name}, Seat: bowling.Seat(i)}
	}
	return bowlers
}

func TestNamesThatAreCutStillDiffer(t *testing.T) {
	for names, want := range map[string]string{
		"Christopher Adams,Christopher Baker":  "Chri…Adams,Chri…Baker",
		"Christopher Adams,Christopher Adler":  "Chri…Adams,Chri…Adler",
		"Wolfeschlegelstein,Wolfeschlegelberg": "Wolf…stein,Wolfe…berg",
		"Ann,Ann,Bartholomew Long":             "Ann,Ann,Bartholom…",
		"山田太郎山田太郎,山田太郎山田花子":                    "山田…太郎,山田…花子",
	} {
		bowlers := bowlersNamed(strings.Split(names, ",")...)
		if got := strings.Join(BowlerLabels(bowlers, 10), ","); got != want {
			t.Errorf("%s are cut to %s, want %s", names, got, want)
		}
	}

	stem := strings.Repeat("a", 12)
	bowlers := bowlersNamed(stem, stem+"b"+stem+"c", stem+"b"+stem+"d", stem+"c"+stem+"c", stem+" c")
	for width := 6; width < 30; width++ {
		labels := BowlerLabels(bowlers, width)
		distinct := slices.Compact(slices.Sorted(slices.Values(labels)))
		tooWide := slices.ContainsFunc(labels, func(label string) bool { return text.Width(label) > width })
		if len(distinct) < len(labels) || tooWide {
			t.Errorf("in %d: %q", width, labels)
		}
	}
}
