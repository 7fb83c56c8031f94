package ui

import (
	"testing"
	"testing/synctest"
	"time"

	tea "charm.land/bubbletea/v2"
	"golang.org/x/time/rate"

	"arcade/ui/internal/kit"
)

// These tests run on synctest's clock, on which only waiting takes time.

func TestFloodOfResizesIsDrawnOnlyWithinTheBudget(t *testing.T) {
	play(t, func(d *driver) {
		const period = 10 * time.Second
		window := kit.Size{Width: 250, Height: 70}
		model := &pacer{root: d.root, budget: newWorkBudget(d.t.Context())}
		model.budget.views = rate.NewLimiter(rate.Inf, 0) // The process's own must not see the pretend clock.
		allowed := guestBurst + time.Duration(guestShare*float64(period)) + 2*renderingTime(window)
		var work time.Duration
		for end := time.Now().Add(period); time.Now().Before(end); {
			model.Update(tea.WindowSizeMsg{Width: window.Width, Height: window.Height})
			model.View()
			if work += renderingTime(window); work > allowed {
				d.t.Fatalf("%v of work was done, with %v to go", work, time.Until(end))
			}
		}
	})
}

func TestCommandIsChargedUnlessItOnlyWaited(t *testing.T) {
	for _, c := range []struct {
		result  tea.Msg
		charged bool
	}{{analysisResult{}, true}, {redraw{}, false}} {
		synctest.Test(t, func(t *testing.T) {
			budget := newWorkBudget(t.Context())
			budget.chargeCommands(func() tea.Msg {
				time.Sleep(2 * guestBurst)
				return c.result
			})()
			began := time.Now()
			budget.wait()
			if waited := time.Since(began) > 0; waited != c.charged {
				t.Errorf("after a command that returned %T, the guest had to wait: %t", c.result, waited)
			}
		})
	}
}

// analysisResult stands for the message of any command that works.
type analysisResult struct{}
