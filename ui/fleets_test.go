package ui

import (
	"strings"
	"testing"
)

// placeIn goes from the menu to placing ships in a variant, against Gull.
func (d *driver) placeIn(variant string) {
	d.setUpBattle()
	d.chooseVariant(variant)
	d.clickOn("[ Gull")
}

func (d *driver) chooseVariant(name string) {
	d.clickOn("Variant")
	for i := 0; i < 3 && !d.shows("‹ "+name); i++ {
		d.keys("→")
	}
}

func TestEveryLevelPlaysEveryVariantWithTheCoachAndTheReview(t *testing.T) {
	t.Parallel()
	for _, variant := range []string{"Quick", "Russian"} {
		for _, level := range []string{"Gull", "Crab", "Parrot", "Heron", "Octopus", "Shark", "Admiral"} {
			play(t, func(d *driver) {
				d.setUpBattle()
				d.chooseVariant(variant)
				d.clickOn("[ " + level)
				d.keys(strings.Repeat("⏎", map[string]int{"Quick": 5, "Russian": 11}[variant]) + "o→⏎")
				d.want("Best: ", "assisted")
				d.keys("o" + sweepKeys()[:5*20] + "r→⏎v")
				d.want("Worst shots", "Par ")
			})
		}
	}
}

func TestACellBeyondTheQuickBoardCostsNoShot(t *testing.T) {
	play(t, func(d *driver) {
		d.placeIn("Quick")
		d.keys("j9")
		d.want("D7 across")
		d.keys("s⏎")
		for _, cell := range []string{"H5", "A9", "B10"} {
			d.keys(cell + "⏎")
			d.want(cell+" is not on the board,", "runs from A1 to G7.", "turn 1")
		}
		d.keys("↓→⏎")
		d.want("You fire at C7")
	})
}

func TestPlacingSaysWhenThereIsNoRoomAndHowToGoOn(t *testing.T) {
	play(t, func(d *driver) {
		d.setUpBattle()
		d.keys("↑→")
		d.chooseVariant("Quick")
		d.clickOn("[ Gull")
		for _, ship := range [][2]string{{"Cruiser", "a1p"}, {"Destroyer", "b6p"}, {"Frigate", "e3p"}} {
			d.clickOn(ship[0] + " ")
			d.keys(ship[1])
		}
		d.want("No room for the Battleship: U picks a ship up, S shuffles.")
		d.keys("uf7pp")
		d.want("Your fleet is ready")
	})
}

func TestSalvoAndShootAgainAreNotOfferedTogether(t *testing.T) {
	play(t, func(d *driver) {
		d.setUpBattle()
		d.keys("↑↑→↑→")
		d.clickOn("[ Gull")
		d.want("Gull · salvo · 0 of 5")
		d.leave()
		d.setUpBattle()
		d.keys("↑↑→")
		d.clickOn("[ Gull")
		d.want("Gull · shoot again · 0 of 5")
	})
}

func TestFriendsPlayAVariant(t *testing.T) {
	play(t, func(d *driver) {
		d.placeIn("Quick")
		d.leave()
		bo := hostBattle(d)
		bo.keys("s⏎")
		d.settle()
		d.keys("s⏎g7⏎")
		bo.want("quick", "fires at G7")
	})
}
