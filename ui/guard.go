package ui

import (
	"fmt"
	"runtime/debug"
	"sync/atomic"

	tea "charm.land/bubbletea/v2"
)

// guarded ends the program at a panic, and keeps its report. Bubble Tea would print a
// guest's over the host's screen, and a command's only if the process had not yet exited.
type guarded struct {
	paced
	stop  func()
	fault atomic.Pointer[string]
}

func (g *guarded) catch() {
	if fault := recover(); fault != nil {
		g.fault.CompareAndSwap(nil, new(fmt.Sprintf("%v\n%s", fault, debug.Stack())))
		go g.stop() // It waits for the call that has just panicked.
	}
}

func (g *guarded) Init() tea.Cmd {
	defer g.catch()
	return g.guard(g.paced.Init())
}

func (g *guarded) Update(msg tea.Msg) (model tea.Model, cmd tea.Cmd) {
	defer g.catch()
	model = g
	if g.fault.Load() == nil {
		_, cmd = g.paced.Update(msg)
	}
	return g, g.guard(cmd)
}

func (g *guarded) View() (view tea.View) {
	defer g.catch()
	view = g.view
	return g.paced.View()
}

func (g *guarded) guard(cmd tea.Cmd) tea.Cmd {
	if cmd == nil {
		return nil
	}
	return func() tea.Msg {
		defer g.catch()
		msg := cmd()
		batch, _ := msg.(tea.BatchMsg)
		for i := range batch {
			batch[i] = g.guard(batch[i])
		}
		return msg
	}
}
