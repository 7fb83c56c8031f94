// Package ui is the full-screen program: the root model, which passes input to the screen in front,
// the frame that it draws round that screen, and [Run].
package ui

import (
	"cmp"
	"context"
	"errors"
	"image/color"
	"math"

	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/x/ansi"

	"arcade/ui/internal/kit"
	"arcade/ui/internal/menu"
	"arcade/ui/internal/store"
	"arcade/ui/internal/table"
)

// feedChanged ends a wait on a screen's feed.
type feedChanged struct {
	feed  kit.Feed
	apply func() (changed bool)
	err   error
}

func (feedChanged) Waited() {}

// failuresChanged ends a wait for the store to fail at saving, or to recover.
type failuresChanged store.Failures

func (failuresChanged) Waited() {}

// root routes messages to the screen in front, and draws the frame around it.
type root struct {
	arcade *Arcade
	// stop ends the context that every command works under.
	stop context.CancelFunc
	// menu is nil for a guest who has only a seat.
	menu   kit.Screen
	screen kit.Screen
	// feed is the screen's, or nil. The wait on it runs under feedCtx, which stopFeed ends.
	feed     kit.Feed
	feedCtx  context.Context
	stopFeed context.CancelFunc

	window     kit.Size
	canSuspend bool
	// remote is set for a guest, who keeps to half blocks: pixels would flood the connection.
	remote bool
	pixels pixelSupport
	// background is the terminal's colour, which is taken to be black until it says.
	background color.RGBA
	// widthMethod is how the renderer measures text.
	widthMethod ansi.Method
	// look suits the terminal, and theme is what the settings make of it.
	look  kit.Look
	theme *kit.Theme
	// hints caches the footer's keys as drawn, which would otherwise take a fifth of each view.
	hints map[key.Help]kit.Block

	failures store.Failures
	// showsHelp is set while the help page covers the screen, and takes its keys.
	showsHelp bool
	// strayKey is the text of the latest key, if that key meant nothing.
	strayKey string
	held     heldInput
	// quitting is set once no more input may be played.
	quitting bool
}

// newRoot returns the model, with no screen until show is called. It must be closed.
func newRoot(ctx context.Context, terminal Terminal, player Player) *root {
	ctx, stop := context.WithCancel(ctx)
	r := &root{
		arcade:     newArcade(ctx, player),
		stop:       stop,
		canSuspend: terminal.CanSuspend,
		remote:     terminal.remote,
		background: color.RGBA{A: math.MaxUint8},
		look:       kit.Look{Profile: terminal.colorProfile()},
	}
	if player.visit == nil || !player.visit.SeatOnly {
		r.menu = menu.New(r.arcade.library)
	}
	return r
}

// close releases what the root holds, and returns why a game could not be saved. It may be repeated.
func (r *root) close() error {
	r.stop()
	r.useFeed(nil)
	r.arcade.library.Friends.End()
	return r.arcade.store.Close()
}

func (r *root) Init() tea.Cmd {
	r.restyle() // Done here, this overlaps the renderer's wait for its first frame.
	// The terminal may never say what its background is, so the first paint takes it to be dark.
	return tea.Batch(tea.RequestBackgroundColor, warmUp, r.screen.Init(), r.awaitFeed(), r.awaitFailures())
}

// warmUp builds the width table that the renderer would otherwise stop to build in the middle of the
// first paint.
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
	r.restyle()
	return r, tea.Batch(cmd, r.pixels.ask(r.wantsPixels(r.theme.Look)))
}

// handleEvent handles every message that is not the player's input.
func (r *root) handleEvent(msg tea.Msg) tea.Cmd {
	r.pixels.note(msg, r.window)
	switch msg := msg.(type) {
	case tea.WindowSizeMsg:
		r.window = kit.Size{Width: msg.Width, Height: msg.Height}
	case tea.BackgroundColorMsg:
		r.look.Light = !msg.IsDark()
		r.background = color.RGBAModel.Convert(msg.Color).(color.RGBA)
	case tea.ModeReportMsg:
		// Bubble Tea changes how it measures text on this answer, and tells nobody.
		if msg.Mode == ansi.ModeUnicodeCore && (msg.Value == ansi.ModeReset || msg.Value.IsSet()) {
			r.widthMethod = ansi.GraphemeWidth
		}
	case failuresChanged:
		r.failures = store.Failures(msg)
		return r.awaitFailures()
	case kit.Reply:
		msg()
	case kit.QuitRequest:
		return r.quitIfSaved()
	case lastSaveTried:
		return r.handleLastSave(msg)
	case feedChanged:
		return r.handleFeed(msg)
	case kit.Tick:
		r.held.tick(msg)
		return r.forward(msg)
	default:
		return r.forward(msg)
	}
	return nil
}

// forward gives a message to the screen in front, and follows where that leads.
func (r *root) forward(msg tea.Msg) tea.Cmd {
	next, cmd := r.screen.Update(msg)
	if next == nil && r.menu == nil {
		return r.quit()
	}
	screenBefore, feedBefore := r.screen, r.feed
	r.show(next)
	if r.feed != feedBefore {
		cmd = tea.Batch(cmd, r.awaitFeed())
	}
	if r.screen != screenBefore {
		r.strayKey = ""
		cmd = tea.Batch(cmd, r.screen.Init())
	}
	return cmd
}

// show brings a screen to the front, or the menu for nil, without starting it.
func (r *root) show(screen kit.Screen) {
	r.screen = cmp.Or(screen, r.menu)
	r.useFeed(r.screen.Info().Feed)
}

// useFeed closes the feed that the root had, unless it is the same. No screen can so forget to leave
// its seat.
func (r *root) useFeed(feed kit.Feed) {
	if r.feed == feed {
		return
	}
	if r.feed != nil {
		r.stopFeed()
		r.feed.Close()
	}
	r.feed = feed
	if feed != nil {
		r.feedCtx, r.stopFeed = context.WithCancel(r.arcade.env.Context())
	}
}

func (r *root) awaitFeed() tea.Cmd {
	feed, ctx := r.feed, r.feedCtx
	if feed == nil {
		return nil
	}
	return func() tea.Msg {
		apply, err := feed.Await(ctx)
		if ctx.Err() != nil { // The same feed may be in use again by now, with a wait of its own.
			err = ctx.Err()
		}
		return feedChanged{feed: feed, apply: apply, err: err}
	}
}

func (r *root) handleFeed(msg feedChanged) tea.Cmd {
	if failure, failed := errors.AsType[*table.ComputerError](msg.err); failed {
		panic(failure) // Here a panic is guarded, so the terminal is restored.
	}
	if msg.feed != r.feed || msg.err != nil {
		return nil
	}
	again := r.awaitFeed()
	if !msg.apply() {
		return again
	}
	return tea.Batch(again, r.forward(kit.Changed{}))
}

func (r *root) awaitFailures() tea.Cmd {
	known := r.failures
	return func() tea.Msg {
		failures, err := r.arcade.store.NextFailures(r.arcade.env.Context(), known)
		if err != nil {
			return nil // The root has been closed.
		}
		return failuresChanged(failures)
	}
}
