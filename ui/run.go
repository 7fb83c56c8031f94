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

// framesPerSecond is Bubble Tea's highest. It shortens the wait from key to
// paint, and costs nothing while the screen is still.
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
}

// Start returns the first screen, or nil for the menu.
type Start func(*Arcade) (kit.Screen, error)

// Run plays until the player quits or ctx ends, and then lets go of all it holds.
func Run(ctx context.Context, terminal Terminal, player Player, start Start) error {
	r := newRoot(ctx, terminal, player)
	first, err := start(r.arcade)
	r.show(first)
	if err == nil {
		model := &guarded{paced: paced{root: r}}
		program := tea.NewProgram(model,
			tea.WithContext(ctx), tea.WithInput(terminal.In), tea.WithOutput(terminal.Out), tea.WithEnvironment(terminal.Env),
			tea.WithoutSignalHandler(), tea.WithFPS(framesPerSecond), tea.WithColorProfile(r.look.Profile),
		)
		model.stop = program.Kill
		_, err = program.Run()
		if fault := model.fault.Load(); fault != nil {
			fmt.Fprintln(terminal.Out, *fault)
			err = tea.ErrProgramPanic
		}
	}
	// However the program ended, even by a panic, the last move may still be queued.
	saveErr := r.close()
	if farewell := r.arcade.host.ExitMessage; farewell != "" {
		fmt.Fprintln(terminal.Out, farewell)
	}
	if saveErr != nil {
		return fmt.Errorf("%w: %w", ErrNotSaved, saveErr)
	}
	return err
}

func (t Terminal) colorProfile() colorprofile.Profile {
	// The convention is any value at all; the library takes only true ones.
	if slices.ContainsFunc(t.Env, func(pair string) bool { return strings.HasPrefix(pair, "NO_COLOR=") && pair != "NO_COLOR=" }) {
		return colorprofile.ASCII
	}
	if t.Out == nil { // A guest's terminal is known by its name alone.
		return max(colorprofile.Env(t.Env), colorprofile.ASCII)
	}
	// Below ASCII the renderer would drop bold and reverse, and with them the cursor.
	return max(colorprofile.Detect(t.Out, t.Env), colorprofile.ASCII)
}
