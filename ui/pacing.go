package ui

import (
	"time"

	tea "charm.land/bubbletea/v2"
	uv "github.com/charmbracelet/ultraviolet"

	"arcade/ui/internal/kit"
)

// queuedWithin is so soon after one event that the next must have been waiting behind it.
const queuedWithin = time.Millisecond

// animationOver is longer than any step of an animation. So long after a skipped frame, the animation
// has ended, and its end is drawn.
const animationOver = 120 * time.Millisecond

// lateAfter is how long after its time a frame is still worth drawing. By then the next is due.
const lateAfter = 33 * time.Millisecond

// redraw ends a spell of not drawing.
type redraw struct{}

func (redraw) Waited() {}

// pacer decides when the root is drawn. Bubble Tea asks for a view after every message, and a view
// costs far more than playing a key, so in a flood of input Ctrl+C would wait for a view of every key
// before it. The pacer draws such a flood once a frame.
type pacer struct {
	*root
	// budget is nil on the player's own terminal.
	budget *workBudget

	view tea.View
	// postponed is set while view is out of date, and redrawAt is when the timer that mends that ends.
	postponed bool
	redrawAt  time.Time
	// afterEvent is set from an event of the terminal until its view, and eventDone is when that was.
	afterEvent bool
	eventDone  time.Time
	// skippedAt is when a frame of the running animation was last left out.
	skippedAt time.Time
}

func (p *pacer) Init() tea.Cmd { return p.budget.chargeCommands(p.root.Init()) }

func (p *pacer) Update(msg tea.Msg) (tea.Model, tea.Cmd) {
	p.afterEvent = isTerminalEvent(msg)
	p.postponed = false
	wasQueued := p.afterEvent && time.Since(p.eventDone) < queuedWithin
	p.budget.wait()
	if _, due := msg.(redraw); due {
		p.redrawAt = time.Time{}
		if wait := animationOver - time.Since(p.skippedAt); wait > 0 {
			return p, p.postpone(wait)
		}
		return p, nil
	}

	began := time.Now()
	_, cmd := p.root.Update(msg)
	p.budget.charge(time.Since(began))
	cmd = p.budget.chargeCommands(cmd)

	if tick, isTick := msg.(kit.Tick); isTick && p.skips(tick) {
		p.skippedAt = time.Now()
		return p, tea.Batch(cmd, p.postpone(animationOver))
	}
	p.skippedAt = time.Time{}
	switch {
	case wasQueued:
		cmd = tea.Batch(cmd, p.postpone(time.Second/framesPerSecond))
	case p.afterEvent && p.budget != nil: // A guest's keys come in packets, of which only the last is drawn.
		cmd = tea.Batch(cmd, p.postpone(2*queuedWithin))
	}
	return p, cmd
}

// isTerminalEvent reports whether a message is of a kind that a terminal can send in floods, even if
// it means nothing to the program.
func isTerminalEvent(msg tea.Msg) bool {
	switch msg.(type) {
	case tea.KeyMsg, tea.MouseMsg, tea.PasteMsg, tea.FocusMsg, tea.BlurMsg, uv.UnknownEvent, uv.UnknownCsiEvent:
		return true
	}
	return false
}

// skips reports whether to leave a frame of an animation out: because the frame before it was too
// slow to draw, or because a guest's budget is low.
func (p *pacer) skips(tick kit.Tick) bool {
	isLate := time.Since(tick.Due) > lateAfter
	return !p.screen.Info().Timed && (isLate || p.budget != nil && p.budget.isLow())
}

// postpone puts the next view off, and returns the timer that that needs, if one is not running.
func (p *pacer) postpone(wait time.Duration) tea.Cmd {
	p.postponed = true
	at := time.Now().Add(wait)
	if !p.redrawAt.IsZero() && !at.Before(p.redrawAt) {
		return nil
	}
	p.redrawAt = at
	return tea.Tick(wait, func(time.Time) tea.Msg { return redraw{} })
}

func (p *pacer) View() tea.View {
	if !p.postponed {
		began := time.Now()
		p.view = p.root.View()
		p.budget.chargeView(time.Since(began) + renderingTime(p.window))
	}
	if p.afterEvent {
		p.eventDone = time.Now()
	}
	return p.view
}
