package ui

import (
	"flag"
	"fmt"
	"maps"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"sync"
	"testing"

	tea "charm.land/bubbletea/v2"
)

var monkeyEvents = flag.Int("events", 0, "how many events the monkey sends, if more than one visit to each scene")

// screenTypes is how many types of kit.Screen the scenes reach. A long run wanders further.
const screenTypes = 22

// The number of events in one visit to a scene: by default, and in a long run.
const quickVisit, longVisit = 25, 150

// TestMonkey starts from each scene in turn, so that it gets deep into the games,
// and then sends random keys, clicks and resizes. For the long run:
//
//	go test ./ui -run Monkey -events 1000000 -timeout 1h
func TestMonkey(t *testing.T) {
	starts := slices.Sorted(maps.Keys(scenes))
	visits := len(scenes)
	events := quickVisit
	if *monkeyEvents > 0 {
		visits = max(*monkeyEvents/longVisit+1, visits)
		events = longVisit
	}
	var reached sync.Map
	t.Cleanup(func() {
		if kinds := len(maps.Collect(reached.Range)); kinds < screenTypes && !t.Failed() {
			t.Errorf("reached %d kinds of screen, want at least %d", kinds, screenTypes)
		}
	})
	for visit := range visits {
		start := starts[visit%len(starts)]
		t.Run(fmt.Sprint(visit, start), func(t *testing.T) {
			t.Parallel()
			play(t, func(d *driver) {
				scenes[start](d)
				rng := rand.New(rand.NewPCG(uint64(visit), 0))
				d.root.arcade.env.Animate = rng.IntN(2) == 0
				for range events {
					reached.Store(reflect.TypeOf(d.root.screen), true)
					d.sendRandomEvent(rng)
					d.root.quitting = false
					d.wantFilled()
					d.wantEnemyShipsHidden()
				}
			})
		})
	}
}

var monkeyKeys = []rune("⏎⏎⏎⏎⏎⏎↑↑↓↓←←→→⇥⌫0123456789abcdefghijkx/-+*.nopprrstuvwy ?Qé山")

func (d *driver) sendRandomEvent(rng *rand.Rand) {
	window := d.root.window
	switch n := rng.IntN(100); {
	case n < 2:
		d.resize(1+rng.IntN(100), 1+rng.IntN(30))
	case n < 5 || d.root.tooSmall() && n < 50:
		d.resize(80+rng.IntN(3)*rng.IntN(3)*rng.IntN(32), 24+rng.IntN(3)*rng.IntN(3)*rng.IntN(9))
	case n < 8:
		d.send(tea.MouseClickMsg{
			X:      rng.IntN(window.Width),
			Y:      rng.IntN(window.Height),
			Button: []tea.MouseButton{tea.MouseLeft, tea.MouseRight}[rng.IntN(2)],
		})
		d.send(tea.MouseMotionMsg{X: rng.IntN(window.Width), Y: rng.IntN(window.Height), Button: tea.MouseLeft})
	case n < 20:
		d.click(rng.IntN(window.Width), rng.IntN(window.Height))
	case n < 22:
		d.send(tea.MouseWheelMsg{Button: []tea.MouseButton{tea.MouseWheelUp, tea.MouseWheelDown}[rng.IntN(2)]})
	case n < 23:
		d.send(tea.PasteMsg{Content: "x\x1b[2J👍🏽\n7"})
	case n < 24:
		d.keys("⎋")
	case n < 34:
		d.tickTimes(1 + rng.IntN(4)*rng.IntN(10))
	case n < 36:
		d.stalled = true
	case n < 46 && d.stalled:
		d.catchUp()
	default:
		d.keys(string(monkeyKeys[rng.IntN(len(monkeyKeys))]))
	}
}

// wantEnemyShipsHidden checks, while a fleet is being fired at, that no ship afloat shows
// in the enemy's waters, nor anywhere during a hand-over.
func (d *driver) wantEnemyShipsHidden() {
	d.t.Helper()
	info := d.root.screen.Info()
	handOver := strings.Contains(info.Status, "hand over")
	if info.Title != "Battleship" || !strings.Contains(info.Status, "turn") && !handOver {
		return
	}
	if on := d.findShipsAfloat(); on.main || on.small && handOver {
		d.t.Fatalf("a hidden ship is drawn:\n%s", d.screen())
	}
}
