package match

import (
	"context"
	"strings"

	"arcade/bowling"
	"arcade/ui/internal/bowling/record"
	"arcade/ui/internal/bowling/seasons"
)

// renameInSettings renames a bowler in the remembered line-ups. It also copies the bowler's throw
// settings to the new name, unless that name has settings already.
func (l *Lobby) renameInSettings(oldName, newName string) {
	rename := func(lineup *Lineup) {
		for i, p := range lineup.Players {
			if record.IsPersonNamed(p.Decode(), oldName) {
				lineup.Players[i].Name = newName
			}
		}
	}
	lineupSection.Change(l.settings, rename)
	lineupsSection.Change(l.settings, func(stored *[]Lineup) {
		for i := range *stored {
			rename(&(*stored)[i])
		}
	})

	byName := l.ThrowSettings()
	oldSettings := byName[bowling.FoldName(oldName)]
	_, hasOwn := byName[bowling.FoldName(newName)]
	if !hasOwn && oldSettings != (ThrowSettings{}) {
		l.RememberThrowSettings(newName, oldSettings)
	}
}

// Rename is [seasons.Archive.RenameBowler], and also renames the bowler in the settings.
func (l *Lobby) Rename(ctx context.Context, r seasons.Renaming) (int, error) {
	games, err := l.RenameBowler(ctx, r)
	if err == nil && r.Series == "" {
		l.renameInSettings(r.Old, strings.TrimSpace(r.New))
	}
	return games, err
}
