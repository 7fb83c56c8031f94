package ui

import (
	"strings"
	"testing"
	"time"
)

// waitForComputer fires a shot in a new battle, and stalls so that the computer's reply does not arrive.
func (d *driver) waitForComputer() {
	d.battle()
	d.stalled = true
	d.keys("a1⏎")
}

func TestHelpEscAndQuitDoNotWaitForAnotherSeat(t *testing.T) {
	play(t, func(d *driver) {
		d.waitForComputer()
		d.keys("?")
		d.want("More keys")
		d.keys("z")
		d.want("Your shot")
		d.keys("⎋")
		d.want("Records")
	})
	play(t, func(d *driver) {
		d.waitForComputer()
		d.keys("q")
		if !d.root.quitting {
			d.t.Error("Q is waiting")
		}
	})
}

func TestEscWaitsOnlyAMomentBehindOtherKeys(t *testing.T) {
	play(t, func(d *driver) {
		d.waitForComputer()
		d.keys("b2⏎⎋")
		d.want("turn 2")
		d.catchUp()
		d.want("turn 3") // The shot typed ahead was played first.

		d.clickOn("turn 3")
		d.stalled = true
		d.keys("c3⏎d4⏎")
		_, timer := d.root.Update(keyPress('⎋'))
		d.send(timer())
		d.want("Records")
	})
}

func TestEscDoesNotWaitForTheEndOfAClick(t *testing.T) {
	play(t, func(d *driver) {
		d.stalled = true
		d.clickOn("Records")
		d.want("Reading the records")
		d.root.Update(keyPress('⎋'))
		d.want("Settings")
	})
}

func TestHeldInputIsBoundedAndEscStillGetsIn(t *testing.T) {
	play(t, func(d *driver) {
		d.waitForComputer()
		d.keys(strings.Repeat("→", 3*maxHeld))
		if held := len(d.root.held.inputs); held != maxHeld {
			d.t.Errorf("%d keys are held", held)
		}
		d.keys("⎋")
		d.want("Records")
	})
}

func TestEscCallsOffAnOpeningAndItsSeatIsLeft(t *testing.T) {
	play(t, func(d *driver) {
		d.bowl("Ann")
		d.keys("x")
		d.leave()
		d.stalled = true
		d.clickOn("frame 2")
		d.keys("⎋")
		d.catchUp()
		d.want("Continue")
		other := launch(d.t, d.dir)
		other.clickOn("frame 2")
		other.want("▸ Ann")
	})
}

func TestRootLetsGoOfItsGameWhenItEnds(t *testing.T) {
	play(t, func(d *driver) {
		d.battle()
		d.keys("a1⏎")
		other := launch(d.t, d.dir)
		time.Sleep(time.Minute)
		other.bowl("Ann")
		other.keys("x⎋")
		other.clickOn("turn 2")
		other.want("open in another arcade window", "▸  Battleship            You v Gull")
		if err := d.root.close(); err != nil {
			d.t.Fatal(err)
		}
		other.clickOn("turn 2")
		other.want("You fire at A1")
	})
}
