package ui

import (
	"strings"
	"testing"

	"arcade/battleship"
)

// stacked places the fleet across the top five rows.
const stacked = "p2p2p2p2p"

// place goes from the menu to placing ships against the last opponent.
func (d *driver) place() {
	d.setUpBattle()
	d.keys("⏎")
}

func (d *driver) setUpBattle() {
	d.choose("Battleship")
	d.keys(" ")
	if d.shows("How to play") {
		d.keys(" ")
	}
}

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

// clickCell clicks a cell of the small grid with this title.
func (d *driver) clickCell(title string, column, row int) {
	x, y := d.locate(title)
	d.click(x+2+2*column, y+2+row)
}

func TestTitleWordTravelsUntilAKey(t *testing.T) {
	play(t, func(d *driver) {
		d.animate()
		d.choose("Battleship")
		before, _ := d.locate("BATTLESHIP")
		d.tick()
		if after, _ := d.locate("BATTLESHIP"); after != before+1 {
			d.t.Errorf("one step moved the word from column %d to %d", before, after)
		}
		d.keys("z")
		d.tick()
		d.want("How to play")
		if len(d.ticks) > 0 {
			d.t.Error("the title kept ticking after it was left")
		}
	})
}

func TestPlacingShips(t *testing.T) {
	play(t, func(d *driver) {
		d.place()
		d.want("▸ Carrier    ◆◆◆◆◆ A1 across")
		d.keys("48" + strings.Repeat("6↓", 12))
		d.want("F10 across")
		d.keys("5")
		d.want("F6 down")
		d.keys("Pp")
		d.want("Not placed: the Battleship would overlap the Carrier.", "!", "1 of 5")
		d.keys("4pU")
		d.want("▸ Battleship ◆◆◆◆  E6 down", "1 of 5")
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
		d.clickCell("Your fleet", 2, 3)
		d.clickOn("Rotate")
		d.clickCell("Your fleet", 2, 4)
		d.want("Carrier placed at C4.", "C4 down")
		d.clickCell("Your fleet", 2, 7)
		d.want("Place your Carrier", "0 of 5")
	})
}

func TestAiming(t *testing.T) {
	for keys, cell := range map[string]string{
		"a10": "A10", "J0": "J10", "e5": "E5", "c": "C_", "b26": "C2", "e533": "G7", "a12": "A2", "↓→→": "C2", "e57": "D4",
	} {
		play(t, func(d *driver) {
			d.battle()
			d.keys(keys)
			d.want("Your shot: "+cell+" ", "turn 1 ")
		})
	}
}

func TestTriedCellCostsNoTurn(t *testing.T) {
	play(t, func(d *driver) {
		d.battle()
		d.clickCell("Enemy waters", 3, 6)
		d.want("You fire at D7", "The enemy fires at", "turn 2")
		d.keys("5")
		d.want("D7 has already been tried.", "turn 2")
	})
}

func TestKeysTypedDuringTheEnemysTurnPlayAsIfTypedSlowly(t *testing.T) {
	const keys = "⏎⏎6⏎e5⏎2"
	play(t, func(slow *driver) {
		slow.battle()
		slow.keys(keys)
		slow.want("turn 4", "Your shot: E6")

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
		for ship := range battleship.ShipCount {
			d.want("The enemy places its " + ship.String())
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
		d.want("accuracy")
		d.keys("r")
		d.want("Place your Carrier")
	})
}
