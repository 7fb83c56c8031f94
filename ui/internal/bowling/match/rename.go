package match

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"arcade/bowling"
	"arcade/ui/internal/store"
)

// Reasons for refusing to rename a bowler.
var (
	ErrNoName    = errors.New("a bowler needs a name")
	errTwoPeople = errors.New("both names are in one game, so they are two people")
)

// Renaming is a request to give a bowler another name. If another bowler has that name already, the
// two bowlers are merged.
type Renaming struct {
	Old, New string
	// From, if set, is the game in play in which the name was changed. Rename leaves that game alone.
	From *View
	// SeriesOnly limits the renaming to the series of From.
	SeriesOnly bool
}

// Rename renames a bowler in the stored games, and returns how many games it changed. It changes
// either all of the games or none.
func (l *Lobby) Rename(ctx context.Context, r Renaming) (int, error) {
	r.New = strings.TrimSpace(r.New)
	if r.New == "" || bowling.FoldName(r.Old) == "" {
		return 0, ErrNoName
	}
	if err := CheckName(r.New); err != nil {
		return 0, err
	}
	// Only the games that will change are kept in memory.
	listing, err := store.List(ctx, l.store, store.Query{Kind: Kind}, func(entry store.Entry, game store.Game) *Record {
		if record := game.(*Record); r.appliesTo(entry, record) {
			return record
		}
		return nil
	})
	if err != nil {
		return 0, err
	}
	var replacements []store.Replacement
	for _, game := range listing.Games {
		record := game.Summary
		if record == nil {
			continue
		}
		if !sameName(r.Old, r.New) && record.hasBowler(r.New) {
			date := game.Played.In(l.store.Zone()).Format("2 January 2006")
			return 0, fmt.Errorf("on %s %w", date, errTwoPeople)
		}
		record.renameBowler(r.Old, r.New)
		replacements = append(replacements, store.Replacement{Entry: game.Entry, Game: record})
	}
	change := store.Change{Replace: replacements}
	if !r.SeriesOnly {
		change.Items = l.renameInLeagues(r.Old, r.New)
	}
	if err := l.store.Apply(change); err != nil {
		return 0, err
	}
	bowlerExists := replacements != nil || r.From != nil
	if bowlerExists && !r.SeriesOnly {
		l.renameInSettings(r.Old, r.New)
	}
	return len(replacements), nil
}

// appliesTo reports whether the renaming changes a stored game.
func (r Renaming) appliesTo(entry store.Entry, record *Record) bool {
	if r.From != nil {
		if entry.ID == r.From.id {
			return false
		}
		if r.SeriesOnly && positionOf(entry, record).Series != r.From.seriesID {
			return false
		}
	}
	return record.hasBowler(r.Old)
}

// hasBowler reports whether a person of the given name is on the sheet.
func (r *Record) hasBowler(name string) bool {
	return slices.ContainsFunc(r.Session.Card().Players, func(p bowling.Player) bool { return isPersonNamed(p, name) })
}

func (r *Record) renameBowler(oldName, newName string) {
	r.changePlayers(func(p bowling.Player) bowling.Player {
		if isPersonNamed(p, oldName) {
			p.Name = newName
		}
		return p
	})
}

// renameInSettings renames a bowler in the remembered line-ups. It also copies the bowler's throw
// settings to the new name, unless that name has settings already.
func (l *Lobby) renameInSettings(oldName, newName string) {
	rename := func(lineup *Lineup) {
		for i, p := range lineup.Players {
			if isPersonNamed(p.Decode(), oldName) {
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
