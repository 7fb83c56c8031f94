package ui

import (
	"time"

	tea "charm.land/bubbletea/v2"

	"arcade/ui/internal/kit"
)

const (
	// queuedWithin is so soon after one input that the next must have been waiting.
	queuedWithin = time.Millisecond
	// slowestFrame is the pace of an animation on a server that has no frames to spare.
	slowestFrame = 250 * time.Millisecond
)

// repaint ends a spell of not drawing.
type repaint struct{}

// paced is the root with its drawing kept to one view a frame during a flood of
// input. Bubble Tea asks for a view after every message, which costs far more than
// playing a key, so Ctrl+C would otherwise wait on a view for each key before it.
type paced struct {
	*root
	// spareFrame is set on a server, which shares out the frames of animations so that
	// moves come first. Keys come to it in packets, of which it draws only the end.
	spareFrame func() bool

	view tea.View
	// inputDone is when the latest input had been played and drawn.
	inputDone          time.Time
	afterInput, putOff bool
	repaintAt          time.Time
}

func (p *paced) Update(msg tea.Msg) (tea.Model, tea.Cmd) {
	_, isInput := asInput(msg)
	_, isMouse := msg.(tea.MouseMsg) // Even those that mean nothing come in floods.
	_, isTick := msg.(kit.Tick)
	p.afterInput, p.putOff = isInput || isMouse, false
	if _, due := msg.(repaint); due {
		p.repaintAt = time.Time{}
		return p, nil
	}
	_, cmd := p.root.Update(msg)
	switch {
	case p.afterInput && time.Since(p.inputDone) < queuedWithin:
		cmd = tea.Batch(cmd, p.drawWithin(time.Second/framesPerSecond))
	case p.afterInput && p.spareFrame != nil:
		cmd = tea.Batch(cmd, p.drawWithin(2*queuedWithin))
	case isTick && p.spareFrame != nil && !p.spareFrame():
		cmd = tea.Batch(cmd, p.drawWithin(slowestFrame))
	}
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
	}
	if p.afterInput {
		p.inputDone = time.Now()
	}
	return p.view
}
