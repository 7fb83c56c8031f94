package screens

import (
	"slices"
	"strings"
	"testing"

	"github.com/charmbracelet/colorprofile"

	"arcade/battleship"
	"arcade/ui/internal/kit"
)

func TestNoBracketIsDrawnInItsBackgroundColour(t *testing.T) {
	theme := kit.NewTheme(kit.Look{Profile: colorprofile.TrueColor})
	for _, under := range slices.Concat(splashTiles, blastTiles, []tile{shipTile, hitTile, sunkTile, aimedTile}) {
		for _, b := range []*brackets{cursorBrackets, latestBrackets} {
			for _, large := range []bool{false, true} {
				g := newGrid("", large)
				g.paint(battleship.SetOf(battleship.CellAt(0, 0), battleship.CellAt(1, 0)), under)
				g.brackets[battleship.CellAt(1, 0)] = b
				unseen := string(theme.Fg(b.color) + theme.Bg(b.color))
				if strings.Contains(g.view(theme).String(), unseen) {
					t.Errorf("%q vanishes on %q (large: %t)", b.small, under.small, large)
				}
			}
		}
	}
}
