package screens

import (
	"strings"
	"testing"

	"github.com/charmbracelet/x/ansi"

	"arcade/ui/internal/kit"
)

func TestSpareIsNeverTallerThanStrikeUnderTheSheet(t *testing.T) {
	theme := kit.NewTheme(kit.Look{})
	letterLines := func(c callout, room kit.Size) int {
		count := 0
		for line := range strings.Lines(ansi.Strip((&banner{callout: c}).panel(theme, room).String())) {
			if strings.ContainsAny(line, "█▀▄") {
				count++
			}
		}
		return count
	}
	for width := 40; width < 160; width += 5 {
		for height := 6; height < 40; height += 3 {
			room := kit.Size{Width: width, Height: height}
			spare := letterLines(callout{word: "SPARE"}, room)
			strike := letterLines(callout{word: strikeWords[1], strikes: 1}, room)
			if spare > strike {
				t.Errorf("in %v SPARE takes %d lines, and STRIKE %d", room, spare, strike)
			}
		}
	}
}
