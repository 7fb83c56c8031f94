// Package seasons makes leagues' seasons from the stored games and leagues, and decides which games count.
// It also changes leagues, and holds the model of the grid in which a match is typed. It draws nothing.
package seasons

import (
	"context"
	"errors"
	"slices"

	"arcade/bowling"
	"arcade/ui/internal/bowling/record"
	"arcade/ui/internal/lists"
	"arcade/ui/internal/store"
)

// Archive is one player's stored games and leagues. Its methods that take a context read the disk.
type Archive struct {
	store    *store.Store
	settings *store.Settings
	// serverGames is nil unless the player is a guest of a server.
	serverGames SharedGames
}

// NewArchive returns the archive of a store.
func NewArchive(s *store.Store, settings *store.Settings) *Archive {
	return &Archive{store: s, settings: settings}
}

// SharedGames returns the store in which a server keeps a player's games with others, and which of
// its games those are.
type SharedGames func() (*store.Store, []store.ID)

// IncludeShared has the games that the player shares on a server count in their leagues. It must be
// called before the archive is used.
func (a *Archive) IncludeShared(shared SharedGames) { a.serverGames = shared }

// listGames lists all of the player's games, finished or not, oldest first.
func (a *Archive) listGames(ctx context.Context) ([]StoredGame, error) {
	listing, err := store.List(ctx, a.store, store.Query{Kind: record.Kind}, record.Summarise)
	games := storedGames(listing)
	if err != nil || a.serverGames == nil {
		return games, err
	}
	if sharedStore, ids := a.serverGames(); len(ids) > 0 {
		listing, err = store.List(ctx, sharedStore, store.Query{Kind: record.Kind, IDs: ids}, record.Summarise)
		games = append(games, storedGames(listing)...)
		slices.SortStableFunc(games, func(a, b StoredGame) int { return a.Played.At.Compare(b.Played.At) })
	}
	return games, err
}

// storedGames returns the games of a listing, each once.
func storedGames(listing store.Listing[record.Summary]) []StoredGame {
	return lists.Map(listing.Distinct(), func(g *store.Listed[record.Summary]) StoredGame {
		return StoredGame{Entry: g.Entry, Summary: &g.Summary}
	})
}

// ReadSeasons is [ReadSeasons] for the archive's store.
func (a *Archive) ReadSeasons(games []StoredGame) Seasons { return ReadSeasons(a.store, games) }

// ReadSeason reads the league that has a name now. One that does not exist has an empty season.
func (a *Archive) ReadSeason(ctx context.Context, name string) (*Season, error) {
	games, err := a.listGames(ctx)
	if err != nil {
		return nil, err
	}
	games = slices.DeleteFunc(games, func(g StoredGame) bool { return !bowling.SameName(g.League, name) })
	season := a.ReadSeasons(games).NamedNowOrNew(name)
	return season, season.Problem
}

// IsOwn reports whether a listed game is in the player's own store, and not a server's.
func (a *Archive) IsOwn(entry store.Entry) bool { return entry.Store() == a.store }

// ErrShared refuses to change a game that others on a server have in their Records.
var ErrShared = errors.New("a game shared on a server stands as it was played")
