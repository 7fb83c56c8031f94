package ui

import (
	"strconv"
	"strings"
	"testing"

	tea "charm.land/bubbletea/v2"
)

// Whole games for one bowler, one key a ball.
const (
	game167 = "x7/9-x-88/-6xxx81"
	perfect = "xxxxxxxxxxxx"
)

var nineNames = []string{"Ann", "Bo", "Cy", "Di", "", "Flo", "山田太郎", "Ann", "Bartholomew Longname"}

// bowl goes from the menu to a scoresheet for these players.
func (d *driver) bowl(names ...string) {
	d.choose("Bowling")
	d.keys(strconv.Itoa(len(names)) + "⏎" + strings.Join(names, "⏎") + "⏎⏎")
}

func TestImpossibleBallChangesNothingAndSaysWhy(t *testing.T) {
	for keys, reason := range map[string]string{
		"74": "Only 3 pins are standing.",
		"92": "Only 1 pin is standing.",
		"7x": "Only 3 pins are standing.",
		"0x": "is a spare (/), not a strike.",
		"x/": "A spare needs a first ball before it.",
	} {
		play(t, func(d *driver) {
			d.bowl("Ann")
			d.keys(keys[:1])
			sheet, _, _ := strings.Cut(d.screen(), "╯")
			d.keys(keys[1:])
			d.want(reason)
			if !strings.HasPrefix(d.screen(), sheet) {
				d.t.Errorf("%q changed the sheet:\n%s", keys, d.screen())
			}
		})
	}
}

func TestStatusSaysWhatWaitsAndWhenAFrameIsComplete(t *testing.T) {
	play(t, func(d *driver) {
		d.bowl("Ann", "")
		d.keys("X")
		d.want("▸ Player 2", "Ann: frame 1 is waiting for its strike bonus.")
		d.keys("7/")
		d.want("Frame 1 is complete for everyone.")
		d.keys("F3")
		d.want("F 3│", "13│  16│", "Player 2: frame 1 is waiting for its spare bonus.")
	})
}

func TestWholeGameFromTheNumpad(t *testing.T) {
	play(t, func(d *driver) {
		d.bowl("Ann")
		d.keys("*7/9-+08" + "8/.6***81")
		d.want("Game Complete", "Ann bowled 167.")
	})
}

func TestNumLockOffEntersNoPins(t *testing.T) {
	play(t, func(d *driver) {
		d.bowl("Ann")
		d.send(tea.KeyPressMsg{Code: tea.KeyHome})
		d.want("Turn NumLock on", "frame 1 · ball 1")
	})
}

func TestUndoAndRedoGoAnyDistance(t *testing.T) {
	play(t, func(d *driver) {
		d.bowl("Ann", "Bo")
		d.keys(perfect + perfect)
		d.want("perfect game")
		d.keys("u")
		d.want("Bo · frame 10 · ball 3")
		d.keys(strings.Repeat("⌫", 24))
		d.want("Nothing to undo.", "Ann · frame 1 · ball 1")
		d.keys(strings.Repeat("R", 24) + "⏎")
		d.want("It is a tie at 300.")
	})
}

func TestTiesShareAPlaceAndAnotherGameKeepsThePlayers(t *testing.T) {
	play(t, func(d *driver) {
		d.bowl("Ann", "Bo", "Cy")
		d.keys(strings.Repeat("10"+"54"+"45", 10))
		d.want("It is a tie at 90.", "1st", "3rd")
		d.wantNo("2nd")
		d.keys("n")
		d.want("▸ Ann", "Bo", "Cy", "frame 1 · ball 1")
	})
}

func TestEveryNumberOfPlayersFitsFromStartToEnd(t *testing.T) {
	t.Parallel()
	for players := 1; players <= len(nineNames); players++ {
		play(t, func(d *driver) {
			d.bowl(nineNames[:players]...)
			for range 12 * players {
				if !d.shows("perfect game") {
					d.want("standing", "Max")
				}
				d.keys("x")
			}
			d.want("has bowled a perfect game", "Total")
			d.keys("⇥⇥")
			d.want("★ A perfect game ★", "Total")
		})
	}
}

func TestCheersGrowWithTheRunAndNameWhoEarnedThem(t *testing.T) {
	play(t, func(d *driver) {
		d.bowl(nineNames...)
		for _, cheer := range []string{
			"★ Ann: STRIKE! ★",
			"★★ Ann: DOUBLE! ★★",
			"★★★ Ann: TURKEY! ★★★",
			"★★★★ Ann: 4 IN A ROW! ★★★★",
		} {
			d.keys("x")
			d.want(cheer, "▸ Bo")
			d.keys(strings.Repeat("11", 8))
		}
		d.keys(strings.Repeat("x"+strings.Repeat("11", 8), 5) + "xxx")
		d.want("Ann has bowled a perfect game", "Next: Bo")
		d.keys("7")
		d.want("Bo · frame 10 · ball 2")
	})
}
