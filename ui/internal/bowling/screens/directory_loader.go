package screens

import (
	"context"

	"arcade/ui/internal/bowling/seasons"

	tea "charm.land/bubbletea/v2"
)

// directoryLoader reads, in the background, the names, averages and leagues that a form takes from
// earlier games. Its Directory is empty until the whole history has been read.
type directoryLoader struct {
	*seasons.Directory
	loaded bool
	// generation is the store's, as it was before the directory was read.
	generation int64
	// cancel stops the reading. A form calls it when it is left.
	cancel context.CancelFunc
}

// directoryLoadedMsg carries a directory to the loader that asked for it.
type directoryLoadedMsg struct {
	to        *directoryLoader
	directory *seasons.Directory
}

func newDirectoryLoader() directoryLoader {
	return directoryLoader{Directory: &seasons.Directory{}, cancel: func() {}}
}

// load returns the command that reads the directory, or nil if that is up to date.
func (d *directoryLoader) load(s Screens) tea.Cmd {
	if d.loaded && d.generation == s.Env.Generation() {
		return nil
	}
	d.loaded = false
	d.generation = s.Env.Generation()
	ctx, cancel := context.WithCancel(s.Env.Context())
	d.cancel = cancel
	return func() tea.Msg {
		defer cancel()
		directory, err := s.Lobby.ReadDirectory(ctx)
		if err != nil {
			return nil // The screen has been left.
		}
		return directoryLoadedMsg{to: d, directory: directory}
	}
}

// receive takes the directory from a message, and reports whether the message was for this loader.
func (d *directoryLoader) receive(msg tea.Msg) bool {
	reply, ok := msg.(directoryLoadedMsg)
	if !ok || reply.to != d {
		return false
	}
	d.Directory = reply.directory
	d.loaded = true
	return true
}
