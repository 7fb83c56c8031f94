package draw

import (
	"image/color"
	"testing"

	"github.com/charmbracelet/colorprofile"

	"arcade/battleship"
	"arcade/ui/internal/kit"
)

var profiles = []colorprofile.Profile{
	colorprofile.TrueColor, colorprofile.ANSI256, colorprofile.ANSI, colorprofile.ASCII,
}

// allLooks returns every combination of colours and theme, and ASCII.
func allLooks() []kit.Look {
	looks := []kit.Look{{Profile: colorprofile.TrueColor, ASCII: true}}
	for _, profile := range profiles {
		looks = append(looks,
			kit.Look{Profile: profile},
			kit.Look{Profile: profile, Light: true},
			kit.Look{Profile: profile, ColorBlind: true})
	}
	return looks
}

// cellStates returns a board for each state that the top left cell can be in.
func cellStates() map[string]Board {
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
		"ruled out":   {RuledOut: cell},
		"marked":      {Marked: cell},
		"clash":       {Clash: cell},
		"wreck":       {Ships: oneShip(battleship.Cruiser, Wrecked)},
		"in hand":     {Ships: oneShip(battleship.Cruiser, InHand)},
	}
	for _, s := range battleship.Classic.Ships() {
		boards[s.String()] = Board{Ships: oneShip(s, Afloat)}
	}
	return boards
}

// wantDistinct checks that no two of some boards look alike, in any look.
func wantDistinct(t *testing.T, boards map[string]Board, scales ...Scale) {
	t.Helper()
	for _, look := range allLooks() {
		theme := kit.NewTheme(look)
		for _, scale := range scales {
			nameByLook := map[string]string{}
			for name, board := range boards {
				drawn := board.Draw(theme, scale)
				other, duplicate := nameByLook[drawn.String()]
				if duplicate || drawn.Size() != scale.Size(battleship.Classic) {
					t.Errorf("%+v at %d: %s looks like %q, in %v", look, scale, name, other, drawn.Size())
				}
				nameByLook[drawn.String()] = name
			}
		}
	}
}

func TestEveryStateOfACellHasItsOwnLook(t *testing.T) {
	wantDistinct(t, cellStates(), TinyScale, 4, 6, 10)
}

func TestCursorHidesNoStateOfACell(t *testing.T) {
	boards := cellStates()
	// The cursor takes the place of the frame round the latest shot, and the news names that shot.
	delete(boards, "latest miss")
	delete(boards, "latest hit")
	for name, board := range boards {
		board.Cursor = new(battleship.Cell(0))
		boards[name] = board
	}
	wantDistinct(t, boards, 4, 6, 10)
}

func TestTriedWaterIsMuchDarkerThanUntried(t *testing.T) {
	brightness := func(c color.Color) int {
		gray, _ := color.GrayModel.Convert(c).(color.Gray)
		return int(gray.Y)
	}
	for _, light := range []bool{false, true} {
		theme := kit.NewTheme(kit.Look{Profile: colorprofile.TrueColor, Light: light})
		tried := theme.Shade(triedTone.Material, triedTone.Light)
		darkestUntried := theme.Shade(kit.Sea, 0.39)
		for _, pair := range [][2]color.Color{{tried.RGBA, darkestUntried.RGBA}, {tried.Index, darkestUntried.Index}} {
			if 2*brightness(pair[0]) > brightness(pair[1]) {
				t.Errorf("light %t: tried water is %v, and untried %v", light, pair[0], pair[1])
			}
		}
	}
}

func TestShipsOfAClassLookAlike(t *testing.T) {
	for _, look := range allLooks() {
		drawShip := func(ship battleship.Ship) string {
			board := Board{Variant: battleship.Russian, Ships: []Ship{{Placement: battleship.Placement{Ship: ship}}}}
			return board.Draw(kit.NewTheme(look), 6).String()
		}
		for _, ship := range battleship.Russian.Ships() {
			if class := battleship.Russian.Class(ship); drawShip(ship) != drawShip(class) {
				t.Errorf("%+v: the %s does not look like a %s", look, ship, class)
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
			if board.Draw(theme, scale).Size() != scale.Size(battleship.Classic) {
				t.Errorf("%v: the board changes size at %.2f", profile, progress)
			}
			ending := Seascape{Lost: progress > 0.5, Progress: progress}
			if ending.Draw(theme, endingSize).Size() != endingSize {
				t.Errorf("%v: the ending changes size at %.2f", profile, progress)
			}
		}
	}
}
