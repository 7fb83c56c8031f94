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

	"arcade/ui/internal/friends"
	"arcade/ui/internal/game"
	"arcade/ui/internal/kit"
	"arcade/ui/internal/store"
	"arcade/ui/internal/table"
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

// Friends is the player's way to the games that they play with others: by hosting them, or as a guest
// of a server.
type Friends interface {
	// Invite is [game.Env.Invite].
	Invite(from kit.Screen, plan friends.HostPlan) kit.Screen
	// PlayAFriend returns the first screen on the way to a friend, given the one that begins a new table.
	PlayAFriend(newTable kit.Screen) kit.Screen
	// Rejoin takes the player's seat at a stored game that has a party.
	Rejoin(ctx context.Context, entry store.Entry) (kit.Screen, error)
	// Discard and Forget are those of [friends.Registry].
	Discard(ctx context.Context, entry store.Entry) error
	Forget(ctx context.Context, entry store.Entry) error
	// Registry has the games that a server keeps for its players. It is nil on the player's own machine.
	Registry() *friends.Registry
	// Changes tells of changes that others make to the player's games. It is nil if nobody can.
	Changes() kit.Feed
	// End is called once the player has left every table, before their store is closed.
	End()
}

// IsVisitor reports whether the player is on a server that keeps nothing for them.
func (l *Library) IsVisitor() bool { return l.Friends.Registry() != nil && l.Env.Key == "" }

// IsShared reports whether a game is kept by a server for several players, and not in the player's own store.
func (l *Library) IsShared(entry store.Entry) bool { return entry.Store() != l.Store }

// OpponentOnline reports whether anyone who plays a shared game with the player is on the server.
func (l *Library) OpponentOnline(entry store.Entry) bool {
	return l.IsShared(entry) && l.Friends.Registry().OpponentOnline(entry.ID, l.Env.Key)
}

// History lists the finished games, in the order played. It fails only once ctx has ended.
func (l *Library) History(ctx context.Context) store.Listing[game.Summary] {
	return l.list(ctx, store.Query{Stage: store.Finished}, (*friends.Registry).InRecords)
}

// list returns the player's own games that a query chooses, and the shared games that sharedIDs does.
func (l *Library) list(
	ctx context.Context, query store.Query, sharedIDs func(r *friends.Registry, key string) []store.ID,
) store.Listing[game.Summary] {
	listing, _ := store.List(ctx, l.Store, query, l.Modules.Summarise)
	registry := l.Friends.Registry()
	if registry == nil {
		return listing
	}
	if ids := sharedIDs(registry, l.Env.Key); len(ids) > 0 {
		shared, _ := store.List(ctx, registry.Store(), store.Query{Kind: query.Kind, IDs: ids}, l.Modules.Summarise)
		listing.Games = append(listing.Games, shared.Games...)
		slices.SortStableFunc(listing.Games, func(a, b game.Listed) int { return a.Played.At.Compare(b.Played.At) })
	}
	return listing
}

// Saves lists the games under Continue, of one kind or of all for "", the latest saved first. They are
// the unfinished games, and shared ones whose ending the player has yet to see.
func (l *Library) Saves(ctx context.Context, kind store.Kind) store.Listing[game.Summary] {
	saves := l.list(ctx, store.Query{Kind: kind, Stage: store.Unfinished}, (*friends.Registry).UnderContinue)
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
	if entry.Members != nil {
		return l.Friends.Rejoin(ctx, entry)
	}
	opened, err := l.Modules.Open(ctx, entry)
	if err != nil {
		return nil, err
	}
	seat, err := opened.SitAny(table.Everyone)
	if err != nil {
		return nil, err
	}
	return l.Modules.For(entry.Kind).Play(seat, nil), nil
}
