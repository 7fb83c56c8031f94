package ui

import (
	"fmt"
	"strings"
	"testing"

	"github.com/charmbracelet/x/exp/golden"

	"arcade/ui/internal/kit"
)

const openingShots = "a1⏎b2⏎c3⏎d3⏎b3⏎c2⏎e5⏎h8⏎j4⏎↑"

// scenes lead from the menu to every screen.
var scenes = map[string]func(d *driver){
	"menu":          func(*driver) {},
	"title":         func(d *driver) { d.choose("Battleship") },
	"instructions":  func(d *driver) { d.choose("Battleship"); d.keys(" ") },
	"placement":     func(d *driver) { d.place(); d.keys("p2p85") },
	"battle":        func(d *driver) { d.battle(); d.keys(openingShots) },
	"battle-end":    func(d *driver) { d.battle(); d.sweep() },
	"bowling-setup": func(d *driver) { d.choose("Bowling"); d.keys("3⏎Ann⏎") },
	"sheet-two":     func(d *driver) { d.bowl("Ann", "Bo"); d.keys("x817/6/9-xxx-87") },
	"sheet-nine":    func(d *driver) { d.bowl(nineNames...); d.keys(strings.Repeat("x7/9-f3", 6) + "8") },
	"menu-continue": func(d *driver) {
		d.history()
		d.bowl("Ann", "Bo")
		d.keys("xx7")
		d.leave()
		d.battle()
		d.keys("⏎")
		d.leave()
	},
	"records-games":      func(d *driver) { d.history(); d.choose("Records") },
	"records-battleship": func(d *driver) { d.history(); d.choose("Records"); d.keys("→") },
	"records-bowlers":    func(d *driver) { d.history(); d.choose("Records"); d.keys("←") },
	"records-sheet":      func(d *driver) { d.history(); d.choose("Records"); d.keys("↓⏎") },
	"records-boards":     func(d *driver) { d.history(); d.choose("Records"); d.keys("⏎") },
	"sheet-end":          func(d *driver) { d.bowl("Ann"); d.keys(game167) },
}

var goldenSizes = []kit.Size{{Width: 80, Height: 24}, {Width: 102, Height: 35}, {Width: 120, Height: 40}}

// TestScreens compares each screen at three sizes with its golden file. Rewrite
// the files with: go test ./ui -run TestScreens -update.
func TestScreens(t *testing.T) {
	for name, scene := range scenes {
		t.Run(name, func(t *testing.T) {
			var pictures strings.Builder
			play(t, func(d *driver) {
				scene(d)
				for _, size := range goldenSizes {
					d.resize(size.Width, size.Height)
					fmt.Fprintf(&pictures, "── %d×%d\n", size.Width, size.Height)
					for line := range strings.Lines(d.screen() + "\n") {
						fmt.Fprintln(&pictures, strings.TrimRight(line, " \u00a0\n"))
					}
				}
			})
			golden.RequireEqual(t, pictures.String())
		})
	}
}

func TestEveryScreenHasHelpThatFits(t *testing.T) {
	for name, scene := range scenes {
		t.Run(name, func(t *testing.T) {
			play(t, func(d *driver) {
				scene(d)
				d.want("? help")
				d.keys("?")
				d.want("Keys", "ctrl+c")
			})
		})
	}
}
