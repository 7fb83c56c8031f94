package kit_test

import (
	"testing"

	"arcade/ui/internal/kit"
)

func TestClickZonesFollowTheText(t *testing.T) {
	target := kit.Text("山x").OnClick("target")
	inner := kit.Stack(kit.End, kit.Text("heading"), kit.Row(kit.Start, 1, kit.Text("a"), target))
	panel := kit.NewTheme(kit.Look{}).Panel(kit.None, "", inner)
	page := panel.Place(kit.Size{Width: 11, Height: 4}, kit.Center, kit.Center)

	const want = " ╭───────╮ \n │heading│ \n │  a 山x│ \n ╰───────╯ "
	if page.String() != want {
		t.Fatalf("got:\n%s\nwant:\n%s", page, want)
	}
	for y := range 4 {
		for x := range 11 {
			onTarget := y == 2 && x >= 6 && x <= 8
			if got := page.Click(x, y) != nil; got != onTarget {
				t.Errorf("click at %d,%d found a zone: %t", x, y, got)
			}
		}
	}
}
