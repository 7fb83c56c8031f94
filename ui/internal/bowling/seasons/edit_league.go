package seasons

import (
	"context"
	"errors"
	"slices"

	"arcade/bowling"
	"arcade/bowling/league"
	"arcade/ui/internal/bowling/record"
	"arcade/ui/internal/store"
)

// Reasons for refusing a change to a league.
var (
	ErrLeagueExists   = errors.New("another league has that name")
	errHasGames       = errors.New("a league that has games cannot be removed")
	errHasCopies      = errors.New("this league has copies that differ: keep one of them first")
	errAverageOnSheet = errors.New("that entering average is on a stored game, so it can be changed but not cleared")
)

// LeagueEdit is a league as it should be.
type LeagueEdit struct {
	// League may have another name, which its games then get too.
	League league.League
	// OldTeam, if set, is a team whose games get the name NewTeam.
	OldTeam, NewTeam string
}

func (e LeagueEdit) renameTeam(fixture *league.Fixture) {
	for i, team := range fixture.Teams {
		if e.OldTeam != "" && bowling.SameName(team, e.OldTeam) {
			fixture.Teams[i] = e.NewTeam
		}
	}
}

// SaveLeague stores a changed league, with any games that a new name changes.
func (a *Archive) SaveLeague(ctx context.Context, season *Season, edit LeagueEdit) error {
	edit.League.FormerNames = season.League.FormerNames.AfterRenaming(season.Name(), edit.League.Name)
	var change store.Change
	var err error
	if change.Items, err = season.Put(edit.League); err != nil {
		return err
	}
	withSheetsAverages := withEnteringAverages(edit.League, season.entered)
	if len(withSheetsAverages.Entering) > len(edit.League.Entering) {
		return errAverageOnSheet
	}
	hasNewName := !bowling.SameName(edit.League.Name, season.Name())
	if hasNewName && a.ReadSeasons(nil).NamedNowOrNew(edit.League.Name).Stored() {
		return ErrLeagueExists
	}
	if edit.League.Name != season.Name() || edit.OldTeam != edit.NewTeam {
		if change.Replace, err = a.renamedGames(ctx, season.Name(), edit); err != nil {
			return err
		}
		change.Undoable = describeRenaming(season.Name(), edit.League.Name)
		if edit.OldTeam != edit.NewTeam {
			change.Undoable = describeRenaming(edit.OldTeam, edit.NewTeam)
		}
		if hasNewName || !bowling.SameName(edit.OldTeam, edit.NewTeam) {
			change.OldNames = []store.Name{record.NameOf(season.Name(), edit.OldTeam)}
			change.NewNames = []store.Name{record.NameOf(edit.League.Name, edit.NewTeam)}
		}
	}
	if err := a.store.Apply(change); err != nil {
		return err
	}
	a.renameInDraft(season.Name(), edit)
	return nil
}

// PutLeague stores a league that keeps its names.
func (a *Archive) PutLeague(season *Season, changed league.League) error {
	items, err := season.Put(changed)
	if err != nil || items == nil {
		return err
	}
	return a.store.Apply(store.Change{Items: items})
}

// renamedGames returns the games of a league with the new names of an edit.
func (a *Archive) renamedGames(ctx context.Context, oldName string, edit LeagueEdit) ([]store.Replacement, error) {
	games, err := a.gamesToChange(ctx, func(_ store.Entry, r *record.Record) bool {
		return bowling.SameName(r.LeagueInfo.League, oldName) || bowling.SameName(r.LeagueInfo.League, edit.League.Name)
	})
	hasNewName := func(game store.Listed[*record.Record]) bool {
		return !bowling.SameName(game.Summary.LeagueInfo.League, oldName)
	}
	if slices.ContainsFunc(games, hasNewName) {
		return nil, ErrLeagueExists
	}
	var replacements []store.Replacement
	for _, game := range games {
		r := game.Summary
		before := r.LeagueInfo
		if edit.League.Name != oldName {
			r.LeagueInfo.League = edit.League.Name
		}
		edit.renameTeam(&r.LeagueInfo.Fixture)
		if r.LeagueInfo != before {
			replacements = append(replacements, store.Replacement{Entry: game.Entry, Game: r})
		}
	}
	return replacements, err
}

// RemoveLeague removes a league that has no games.
func (a *Archive) RemoveLeague(season *Season) error {
	if season.HasGames() {
		return errHasGames
	}
	if season.Copies() != nil {
		return errHasCopies
	}
	return a.store.Apply(store.Change{Items: []store.ItemChange{record.Leagues.Remove(season.item)}})
}

// renameInLeagues returns the changes that give a bowler a new name in the stored leagues.
func (a *Archive) renameInLeagues(oldName, newName string) []store.ItemChange {
	items, _ := record.Leagues.Read(a.store) // A file that cannot be read is named wherever its league is shown.
	var changes []store.ItemChange
	for _, item := range items {
		renamed := item.Value
		if renamed.RenameBowler(oldName, newName) {
			changes = append(changes, record.Leagues.Put(item, renamed))
		}
	}
	return changes
}
