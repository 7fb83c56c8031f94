package ui

import (
	"slices"
	"time"

	tea "charm.land/bubbletea/v2"

	"arcade/ui/internal/kit"
)

const (
	// mostHeld is several whole games typed ahead.
	mostHeld = 1000
	// patience is how long a way out waits for the keys typed before it.
	patience = 250 * time.Millisecond
)

// heldInput is what came while the screen was busy. It is played in order, so that
// typing ahead does what typing slowly would. But a way out (help, Esc or quit)
// never waits for the screen, and not for long behind other keys.
type heldInput struct {
	inputs []tea.Msg
	ticker kit.Ticker
	wait   waitState
}

type waitState uint8

const (
	notWaiting waitState = iota
	waiting
	waitedEnough
)

// add drops an input that there is no room for, unless it is a way out.
func (h *heldInput) add(input tea.Msg, isWayOut bool) {
	switch {
	case len(h.inputs) < mostHeld:
		h.inputs = append(h.inputs, input)
	case isWayOut:
		h.inputs = append(h.inputs[:0], input)
	}
}

// next returns the input to play now, if there is one. The command, if any, is the
// timer for a way out that has to wait.
func (h *heldInput) next(busy bool, isWayOut func(tea.Msg) bool) (tea.Msg, tea.Cmd) {
	at := 0
	if busy {
		at = slices.IndexFunc(h.inputs, isWayOut)
	}
	switch {
	case at < 0 || len(h.inputs) == 0:
		return nil, nil
	case !slices.ContainsFunc(h.inputs[:at], worthWaitingFor):
	case h.wait == notWaiting:
		h.wait = waiting
		return nil, h.ticker.After(patience)
	case h.wait == waiting:
		return nil, nil
	}
	input := h.inputs[at]
	h.inputs, h.wait = h.inputs[at+1:], notWaiting
	h.ticker.Stop()
	return input, nil
}

// worthWaitingFor leaves out the end of the click that made the screen busy.
func worthWaitingFor(input tea.Msg) bool {
	_, isRelease := input.(tea.MouseReleaseMsg)
	return !isRelease
}

func (h *heldInput) tick(tick kit.Tick) {
	if h.ticker.Owns(tick) {
		h.wait = waitedEnough
	}
}
