package screens

import (
	"context"

	tea "charm.land/bubbletea/v2"

	"arcade/ui/internal/bowling/seasons"
	"arcade/ui/internal/kit"
)

// directory is the names, averages and leagues that a form takes from earlier games. It is empty until
// the whole history has been read.
type directory struct {
	seasons.Directory
	kit.Loader
}

// refresh reads the directory unless it is up to date, and then calls done.
func (d *directory) refresh(s Screens, done func()) tea.Cmd {
	return s.Env.Refresh(&d.Loader, func(ctx context.Context) kit.Reply {
		read, _ := s.Lobby.ReadDirectory(ctx) // It fails only if the reading has been called off.
		return func() {
			d.Directory = *read
			done()
		}
	})
}
