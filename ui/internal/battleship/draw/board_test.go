package draw

import (
	"testing"

	"github.com/charmbracelet/colorprofile"

	"arcade/battleship"
	"arcade/ui/internal/kit"
)

var profiles = []colorprofile.Profile{colorprofile.TrueColor, colorprofile.ANSI256, colorprofile.ANSI, colorprofile.ASCII}

func TestEveryStateOfACellHasItsOwnLook(t *testing.T) {
	cell := battleship.SetOf(0)
	ship := func(s battleship.Ship, c Condition) []Ship { return []Ship{{battleship.Placement{Ship: s}, c}} }
	charts := map[string]Board{
		"water": {}, "miss": {Misses: cell}, "latest miss": {Misses: cell, Latest: cell}, "hit": {Hits: cell}, "latest hit": {Hits: cell, Latest: cell},
		"debris": {Hits: cell, Debris: cell}, "barren": {Barren: cell}, "marked": {Marked: cell}, "clash": {Clash: cell},
		"wreck": {Ships: ship(battleship.Cruiser, Wrecked)}, "in hand": {Ships: ship(battleship.Cruiser, InHand)},
	}
	for s := range battleship.ShipCount {
		charts[s.String()] = Board{Ships: ship(s, Afloat)}
	}
	for _, profile := range profiles {
		for _, scale := range []Scale{3, 4, 6, 10} {
			theme, seen := kit.NewTheme(kit.Look{Profile: profile}), map[string]string{}
			for name, chart := range charts {
				drawn := chart.Draw(theme, scale)
				if other, same := seen[drawn.String()]; same || drawn.Size() != scale.Size(theme, battleship.Classic) {
					t.Errorf("%v at %d: %s looks like %q, in %v", profile, scale, name, other, drawn.Size())
				}
				seen[drawn.String()] = name
			}
		}
	}
}

func TestEveryBurstAndEndingKeepsItsSize(t *testing.T) {
	sinking := battleship.Placement{Ship: battleship.Carrier, Bow: 59, Down: true}
	for _, profile := range profiles {
		theme := kit.NewTheme(kit.Look{Profile: profile})
		for progress := 0.0; progress < 1; progress += 0.07 {
			chart := Board{Bursts: []Burst{{Progress: progress}, {battleship.Shot{Cell: 99, Outcome: battleship.Sunk}, progress, &sinking}}}
			size := kit.Size{Width: 36, Height: 15}
			if chart.Draw(theme, 4).Size() != Scale(4).Size(theme, battleship.Classic) || (Ending{"DEFEAT", progress > 0.5, progress}).Draw(theme, size).Size() != size {
				t.Errorf("%v changes size at %.2f", profile, progress)
			}
		}
	}
}
