package ui

import (
	"context"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/colorprofile"

	"arcade/ui/internal/kit"
)

// framesPerSecond is Bubble Tea's highest. It shortens the wait from key to paint, and costs nothing
// while the screen is still.
const framesPerSecond = 120

// ErrNotSaved ends a run whose last moves are not on disk, however else it ended.
var ErrNotSaved = errors.New("not saved")

// Terminal is where the program shows.
type Terminal struct {
	In  io.Reader
	Out io.Writer
	// Env holds the terminal's NAME=value pairs.
	Env []string
	// CanSuspend is set if there is a shell to bring the program back after Ctrl+Z.
	CanSuspend bool

	// remote is set for a guest's terminal, which is known by its Env alone.
	remote bool
}

// Start returns the first screen, or nil for the menu.
type Start func(*Arcade) (kit.Screen, error)

// Run plays until the player quits or ctx ends, and then lets go of all that it holds.
func Run(ctx context.Context, terminal Terminal, player Player, start Start) error {
	r := newRoot(ctx, terminal, player)
	first, err := start(r.arcade)
	r.show(first)
	if err == nil {
		program, guard := newProgram(ctx, &pacer{root: r}, terminal, tea.WithFPS(framesPerSecond))
		_, err = program.Run()
		if report := guard.firstPanic.Load(); report != nil {
			fmt.Fprintln(terminal.Out, *report)
			err = tea.ErrProgramPanic
		}
	}
	// However the program ended, even by a panic, the last move may still be queued.
	saveErr := r.close()
	if message := r.arcade.env.ExitMessage; message != "" {
		fmt.Fprintln(terminal.Out, message)
	}
	if saveErr != nil {
		return fmt.Errorf("%w: %w", ErrNotSaved, saveErr)
	}
	return err
}

// newProgram sets Bubble Tea up for a root, on the player's own terminal or on a guest's.
func newProgram(
	ctx context.Context, model *pacer, terminal Terminal, more ...tea.ProgramOption,
) (*tea.Program, *panicGuard) {
	options := []tea.ProgramOption{
		tea.WithContext(ctx),
		tea.WithInput(terminal.In),
		tea.WithOutput(terminal.Out),
		tea.WithEnvironment(terminal.Env),
		tea.WithColorProfile(model.look.Profile),
		tea.WithoutSignalHandler(), // Signals end ctx, so that there is one way to stop.
	}
	guard := &panicGuard{model: model}
	program := tea.NewProgram(guard, append(options, more...)...)
	guard.stop = program.Kill
	return program, guard
}

// colorProfile never returns one below ASCII, where the renderer would drop bold and reverse, and
// with them the cursor.
func (t Terminal) colorProfile() colorprofile.Profile {
	// The convention for NO_COLOR is any value at all, and the library takes only true ones.
	isNoColor := func(pair string) bool { return strings.HasPrefix(pair, "NO_COLOR=") && pair != "NO_COLOR=" }
	switch {
	case slices.ContainsFunc(t.Env, isNoColor):
		return colorprofile.ASCII
	case t.remote:
		return max(colorprofile.Env(t.Env), colorprofile.ASCII)
	}
	return max(colorprofile.Detect(t.Out, t.Env), colorprofile.ASCII)
}
