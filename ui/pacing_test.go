package ui

import (
	"strings"
	"testing"

	tea "charm.land/bubbletea/v2"
)

func TestFloodOfKeysIsPlayedWholeAndDrawnOnce(t *testing.T) {
	play(t, func(d *driver) {
		d.bowl("Ann")
		model, views := &paced{root: d.root}, map[string]bool{}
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
