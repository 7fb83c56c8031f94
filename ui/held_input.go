package ui

import (
	"slices"
	"time"

	tea "charm.land/bubbletea/v2"

	"arcade/ui/internal/kit"
)

const (
	// maxHeld is several whole games typed ahead.
	maxHeld = 1000
	// maxWayOutWait is how long a way out waits for the keys that were typed before it.
	maxWayOutWait = 250 * time.Millisecond
)

// heldInput is the input that came while the screen was busy. It is played in order, so that typing
// ahead does what typing slowly would. But a way out (help, Esc or quit) never waits for the screen,
// and does not wait long behind other keys.
type heldInput struct {
	inputs []tea.Msg
	ticker kit.Ticker
	wait   waitState
}

// waitState says how long the first way out among the inputs has waited.
type waitState uint8

const (
	notWaiting waitState = iota
	waiting
	waitedEnough
)

// add drops an input that there is no room for. A way out takes the place of all the rest instead.
func (h *heldInput) add(input tea.Msg, isWayOut bool) {
	switch {
	case len(h.inputs) < maxHeld:
		h.inputs = append(h.inputs, input)
	case isWayOut:
		h.inputs = append(h.inputs[:0], input)
	}
}

// next returns the input to play now, if there is one. While the screen is busy that can only be a
// way out, and the inputs before it are dropped. The command is the timer of a way out that has to wait.
func (h *heldInput) next(busy bool, isWayOut func(tea.Msg) bool) (tea.Msg, tea.Cmd) {
	at := 0
	if busy {
		at = slices.IndexFunc(h.inputs, isWayOut)
	}
	if at < 0 || len(h.inputs) == 0 {
		return nil, nil
	}
	if slices.ContainsFunc(h.inputs[:at], isWorthWaitingFor) {
		switch h.wait {
		case notWaiting:
			h.wait = waiting
			return nil, h.ticker.After(maxWayOutWait)
		case waiting:
			return nil, nil
		}
	}
	input := h.inputs[at]
	h.inputs = h.inputs[at+1:]
	h.wait = notWaiting
	h.ticker.Stop()
	return input, nil
}

// isWorthWaitingFor is false for the end of the click that made the screen busy.
func isWorthWaitingFor(input tea.Msg) bool {
	_, isRelease := input.(tea.MouseReleaseMsg)
	return !isRelease
}

func (h *heldInput) tick(tick kit.Tick) {
	if h.ticker.Owns(tick) {
		h.wait = waitedEnough
	}
}
