package draw

import (
	"slices"
	"strings"
	"testing"

	"arcade/bowling"
	"arcade/ui/internal/kit"
	"arcade/ui/internal/text"
)

func named(names ...string) []bowling.Bowler {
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
		if got := strings.Join(Labels(named(strings.Split(names, ",")...), 10), ","); got != want {
			t.Errorf("%s are cut to %s, want %s", names, got, want)
		}
	}
	stem := strings.Repeat("a", 12)
	for width := 6; width < 30; width++ {
		labels := Labels(named(stem, stem+"b"+stem+"c", stem+"b"+stem+"d", stem+"c"+stem+"c", stem+" c"), width)
		if len(slices.Compact(slices.Sorted(slices.Values(labels)))) < len(labels) || slices.ContainsFunc(labels, func(l string) bool { return text.Width(l) > width }) {
			t.Errorf("in %d: %q", width, labels)
		}
	}
}

func TestEveryStyleIsARectangleThatFitsAndTakesClicks(t *testing.T) {
	game, err := bowling.Parse("X S8/ F3 9- X X -- 7/ X X S8 1", bowling.Traditional)
	if err != nil {
		t.Fatal(err)
	}
	used := map[sheetStyle]bool{}
	for _, look := range []kit.Look{{}, {ASCII: true}} {
		theme := kit.NewTheme(look)
		for width := 80; width < 220; width += 7 {
			for height := 6; height < 30; height++ {
				sheet, room := Sheet{Bowlers: named("Ann", "Bo"), Up: new(bowling.Seat(1)), Leaders: []bowling.Seat{0}}, kit.Size{Width: width, Height: height}
				sheet.Bowlers[0].Game, sheet.Cursor = game, &SheetPosition{Seat: 1, Frame: 1}
				drawn := sheet.View(theme, room)
				used[sheet.layOut(theme, room).sheetStyle] = true
				ragged := slices.ContainsFunc(strings.Split(drawn.String(), "\n"), func(line string) bool { return text.Width(line) != drawn.Size().Width })
				if ragged || !room.Contains(drawn.Size()) || drawn.Click(2, drawn.Size().Height-2) != SheetNameClick(1) {
					t.Fatalf("in %v:\n%s", room, drawn)
				}
			}
		}
	}
	for _, s := range sheetStyles {
		if !used[s] {
			t.Errorf("%v is never used", s)
		}
	}
}
