package draw

import (
	"slices"
	"strings"
	"testing"

	"github.com/charmbracelet/colorprofile"

	"arcade/bowling"
	"arcade/ui/internal/kit"
	"arcade/ui/internal/text"
)

func TestMarksAreOnCardsFrom100To160Columns(t *testing.T) {
	theme := kit.NewTheme(kit.Look{Profile: colorprofile.ANSI256})
	sheet := Sheet{Bowlers: bowlersNamed("Ann", "Bo", "Cy", "Di")}
	for width := 100; width <= 160; width++ {
		for height := 16; height < 60; height++ {
			if l := sheet.layOut(theme, kit.Size{Width: width, Height: height}); !l.hasCards() {
				t.Fatalf("in %d×%d the style is %v", width, height, l.sheetStyle)
			}
		}
	}
}

func TestEveryStyleIsARectangleThatFitsAndTakesClicks(t *testing.T) {
	game, err := bowling.Parse("X S8/ F3 9- X X -- 7/ X X S8 1", bowling.Traditional)
	if err != nil {
		t.Fatal(err)
	}
	sheet := Sheet{
		Bowlers: bowlersNamed("Ann", "Bo"),
		Up:      new(bowling.Seat(1)),
		Leaders: []bowling.Seat{0},
		Cursor:  &SheetPosition{Seat: 1, Frame: 1},
	}
	sheet.Bowlers[0].Game = game

	used := map[sheetStyle]bool{}
	for _, look := range []kit.Look{{}, {ASCII: true}, {Profile: colorprofile.ANSI256}} {
		theme := kit.NewTheme(look)
		for width := 80; width < 220; width += 7 {
			for height := 6; height < 30; height++ {
				room := kit.Size{Width: width, Height: height}
				used[sheet.layOut(theme, room).sheetStyle] = true
				drawn := sheet.View(theme, room)
				size := drawn.Size()
				lines := strings.Split(drawn.String(), "\n")
				ragged := slices.ContainsFunc(lines, func(line string) bool { return text.Width(line) != size.Width })
				if ragged || !room.Contains(size) || drawn.Click(2, size.Height-2) != SheetNameClick(1) {
					t.Fatalf("in %v:\n%s", room, drawn)
				}
			}
		}
	}
	for _, style := range sheetStyles {
		if !used[style] {
			t.Errorf("%v is never used", style)
		}
	}
}
