// Package ui is the full-screen program: one root model that hosts the menu and
// the games, and owns everything they have in common.
package ui

import (
	"cmp"
	"context"
	"errors"

	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/x/ansi"

	"arcade/ui/internal/game"
	"arcade/ui/internal/kit"
	"arcade/ui/internal/menu"
	"arcade/ui/internal/store"
	"arcade/ui/internal/table"
)

// moved is the end of a wait at a seat.
type moved struct {
	seat kit.Client
	show func() bool
	err  error
}

// overlay is a page of the root's own, which covers the screen and takes its keys.
type overlay uint8

const (
	noOverlay overlay = iota
	helpOverlay
	quitQuestion
)

// root routes messages to the screen in front and draws the frame around it.
type root struct {
	arcade *Arcade
	// stop ends the context that every command works under.
	stop   context.CancelFunc
	menu   kit.Screen
	screen kit.Screen
	// seat is the one that the screen plays from, if any.
	seat kit.Client
	// company is nil unless there are friends at that seat's table.
	company *company
	// oneSeat is set for a guest who has no menu, and lostSeat is why a seat was taken away.
	oneSeat    bool
	lostSeat   error
	window     kit.Size
	canSuspend bool
	// counting is how the renderer measures text.
	counting ansi.Method
	// look suits the terminal, and theme is what the settings make of it.
	look  kit.Look
	theme *kit.Theme
	// hints keeps the footer's keys as drawn, which would take a fifth of each view.
	hints    map[key.Help]kit.Block
	failures store.Failures
	overlay  overlay
	// strayKey is the text of the latest key, if it meant nothing.
	strayKey string
	held     heldInput
	// quitting is set once nothing more may be played.
	quitting bool
}

// newRoot returns the model at the menu. It must be closed.
func newRoot(ctx context.Context, terminal Terminal, player Player) *root {
	ctx, stop := context.WithCancel(ctx)
	r := &root{arcade: newArcade(ctx, player), stop: stop, canSuspend: terminal.CanSuspend, look: kit.Look{Profile: terminal.colorProfile()}}
	r.menu = menu.New(r.arcade.library)
	r.screen = r.menu
	return r
}

// close releases what the root holds, and returns why a game could not be saved.
func (r *root) close() error {
	r.stop()
	r.show(nil)
	r.arcade.guests.Wait()
	return r.arcade.store.Close()
}

func (r *root) Init() tea.Cmd {
	r.restyle() // Here, it overlaps the renderer's wait for its first frame.
	// The answer may never come, so the first paint assumes a dark background.
	return tea.Batch(tea.RequestBackgroundColor, warmUp, r.screen.Init(), r.awaitMove(), r.awaitFailures())
}

// warmUp builds the width table that the renderer would otherwise stop to build in
// the middle of the first paint.
func warmUp() tea.Msg {
	ansi.StringWidthWc("─")
	return nil
}

func (r *root) Update(msg tea.Msg) (tea.Model, tea.Cmd) {
	var cmd tea.Cmd
	if input, ok := asInput(msg); ok {
		cmd = r.receive(input)
	} else {
		cmd = r.handleEvent(msg)
	}
	cmd = tea.Batch(cmd, r.playHeld())
	if r.company != nil {
		cmd = tea.Batch(cmd, r.company.follow(r.screen.Info()))
	}
	r.restyle()
	return r, cmd
}

func (r *root) handleEvent(msg tea.Msg) tea.Cmd {
	switch msg := msg.(type) {
	case tea.WindowSizeMsg:
		r.window = kit.Size{Width: msg.Width, Height: msg.Height}
	case tea.BackgroundColorMsg:
		r.look.Light = !msg.IsDark()
	case tea.ModeReportMsg:
		// Bubble Tea changes its count on this answer, and tells nobody.
		if msg.Mode == ansi.ModeUnicodeCore && (msg.Value == ansi.ModeReset || msg.Value.IsSet()) {
			r.counting = ansi.GraphemeWidth
		}
	case store.Failures:
		r.failures = msg
		return r.awaitFailures()
	case kit.QuitRequest:
		return r.quitIfSaved()
	case lastSaved:
		return r.hearLastSaved(msg)
	case moved:
		return r.hearMove(msg)
	case kit.Tick:
		r.held.tick(msg)
		if r.company != nil {
			r.company.tick(msg)
		}
		return r.forward(msg)
	default:
		return r.forward(msg)
	}
	return nil
}

// forward gives a message to the screen in front, and follows where it leads.
func (r *root) forward(msg tea.Msg) tea.Cmd {
	next, cmd := r.screen.Update(msg)
	if next == r.screen {
		return cmd
	}
	return tea.Batch(cmd, r.goTo(next))
}

// goTo shows a screen, or the menu for nil, and starts it.
func (r *root) goTo(next kit.Screen) tea.Cmd {
	if next == nil && r.oneSeat {
		return r.quit()
	}
	var cmd tea.Cmd
	before := r.seat
	r.show(next)
	if r.seat != before {
		cmd = r.awaitMove()
	}
	return tea.Batch(cmd, r.screen.Init())
}

// show brings a screen to the front, or the menu for nil, and leaves any seat that
// it does not play from. No screen can so forget to.
func (r *root) show(screen kit.Screen) {
	r.screen, r.strayKey = cmp.Or(screen, r.menu), ""
	seat := r.screen.Info().Client
	if r.seat == seat {
		return
	}
	if r.seat != nil {
		r.seat.Leave()
	}
	r.seat, r.company = seat, newCompany(r.arcade, seat)
}

func (r *root) awaitMove() tea.Cmd {
	seat, ctx := r.seat, r.arcade.host.Context()
	if seat == nil {
		return nil
	}
	return func() tea.Msg {
		show, err := seat.Await(ctx)
		return moved{seat, show, err}
	}
}

func (r *root) hearMove(msg moved) tea.Cmd {
	if fault, failed := errors.AsType[*table.ComputerError](msg.err); failed {
		panic(fault) // Here it is guarded, so the terminal is restored.
	}
	switch {
	case msg.seat != r.seat:
		return nil
	case errors.Is(msg.err, table.ErrTakenOver), errors.Is(msg.err, table.ErrWithdrawn), errors.Is(msg.err, table.ErrDismissed):
		r.lostSeat = msg.err
		r.menu.Update(game.OpenFailed{Err: msg.err})
		return r.goTo(nil)
	case msg.err != nil:
		return nil
	}
	again := r.awaitMove()
	if !msg.show() {
		return again
	}
	return tea.Batch(again, r.forward(kit.Moved{}))
}

func (r *root) awaitFailures() tea.Cmd {
	saved, known, ctx := r.arcade.store, r.failures, r.arcade.host.Context()
	return func() tea.Msg {
		failures, err := saved.NextFailures(ctx, known)
		if err != nil {
			return nil
		}
		return failures
	}
}
