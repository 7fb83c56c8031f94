package ui

import (
	"fmt"
	"strings"
	"testing"

	tea "charm.land/bubbletea/v2"

	"arcade/battleship"
	"arcade/ui/internal/kit"
	"arcade/ui/internal/text"
)

// stacked holds the keys that place the fleet across the top five rows.
const stacked = "ppppp"

// place goes from the menu to placing ships against the last opponent.
func (d *driver) place() {
	d.setUpBattle()
	d.keys("⏎")
}

// setUpBattle goes from the menu to Battleship's setup screen.
func (d *driver) setUpBattle() {
	d.choose("Battleship")
	for d.shows("any key continue") { // The title and the instructions are each shown once.
		d.keys(" ")
	}
}

// battle goes from the menu to the first shot of a battle, with the stacked fleet.
func (d *driver) battle() {
	d.place()
	d.keys(stacked + "⏎")
}

// sweep fires at every cell in turn until the battle ends.
func (d *driver) sweep() { d.keys(sweepKeys()) }

func sweepKeys() string {
	var keys strings.Builder
	for c := range battleship.Cell(battleship.CellCount) {
		keys.WriteString(c.String() + "⏎")
	}
	return keys.String()
}

// cell returns a point in a cell of the main board.
func (d *driver) cell(name string) (x, y int) {
	d.t.Helper()
	c, _ := battleship.ParseCell(name)
	x, y = d.locate("A   B   C")
	return x + 4*c.Column(), y + 1 + 2*c.Row()
}

func (d *driver) drag(from, to string) {
	x, y := d.cell(from)
	d.send(tea.MouseClickMsg{X: x, Y: y, Button: tea.MouseLeft})
	x, y = d.cell(to)
	d.send(tea.MouseMotionMsg{X: x, Y: y, Button: tea.MouseLeft})
	d.send(tea.MouseReleaseMsg{X: x, Y: y, Button: tea.MouseLeft})
}

func (d *driver) rightClick(x, y int) { d.send(tea.MouseClickMsg{X: x, Y: y, Button: tea.MouseRight}) }

func TestTheTitlesShipSailsInAndStops(t *testing.T) {
	play(t, func(d *driver) {
		d.animate()
		d.choose("Battleship")
		before := d.root.View().Content
		d.tickTimes(30)
		if d.root.View().Content == before || len(d.ticks) > 0 {
			d.t.Errorf("the ship has not moved, or %d timers still run", len(d.ticks))
		}
		d.keys("z")
		d.want("How to play")
	})
}

func TestPlacingShips(t *testing.T) {
	play(t, func(d *driver) {
		d.place()
		d.want("▸ Carrier     A1 across")
		d.keys("48" + strings.Repeat("6↓", 12))
		d.want("F10 across")
		d.keys("5")
		d.want("F6 down")
		d.keys("P")
		d.want("▸ Battleship  G6 down")
		d.keys("4p")
		d.want("Not placed: the Battleship would", "overlap the Carrier.", "1 of 5")
		d.keys("4pU")
		d.want("▸ Battleship  E6 down", "1 of 5")
		d.keys("S")
		d.want("Your fleet is ready")
		d.keys("u")
		d.want("Place your Destroyer")
		d.keys("X")
		d.want("Quit")
	})
}

func TestPlacingShipsByMouse(t *testing.T) {
	play(t, func(d *driver) {
		d.place()
		d.click(d.cell("C4"))
		d.clickOn("Rotate")
		d.click(d.cell("C5"))
		d.want("Carrier placed at C4.", "C4 down")
		d.click(d.cell("C8"))
		d.want("Place your Carrier", "0 of 5")
		d.drag("C6", "H3")
		d.want("Carrier placed at H1.", "1 of 5")
		d.rightClick(d.cell("A10"))
		d.drag("B9", "C9")
		d.want("Battleship  C9 across", "2 of 5")
		d.rightClick(d.cell("H2"))
		d.want("Carrier     F1 across", "2 of 5")
		d.drag("D9", "G1")
		d.want("Not placed: the Battleship would", "overlap the Carrier.", "1 of 5")
	})
}

func TestAiming(t *testing.T) {
	for keys, cell := range map[string]string{
		"a10":  "A10",
		"J0":   "J10",
		"e5":   "E5",
		"c":    "C_",
		"b26":  "C2",
		"e533": "G7",
		"a12":  "A2",
		"":     "E5",
		"↓→→":  "G6",
		"e57":  "D4",
	} {
		play(t, func(d *driver) {
			d.battle()
			d.keys(keys)
			d.want(fmt.Sprintf("Your shot: %-3s", cell), "turn 1 ")
		})
	}
}

func TestTriedCellCostsNoTurn(t *testing.T) {
	play(t, func(d *driver) {
		d.battle()
		d.click(d.cell("D7"))
		d.want("You fire at D7", "Gull fires at", "turn 2")
		d.keys("5")
		d.want("D7 has already been tried.", "turn 2")
	})
}

