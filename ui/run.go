package ui

import (
	"context"
	"fmt"
	"io"
	"os"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/colorprofile"

	"arcade/ui/internal/host"
	"arcade/ui/internal/kit"
)

// framesPerSecond is Bubble Tea's highest. It shortens the wait from key to
// paint, and costs nothing while the screen is still.
const framesPerSecond = 120

// Run plays on the process's terminal until the player quits or ctx ends. It
// starts at the given screen, or at the menu if that is nil.
func Run(ctx context.Context, h *host.Host, first kit.Screen) error {
	profile := colorProfile(os.Stdout)
	model := newRoot(h, first, kit.Look{Profile: profile})
	_, err := tea.NewProgram(model,
		tea.WithContext(ctx), tea.WithoutSignalHandler(), tea.WithFPS(framesPerSecond), tea.WithColorProfile(profile),
	).Run()
	// However the program ended, even by a panic, the last move may still be queued.
	if saveErr := h.Store.Flush(); saveErr != nil && err == nil {
		return fmt.Errorf("not saved: %w", saveErr)
	}
	return err
}

func colorProfile(out io.Writer) colorprofile.Profile {
	// The convention is any value at all; the library takes only true ones.
	if os.Getenv("NO_COLOR") != "" {
		return colorprofile.ASCII
	}
	// Below ASCII the renderer would drop bold and reverse, and with them the cursor.
	return max(colorprofile.Detect(out, os.Environ()), colorprofile.ASCII)
}
