package ui

import (
	"time"

	tea "charm.land/bubbletea/v2"
	"golang.org/x/time/rate"

	"arcade/ui/internal/kit"
)

const (
	// queuedWithin is so soon after one input that the next must have been waiting.
	queuedWithin = time.Millisecond
	// animationOver is longer than any step of one.
	animationOver = 120 * time.Millisecond
)

// repaint ends a spell of not drawing.
type repaint struct{}

// paced is the root with its drawing kept to one view a frame during a flood of
// input. Bubble Tea asks for a view after every message, which costs far more than
// playing a key, so Ctrl+C would otherwise wait on a view for each key before it.
type paced struct {
	*root
	// frames is set on a server. Every view counts against it, and an animation that finds
	// none left shows only its end. Keys come in packets, of which only the last is drawn.
	frames *rate.Limiter

	view tea.View
	// inputDone is when the latest input had been played and drawn.
	inputDone          time.Time
	afterInput, putOff bool
	// repaintAt is when the timer that runs will end, and skippedAt when a frame was last left out.
	repaintAt, skippedAt time.Time
}

func (p *paced) Update(msg tea.Msg) (tea.Model, tea.Cmd) {
	_, isInput := asInput(msg)
	_, isMouse := msg.(tea.MouseMsg) // Even those that mean nothing come in floods.
	_, isTick := msg.(kit.Tick)
	p.afterInput, p.putOff = isInput || isMouse, false
	if _, due := msg.(repaint); due {
		p.repaintAt = time.Time{}
		if wait := animationOver - time.Since(p.skippedAt); wait > 0 {
			return p, p.drawWithin(wait)
		}
		return p, nil
	}
	_, cmd := p.root.Update(msg)
	switch {
	case p.afterInput && time.Since(p.inputDone) < queuedWithin:
		cmd = tea.Batch(cmd, p.drawWithin(time.Second/framesPerSecond))
	case p.afterInput && p.frames != nil:
		cmd = tea.Batch(cmd, p.drawWithin(2*queuedWithin))
	case isTick && p.frames != nil && p.frames.Tokens() < float64(p.frames.Burst())/2 && !p.screen.Info().Timed:
		p.skippedAt = time.Now()
		return p, tea.Batch(cmd, p.drawWithin(animationOver))
	}
	p.skippedAt = time.Time{}
	return p, cmd
}

// drawWithin puts the next view off, and returns any timer that that needs.
func (p *paced) drawWithin(wait time.Duration) tea.Cmd {
	p.putOff = true
	if at := time.Now().Add(wait); p.repaintAt.IsZero() || at.Before(p.repaintAt) {
		p.repaintAt = at
		return tea.Tick(wait, func(time.Time) tea.Msg { return repaint{} })
	}
	return nil
}

func (p *paced) View() tea.View {
	if !p.putOff {
		p.view = p.root.View()
		if p.frames != nil {
			p.frames.Allow()
		}
	}
	if p.afterInput {
		p.inputDone = time.Now()
	}
	return p.view
}
