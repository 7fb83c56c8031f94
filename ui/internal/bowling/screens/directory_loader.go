package screens

import (
	"context"

	tea "charm.land/bubbletea/v2"

	"arcade/ui/internal/bowling/match"
)

// directoryLoader is what a form knows of earlier games. It knows nobody until the whole
// history has been read, which only handicaps wait for.
type directoryLoader struct {
	*match.Directory
	read bool
	stop context.CancelFunc
}

// directoryRead carries one to the form that asked.
type directoryRead struct {
	to    *directoryLoader
	known *match.Directory
}

func newDirectoryLoader() directoryLoader {
	return directoryLoader{Directory: &match.Directory{}, stop: func() {}}
}

func (d *directoryLoader) begin(f Screens) tea.Cmd {
	if d.read {
		return nil
	}
	ctx, stop := context.WithCancel(f.Env.Context())
	d.stop = stop
	return func() tea.Msg {
		defer stop()
		known, err := f.Lobby.Directory(ctx)
		if err != nil {
			return nil // The screen has been left.
		}
		return directoryRead{d, known}
	}
}

// receive reports whether the message was for this directory.
func (d *directoryLoader) receive(msg tea.Msg) bool {
	read, _ := msg.(directoryRead)
	if read.to == d {
		d.Directory, d.read = read.known, true
	}
	return read.to == d
}
