package ui

import (
	"strings"
	"testing"
	"time"

	"arcade/ui/internal/kit"

	tea "charm.land/bubbletea/v2"
	"golang.org/x/time/rate"
)

func TestFloodOfKeysIsPlayedWholeAndDrawnOnce(t *testing.T) {
	play(t, func(d *driver) {
		d.bowl("Ann")
		model, views := &pacer{root: d.root}, map[string]bool{}
		var timers []tea.Cmd
		for _, char := range perfect[:11] {
			if _, cmd := model.Update(keyPress(char)); cmd != nil {
				timers = append(timers, cmd)
			}
			views[model.View().Content] = true
		}
		if len(views) != 1 || len(timers) != 1 {
			d.t.Fatalf("%d views and %d timers", len(views), len(timers))
		}
		model.Update(timers[0]())
		if got := model.View().Content; !strings.Contains(got, "frame 10 · ball 3") {
			d.t.Errorf("the repaint shows:\n%s", got)
		}
	})
}

func TestBusyServerShowsOnlyTheEndOfAnAnimation(t *testing.T) {
	play(t, func(d *driver) {
		d.battle()
		d.animate()
		d.keys("⏎")
		frames := rate.NewLimiter(0, 2)
		frames.AllowN(time.Now(), 2)
		model := &pacer{root: d.root, budget: newWorkBudget(d.t.Context())}
		model.budget.views = frames
		first := model.View().Content
		for range 5 {
			d.ticks[0].Due = time.Now()
			_, cmd := model.Update(d.ticks[0])
			if model.View().Content != first {
				d.t.Fatal("it drew a frame that it had no time for")
			}
			d.ticks = nil
			d.begin(cmd)
			d.settle()
		}
		model.Update(redraw{})
		if model.View().Content == first {
			d.t.Error("it never caught up")
		}
	})
}

func TestASlowTerminalSkipsFramesAndNoKey(t *testing.T) {
	play(t, func(d *driver) {
		d.startLane("Ann")
		d.throwOnTime()
		model := &pacer{root: d.root}
		first := model.View().Content
		tick := d.ticks[len(d.ticks)-1]
		tick.Due = time.Now().Add(-time.Second)
		began, skipped := time.Now(), 0
		for ; model.View().Content == first; skipped++ {
			_, cmd := model.screen.Update(tick)
			tick = cmd().(kit.Tick)
			model.postponed = model.skips(tick)
		}
		if skipped < 25 || time.Since(began) > 0 {
			t.Errorf("it caught up with one second after %d frames and %v", skipped, time.Since(began))
		}

		model.Update(keyPress('o'))
		if !strings.Contains(model.View().Content, "House oil") {
			t.Error("a key was not drawn at once")
		}
	})
}
