package seasons

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"arcade/bowling"
	"arcade/ui/internal/bowling/record"
	"arcade/ui/internal/store"
)

// describeRenaming names the renaming of a bowler, a team or a league, for whoever may undo it.
func describeRenaming(oldName, newName string) string {
	return fmt.Sprintf("the renaming of %.30s to %.30s", oldName, newName)
}

// gamesToChange returns the games that a renaming applies to.
func (a *Archive) gamesToChange(
	ctx context.Context, applies func(store.Entry, *record.Record) bool,
) ([]store.Listed[*record.Record], error) {
	// Only the games that will change are kept in memory.
	keep := func(entry store.Entry, game store.Game) *record.Record {
		if stored := game.(*record.Record); applies(entry, stored) {
			return stored
		}
		return nil
	}
	isUnchanged := func(game store.Listed[*record.Record]) bool { return game.Summary == nil }
	listing, err := store.List(ctx, a.store, store.Query{Kind: record.Kind}, keep)
	return slices.DeleteFunc(listing.Games, isUnchanged), err
}

// Reasons for refusing to rename a bowler.
var (
	ErrNoName       = errors.New("a bowler needs a name")
	ErrNoSuchBowler = errors.New("nobody of that name is in any game or league")
	errTwoPeople    = errors.New("both names are in one game, so they are two people")
)

// Renaming is a request to give a bowler another name. If another bowler has that name already, the
// two bowlers are merged.
type Renaming struct {
	Old, New string
	// Except, if set, is the game in play in which the name was changed, which is left alone.
	Except store.ID
	// Series, if set, is the ID of the only series in which the name changes.
	Series string
}

// RenameBowler renames a bowler in the stored games and leagues, and returns how many games it changed. It changes
// either all of the games or none.
func (a *Archive) RenameBowler(ctx context.Context, r Renaming) (int, error) {
	r.New = strings.TrimSpace(r.New)
	if r.New == "" || bowling.FoldName(r.Old) == "" {
		return 0, ErrNoName
	}
	if err := record.CheckName(r.New); err != nil {
		return 0, err
	}
	games, err := a.gamesToChange(ctx, r.appliesTo)
	if err != nil {
		return 0, err
	}
	change := store.Change{Undoable: describeRenaming(r.Old, r.New)}
	hasBothNames := func(game store.Listed[*record.Record]) bool {
		return !bowling.SameName(r.Old, r.New) && game.Summary.HasBowler(r.New)
	}
	if i := slices.IndexFunc(games, hasBothNames); i >= 0 {
		date := games[i].Played.In(a.store.Zone()).Format("2 January 2006")
		return 0, fmt.Errorf("on %s %w", date, errTwoPeople)
	}
	if r.Series == "" {
		change.Items = a.renameInLeagues(r.Old, r.New)
	}
	if len(games) == 0 && change.Items == nil && r.Except == "" {
		return 0, ErrNoSuchBowler
	}
	for _, game := range games {
		game.Summary.RenameBowler(r.Old, r.New)
		change.Replace = append(change.Replace, store.Replacement{Entry: game.Entry, Game: game.Summary})
	}
	if err := a.store.Apply(change); err != nil {
		return 0, err
	}
	if r.Series == "" {
		a.renameBowlerInDrafts(r.Old, r.New)
	}
	return len(games), nil
}

// appliesTo reports whether the renaming changes a stored game.
func (r Renaming) appliesTo(entry store.Entry, game *record.Record) bool {
	inScope := r.Series == "" || record.PositionOf(entry, game).Series == r.Series
	return inScope && entry.ID != r.Except && game.HasBowler(r.Old)
}