func TestKeysTypedDuringTheEnemysTurnPlayAsIfTypedSlowly(t *testing.T) {
	const keys = "⏎⏎6⏎b2⏎2"
	play(t, func(slow *driver) {
		slow.battle()
		slow.keys(keys)
		slow.want("turn 4", "Your shot: B3")

		fast := launch(slow.t, slow.t.TempDir())
		fast.animate()
		fast.battle()
		fast.stalled = true
		fast.keys(keys)
		fast.want("turn 2")
		fast.catchUp()
		fast.wantScreen(slow.screen())
	})
}

func TestEnemyNamesEachShipAsItPlacesIt(t *testing.T) {
	play(t, func(d *driver) {
		d.animate()
		d.battle()
		for _, ship := range battleship.Classic.Ships() {
			d.want("Gull places its " + ship.String())
			d.tick()
		}
		d.want("You fire first.")
	})
}

func TestBattleEndsWithAVerdictAndARematch(t *testing.T) {
	play(t, func(d *driver) {
		d.battle()
		d.sweep()
		if d.shows("You win") == d.shows("You lose") {
			d.t.Fatalf("want one verdict:\n%s", d.screen())
		}
		d.want("% hit")
		d.keys("r")
		d.want("Place your Carrier")
	})
}

func TestShipGoesToATypedCell(t *testing.T) {
	play(t, func(d *driver) {
		d.place()
		d.keys("c")
		d.want("C_ across")
		d.keys("5pj10")
		d.want("Carrier     C5 across", "▸ Battleship  G10 across")
		d.keys("a⎋")
		d.want("▸ Battleship  A10 across")
	})
}

func TestNextShipAlwaysStartsOnFreeWater(t *testing.T) {
	for _, start := range []string{"", "5", "j10", "5j10", "e55"} {
		play(t, func(d *driver) {
			d.setUpBattle()
			d.keys("↑→↓⏎" + start + "⏎⏎⏎⏎⏎")
			d.want("no touching", "Your fleet is ready")
		})
	}
}

func TestFiveFiresAfterALetterThatWasACommand(t *testing.T) {
	for _, keys := range []string{"⏎u5", "o⏎5", "o→⏎o5", "r⏎5"} {
		play(t, func(d *driver) {
			d.battle()
			d.keys(keys)
			d.want("turn 2")
		})
	}
}

func TestMistypedKeysCostNoTurn(t *testing.T) {
	for keys, want := range map[string]string{
		"c⎋": "Your shot: C5",
		"k5": "There is no column K",
		"ф5": "There is no column Ф",
		"u5": "There is no column U",
		"o":  "assisted?",
		"o⏎": "Your shot: E5",
		"r":  "Resign?",
		"r5": "Your shot: E5",
	} {
		play(t, func(d *driver) {
			d.battle()
			d.keys(keys)
			d.want(want, "Gull · turn 1")
		})
	}
}

func TestResigningIsALossThatStands(t *testing.T) {
	play(t, func(d *driver) {
		d.battle()
		d.keys("r→⏎")
		d.want("You resigned.", "You lose")
		d.keys("u")
		d.want("The result stands", "game over")
		d.keys("v")
		d.want("The end, after 0 shots.")
		d.keys("⎋⎋")
		d.openGames()
		d.want("Resigned")
	})
}

func TestButtonsAtTheEndIgnoreAHeldFireKey(t *testing.T) {
	t.Parallel()
	for keys, want := range map[string]string{"⏎": "Place your Carrier", "665": "Worst shots", "←⏎": "Quit"} {
		play(t, func(d *driver) {
			d.battle()
			d.sweep()
			d.keys("⏎555 d4⏎")
			d.want("game over")
			d.tick()
			d.keys(keys)
			d.want(want)
		})
	}
}

func TestNobodyTakesAimAfterTheWinningShot(t *testing.T) {
	t.Parallel()
	play(t, func(d *driver) {
		d.battle()
		d.animate()
		for c := battleship.Cell(0); !d.shows("game over"); c++ {
			d.keys(c.String() + "⏎")
		}
		d.wantNo("You win")
		for len(d.ticks) > 0 {
			d.wantNo("takes aim")
			d.tick()
		}
		d.want("You win")
	})
}

func TestBoardsGrowWithTheWindow(t *testing.T) {
	play(t, func(d *driver) {
		d.battle()
		for size, cellWidth := range map[kit.Size]int{
			minWindow:                4,
			{Width: 100, Height: 30}: 4,
			{Width: 130, Height: 41}: 6,
			{Width: 160, Height: 44}: 6,
			{Width: 200, Height: 55}: 8,
		} {
			d.resize(size.Width, size.Height)
			boards := strings.Count(d.screen(), "I"+text.Spaces(cellWidth-1)+"J")
			if boards != kit.If(size == minWindow, 1, 2) {
				d.t.Errorf("%v has %d boards of that size:\n%s", size, boards, d.screen())
			}
		}
	})
}
