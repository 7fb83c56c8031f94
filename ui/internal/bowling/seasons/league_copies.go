package seasons

import (
	"context"
	"fmt"
	"slices"

	"arcade/bowling"
	"arcade/bowling/league"
	"arcade/ui/internal/bowling/record"
	"arcade/ui/internal/store"
)

// LeagueCopy is one version of a league's settings.
type LeagueCopy = store.Item[league.League]

// Copies returns the versions of a league that was changed on two machines, first the one that the season
// goes by. It returns nil if there is only one.
func (s *Season) Copies() []LeagueCopy {
	if s.item.OtherVersions == nil {
		return nil
	}
	return append([]LeagueCopy{s.item}, s.item.OtherVersions...)
}

// KeepCopy deletes all but one of a league's copies. Games that have another copy's name get this one's.
func (a *Archive) KeepCopy(ctx context.Context, copies []LeagueCopy, kept int) error {
	name := copies[kept].Value.Name
	change := store.Change{
		Undoable: fmt.Sprintf("the choice between copies of %.30s", name),
		// The copy is saved again, so that it still counts if a backup brings another back.
		Items: []store.ItemChange{record.Leagues.Put(copies[kept], copies[kept].Value)},
	}
	others := slices.Concat(copies[:kept], copies[kept+1:])
	for _, other := range others {
		change.Items = append(change.Items, record.Leagues.Remove(other))
	}
	games, err := a.gamesToChange(ctx, func(_ store.Entry, r *record.Record) bool {
		hasName := func(c LeagueCopy) bool { return bowling.SameName(c.Value.Name, r.LeagueInfo.League) }
		return !hasName(copies[kept]) && slices.ContainsFunc(others, hasName)
	})
	if err != nil {
		return err
	}
	for _, game := range games {
		game.Summary.LeagueInfo.League = name
		change.Replace = append(change.Replace, store.Replacement{Entry: game.Entry, Game: game.Summary})
	}
	return a.store.Apply(change)
}
