// Package ui is the full-screen program: one root model that hosts the menu and
// the games, and owns everything they have in common.
package ui

import (
	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/x/ansi"

	"arcade/ui/internal/host"
	"arcade/ui/internal/kit"
)

var (
	helpKey      = kit.Bind("?", "help", "?", "f1")
	interruptKey = kit.Bind("ctrl+c", "quit from anywhere", "ctrl+c")
	suspendKey   = kit.Bind("ctrl+z", "suspend", "ctrl+z")
)

// root routes messages to the screen in front and draws the frame around it.
type root struct {
	host   *host.Host
	menu   *menu
	screen kit.Screen
	window kit.Size
	// terminal is the look that suits the terminal, and theme what the settings make of it.
	terminal kit.Look
	theme    *kit.Theme
	// hints keeps the footer's keys as drawn, which would take a fifth of each view.
	hints    map[key.Help]kit.Block
	saver    saver
	helpOpen bool
	// held is input that came while the screen was busy.
	held []tea.Msg
	// quitting is set once nothing more may be played.
	quitting bool
}

// newRoot returns the model with a screen in front, or the menu if it is nil.
func newRoot(h *host.Host, first kit.Screen, look kit.Look) *root {
	r := &root{host: h, menu: newMenu(h), screen: first, terminal: look, saver: saver{store: h.Store}}
	if first == nil {
		r.screen = r.menu
	}
	return r
}

func (r *root) Init() tea.Cmd {
	r.restyle() // Here, it overlaps the renderer's wait for its first frame.
	// The answer may never come, so the first paint assumes a dark background.
	return tea.Batch(tea.RequestBackgroundColor, warmUp, r.screen.Init())
}

// warmUp builds the width table that the renderer would otherwise stop to build in
// the middle of the first paint.
func warmUp() tea.Msg {
	ansi.StringWidthWc("─")
	return nil
}

func (r *root) Update(msg tea.Msg) (tea.Model, tea.Cmd) {
	var cmds []tea.Cmd
	if input, ok := asInput(msg); ok {
		cmds = append(cmds, r.hold(input))
	} else {
		cmds = append(cmds, r.handleEvent(msg))
	}
	for len(r.held) > 0 && !r.quitting && !r.screen.Info().Busy {
		input := r.held[0]
		r.held = r.held[1:]
		cmds = append(cmds, r.handleInput(input))
	}
	r.restyle()
	return r, tea.Batch(append(cmds, r.saver.next())...)
}

func (r *root) handleEvent(msg tea.Msg) tea.Cmd {
	switch msg := msg.(type) {
	case tea.WindowSizeMsg:
		r.window = kit.Size{Width: msg.Width, Height: msg.Height}
	case flushed:
		r.saver.done(msg)
	case tea.BackgroundColorMsg:
		r.terminal.Light = !msg.IsDark()
	default:
		return r.forward(msg)
	}
	return nil
}

// forward gives a message to the screen in front, and follows where it leads.
func (r *root) forward(msg tea.Msg) tea.Cmd {
	next, cmd := r.screen.Update(msg)
	if next == nil {
		next = r.menu
	}
	if next == r.screen {
		return cmd
	}
	r.screen = next
	return tea.Batch(cmd, next.Init())
}

func (r *root) quit() tea.Cmd {
	r.quitting = true
	return tea.Quit
}

// hold queues input, except for the two keys that must work whatever happens.
func (r *root) hold(input tea.Msg) tea.Cmd {
	switch k, _ := input.(kit.Key); {
	case key.Matches(k, interruptKey):
		return r.quit()
	case key.Matches(k, suspendKey):
		return tea.Suspend
	}
	r.held = append(r.held, input)
	return nil
}
