package ui

import (
	"fmt"
	"runtime/debug"
	"sync/atomic"

	tea "charm.land/bubbletea/v2"
)

// panicGuard ends the program at a panic in a model or in its commands, and keeps the report. Bubble
// Tea's own handling would print a guest's report over the host's screen, and a command's report only
// if the process had not exited by then.
type panicGuard struct {
	model tea.Model
	stop  func()
	// firstPanic is nil until there has been one.
	firstPanic atomic.Pointer[string]
	// lastView stays on the screen if drawing the next one panics.
	lastView tea.View
}

// catch must be deferred.
func (g *panicGuard) catch() {
	if panicValue := recover(); panicValue != nil {
		report := fmt.Sprintf("%v\n%s", panicValue, debug.Stack())
		g.firstPanic.CompareAndSwap(nil, &report)
		go g.stop() // Stopping waits for the call that has just panicked, so it needs its own goroutine.
	}
}

func (g *panicGuard) Init() tea.Cmd {
	defer g.catch()
	return g.guard(g.model.Init())
}

func (g *panicGuard) Update(msg tea.Msg) (model tea.Model, cmd tea.Cmd) {
	defer g.catch()
	model = g // This is what a panic returns.
	if g.firstPanic.Load() == nil {
		_, cmd = g.model.Update(msg)
	}
	return g, g.guard(cmd)
}

func (g *panicGuard) View() (view tea.View) {
	defer g.catch()
	view = g.lastView // This is what a panic returns.
	g.lastView = g.model.View()
	return g.lastView
}

func (g *panicGuard) guard(cmd tea.Cmd) tea.Cmd {
	return wrapCommands(cmd, func(run tea.Cmd) tea.Msg {
		defer g.catch()
		return run()
	})
}

// wrapCommands has a function run a command, and each of the commands in a batch that it returns.
func wrapCommands(cmd tea.Cmd, wrap func(run tea.Cmd) tea.Msg) tea.Cmd {
	if cmd == nil {
		return nil
	}
	return func() tea.Msg {
		msg := wrap(cmd)
		batch, _ := msg.(tea.BatchMsg)
		for i := range batch {
			batch[i] = wrapCommands(batch[i], wrap)
		}
		return msg
	}
}
