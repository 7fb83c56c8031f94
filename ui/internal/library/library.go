// Package library is one player's collection: the games that they can play, and the games that
// they have stored, both their own and those that they share on a server. The menu and Records
// are views of it.
package library

import (
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"arcade/ui/internal/game"
	"arcade/ui/internal/kit"
	"arcade/ui/internal/store"
)

// Library is safe to use in commands. Its methods that take a context read the disk.
type Library struct {
	Env *game.Env
	// Modules are the games, in the menu's order.
	Modules  game.Modules
	Store    *store.Store
	Settings *store.Settings
	Friends  Friends
}

// Friends is the player's way to the games that they play with others.
type Friends interface {
	// Rejoin takes the player's seat at a stored game that has a party.
	Rejoin(ctx context.Context, entry store.Entry) (kit.Screen, error)
	// SharedGames returns the store and the IDs of the games that a server keeps for the player.
	SharedGames() (*store.Store, []store.ID)
	// Forget takes one of those games out of the player's lists.
	Forget(ctx context.Context, entry store.Entry) error
	// IsVisitor reports whether the player is on a server that keeps nothing for them.
	IsVisitor() bool
}

// List returns the stored games that a query chooses, in the order played.
func (l *Library) List(ctx context.Context, query store.Query) (store.Listing[game.Summary], error) {
	listing, err := store.List(ctx, l.Store, query, l.Modules.Summarise)
	shared, ids := l.Friends.SharedGames()
	if err != nil || len(ids) == 0 {
		return listing, err
	}
	query.IDs = ids
	more, err := store.List(ctx, shared, query, l.Modules.Summarise)
	listing.Games = append(listing.Games, more.Games...)
	slices.SortStableFunc(listing.Games, func(a, b game.Listed) int { return a.Played.At.Compare(b.Played.At) })
	return listing, err
}

// Saves lists the unfinished games of a kind, or of all kinds for "", the latest saved first.
func (l *Library) Saves(ctx context.Context, kind store.Kind) store.Listing[game.Summary] {
	saves, _ := l.List(ctx, store.Query{Kind: kind, Stage: store.Unfinished}) // It fails only once ctx has ended.
	slices.Reverse(saves.Games)
	slices.SortStableFunc(saves.Games, func(a, b game.Listed) int { return savedAt(b).Compare(savedAt(a)) })
	return saves
}

// savedAt returns the zero time for a game that was saved in the future. A clock that was wrong
// says nothing of when the game was saved, so that game goes last.
func savedAt(save game.Listed) time.Time {
	const clockSlack = time.Minute // Two machines that share a folder may differ by this much.
	if time.Until(save.Saved) > clockSlack {
		return time.Time{}
	}
	return save.Saved
}

// Latest returns the unfinished game of a kind that was saved last. It also returns the saves
// that could not be read, since one of those may have been later still.
func (l *Library) Latest(ctx context.Context, kind store.Kind) (_ store.Entry, unreadable []error, _ error) {
	saves := l.Saves(ctx, kind)
	unreadable = slices.DeleteFunc(saves.Problems, func(problem error) bool { return l.isOtherKind(problem, kind) })
	if len(saves.Games) == 0 {
		return store.Entry{}, unreadable, fmt.Errorf("there is no unfinished game of %s to continue", kind)
	}
	return saves.Games[0].Entry, unreadable, nil
}

// isOtherKind reports whether a problem is with a file that is named after another kind of game.
func (l *Library) isOtherKind(problem error, kind store.Kind) bool {
	file, ok := errors.AsType[*store.FileError](problem)
	if !ok {
		return false
	}
	return slices.ContainsFunc(l.Modules, func(module game.Module) bool {
		other := module.Info().Kind
		return other != kind && strings.HasPrefix(filepath.Base(file.Path), string(other))
	})
}

// Resume goes on with a stored game, and with its friends if it has any.
func (l *Library) Resume(ctx context.Context, entry store.Entry) (kit.Screen, error) {
	if entry.Party != nil {
		return l.Friends.Rejoin(ctx, entry)
	}
	return l.Modules.For(entry.Kind).Resume(ctx, entry)
}
