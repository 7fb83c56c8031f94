package ui

import (
	"time"

	tea "charm.land/bubbletea/v2"
)

// queuedWithin is so soon after one input that the next must have been waiting.
const queuedWithin = time.Millisecond

// repaint ends a spell of not drawing.
type repaint struct{}

// paced is the root with its drawing kept to one view a frame during a flood of
// input. Bubble Tea asks for a view after every message, which costs far more than
// playing a key, so Ctrl+C would otherwise wait on a view for each key before it.
type paced struct {
	*root
	view tea.View
	// inputDone is when the latest input had been played and drawn.
	inputDone           time.Time
	afterInput, flooded bool
	repaintDue          bool
}

func (p *paced) Update(msg tea.Msg) (tea.Model, tea.Cmd) {
	_, isInput := asInput(msg)
	_, isMouse := msg.(tea.MouseMsg) // Even those that mean nothing come in floods.
	p.afterInput = isInput || isMouse
	p.flooded = p.afterInput && time.Since(p.inputDone) < queuedWithin
	if _, due := msg.(repaint); due {
		p.repaintDue = false
		return p, nil
	}
	_, cmd := p.root.Update(msg)
	if p.flooded && !p.repaintDue {
		p.repaintDue = true
		cmd = tea.Batch(cmd, tea.Tick(time.Second/framesPerSecond, func(time.Time) tea.Msg { return repaint{} }))
	}
	return p, cmd
}

func (p *paced) View() tea.View {
	if !p.flooded {
		p.view = p.root.View()
	}
	if p.afterInput {
		p.inputDone = time.Now()
	}
	return p.view
}
