package draw

import (
	"testing"

	"github.com/charmbracelet/colorprofile"

	"arcade/battleship"
	"arcade/ui/internal/kit"
)

var profiles = []colorprofile.Profile{
	colorprofile.TrueColor, colorprofile.ANSI256, colorprofile.ANSI, colorprofile.ASCII,
}

func TestEveryStateOfACellHasItsOwnLook(t *testing.T) {
	cell := battleship.SetOf(0)
	oneShip := func(s battleship.Ship, c Condition) []Ship {
		return []Ship{{Placement: battleship.Placement{Ship: s}, Condition: c}}
	}
	boards := map[string]Board{
		"water":       {},
		"miss":        {Misses: cell},
		"latest miss": {Misses: cell, Latest: cell},
		"hit":         {Hits: cell},
		"latest hit":  {Hits: cell, Latest: cell},
		"debris":      {Hits: cell, Debris: cell},
		"barren":      {RuledOut: cell},
		"marked":      {Marked: cell},
		"clash":       {Clash: cell},
		"wreck":       {Ships: oneShip(battleship.Cruiser, Wrecked)},
		"in hand":     {Ships: oneShip(battleship.Cruiser, InHand)},
	}
	for _, s := range battleship.Classic.Ships() {
		boards[s.String()] = Board{Ships: oneShip(s, Afloat)}
	}
	for _, profile := range profiles {
		for _, scale := range []Scale{3, 4, 6, 10} {
			theme := kit.NewTheme(kit.Look{Profile: profile})
			nameByLook := map[string]string{}
			for name, board := range boards {
				drawn := board.Draw(theme, scale)
				other, duplicate := nameByLook[drawn.String()]
				if duplicate || drawn.Size() != scale.Size(theme, battleship.Classic) {
					t.Errorf("%v at %d: %s looks like %q, in %v", profile, scale, name, other, drawn.Size())
				}
				nameByLook[drawn.String()] = name
			}
		}
	}
}

func TestEveryBurstAndEndingKeepsItsSize(t *testing.T) {
	const scale Scale = 4
	sinking := battleship.Placement{Ship: battleship.Carrier, Bow: 59, Down: true}
	endingSize := kit.Size{Width: 36, Height: 15}
	for _, profile := range profiles {
		theme := kit.NewTheme(kit.Look{Profile: profile})
		for progress := 0.0; progress < 1; progress += 0.07 {
			board := Board{Bursts: []Burst{
				{Progress: progress},
				{Shot: battleship.Shot{Cell: 99, Outcome: battleship.Sunk}, Progress: progress, Sinking: &sinking},
			}}
			if board.Draw(theme, scale).Size() != scale.Size(theme, battleship.Classic) {
				t.Errorf("%v: the board changes size at %.2f", profile, progress)
			}
			ending := Ending{Caption: "DEFEAT", Lost: progress > 0.5, Progress: progress}
			if ending.Draw(theme, endingSize).Size() != endingSize {
				t.Errorf("%v: the ending changes size at %.2f", profile, progress)
			}
		}
	}
}
