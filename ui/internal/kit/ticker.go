package kit

import (
	"time"

	tea "charm.land/bubbletea/v2"
)

// Ticker drives an animation. Each tick carries a tag, so one from an animation
// that was stopped, restarted or left behind is ignored.
type Ticker struct {
	tag int
}

// Tick is the message that a Ticker sends.
type Tick struct {
	owner *Ticker
	tag   int
}

// After asks for one tick and disowns any still on its way.
func (t *Ticker) After(d time.Duration) tea.Cmd {
	t.Stop()
	tick := Tick{owner: t, tag: t.tag}
	return tea.Tick(d, func(time.Time) tea.Msg { return tick })
}

// Stop disowns any tick still on its way.
func (t *Ticker) Stop() { t.tag++ }

// Owns reports whether this is the tick last asked for.
func (t *Ticker) Owns(tick Tick) bool { return tick == Tick{owner: t, tag: t.tag} }
