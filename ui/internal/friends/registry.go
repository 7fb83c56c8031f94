package friends

import (
	"context"
	"errors"
	"fmt"
	"sync"

	"arcade/ui/internal/store"
	"arcade/ui/internal/table"
)

// Limits on a server's games. docs/server.md states them.
const (
	maxTables            = 5000
	maxTablesPerPlayer   = 20
	maxFinishedPerPlayer = 1000
)

// Reasons for refusing a new game.
var (
	ErrServerFull    = errors.New("this server has all the tables it can take")
	ErrTooManyTables = fmt.Errorf(
		"you have %d unfinished games with friends; finish or discard one", maxTablesPerPlayer)
	ErrTooManyFinished = fmt.Errorf(
		"you have %d finished games with friends; delete some in Records", maxFinishedPerPlayer)
)

// ErrNotShared refuses to open a game that cannot be played from several keyboards.
var ErrNotShared = errors.New("that game is not one for friends")

// Opener opens the table of a stored game, with nobody seated. It reads the disk.
type Opener func(context.Context, store.Entry) (table.Any, error)

// Registry knows the shared games of one store: which invitation and which player leads to which.
// It is safe for use by many goroutines. Its methods that take a context read the disk.
type Registry struct {
	store *store.Store
	// onServer is set if nobody at a table is trusted more than another.
	onServer bool

	mu sync.Mutex
	index
	presence
}

// NewHostRegistry returns an empty registry for games that a player hosts from their own store.
func NewHostRegistry(s *store.Store) *Registry {
	return &Registry{store: s, index: newIndex(), presence: newPresence()}
}

// NewServerRegistry returns a registry of all that a server's store has, and the problems with
// the files that it had to skip.
func NewServerRegistry(ctx context.Context, s *store.Store) (*Registry, []error) {
	r := NewHostRegistry(s)
	r.onServer = true
	listing, err := store.List(ctx, s, store.Query{}, func(_ store.Entry, game store.Game) string {
		if described, ok := game.(Describer); ok {
			return described.Describe()
		}
		return ""
	})
	if err != nil {
		return r, []error{err}
	}
	for _, game := range listing.Games {
		if len(game.Members) > 0 {
			r.update(infoOf(game.Entry, game.Summary))
		}
	}
	return r, listing.Problems
}

func infoOf(entry store.Entry, about string) gameInfo {
	return gameInfo{id: entry.ID, kind: entry.Kind, about: about, members: entry.Members, finished: entry.Finished}
}

// Store returns the store that the registry's games are in.
func (r *Registry) Store() *store.Store { return r.store }

// Add tells a host's registry of one of the host's stored games.
func (r *Registry) Add(entry store.Entry) {
	r.update(infoOf(entry, ""))
	r.mu.Lock()
	defer r.mu.Unlock()
	r.games[entry.ID].entry = &entry
}

// Create opens a table, with an invitation for each friend and one for watching, and seats
// whoever made it. Their key is "" on their own machine. It may read the disk.
func (r *Registry) Create(plan HostPlan, key string, openToAll bool) (*Conn, error) {
	if err := r.checkPlayerLimits(key); err != nil {
		return nil, err
	}
	if err := r.checkServerLimits(); err != nil {
		return nil, err
	}
	t, err := plan.Open(r.store)
	if err != nil {
		return nil, err
	}
	members := []store.Member{{Places: uint32(plan.Host), Name: plan.HostName, Key: key}}
	for _, places := range plan.Friends {
		members = append(members, store.Member{Places: uint32(places), Code: NewCode(), Open: openToAll})
	}
	members = append(members, store.Member{Places: uint32(table.Watching), Code: NewCode(), Open: openToAll})

	p := newParty(r, plan.Kind, plan.About, store.Party{Members: members})
	p.mu.Lock()
	defer p.mu.Unlock()
	p.useTable(t)
	t.Save()
	p.save()
	return p.join(Ticket{Host: true, Key: key})
}

// Join connects whoever has a ticket to a game.
func (r *Registry) Join(ctx context.Context, id store.ID, ticket Ticket, open Opener) (conn *Conn, err error) {
	err = r.withParty(ctx, id, open, func(p *party) error {
		conn, err = p.join(ticket)
		return err
	})
	return conn, err
}

// Discard takes a game out of a player's Continue. If it is still being played, the player resigns.
func (r *Registry) Discard(ctx context.Context, id store.ID, ticket Ticket, open Opener) error {
	return r.asMember(ctx, id, ticket, open, (*party).discard)
}

// Forget takes a finished game out of a player's Records. It stays in those of its other players.
func (r *Registry) Forget(ctx context.Context, id store.ID, ticket Ticket, open Opener) error {
	return r.asMember(ctx, id, ticket, open, (*party).forget)
}

// asMember does something for the player who has a ticket, without seating them.
func (r *Registry) asMember(
	ctx context.Context, id store.ID, ticket Ticket, open Opener, do func(p *party, member int) error,
) error {
	return r.withParty(ctx, id, open, func(p *party) error {
		i, err := p.memberFor(ticket)
		if err != nil {
			return err
		}
		if !isTaken(p.members, i) {
			return ErrNotAllowed
		}
		p.followGame()
		return do(p, i)
	})
}

// withParty runs a function on a game's party, with that locked. It opens the table if nobody is at
// it, and closes it again if the function seats nobody.
func (r *Registry) withParty(ctx context.Context, id store.ID, open Opener, use func(*party) error) error {
	for {
		p, err := r.partyOf(ctx, id, open)
		if err != nil {
			return err
		}
		p.mu.Lock()
		// Since the party was found, its last player may have left, or it may have moved to a rematch.
		if !p.closed && p.table.Slot().ID() == id {
			defer p.mu.Unlock()
			defer p.closeIfEmpty()
			return use(p)
		}
		p.mu.Unlock()
	}
}

// partyOf returns the party at a game's table, and opens the table if there is none.
func (r *Registry) partyOf(ctx context.Context, id store.ID, open Opener) (*party, error) {
	r.mu.Lock()
	game := r.games[id]
	r.mu.Unlock()
	if game == nil {
		return nil, store.ErrGone
	}
	game.opening.Lock()
	defer game.opening.Unlock()
	r.mu.Lock()
	info := game.gameInfo
	known := game.entry
	r.mu.Unlock()
	if info.party != nil {
		return info.party, nil
	}

	entry, err := r.entryOf(ctx, id, known)
	if err != nil {
		return nil, err
	}
	opened, err := open(ctx, entry)
	if err != nil {
		return nil, err
	}
	t, isShared := opened.(Table)
	stored := opened.Slot().Party()
	if !isShared || len(stored.Members) == 0 {
		closeUnused(opened)
		return nil, ErrNotShared
	}
	p := newParty(r, info.kind, info.about, stored)
	p.mu.Lock()
	defer p.mu.Unlock()
	p.useTable(t)
	p.report()
	return p, nil
}

// entryOf lists one game, unless its entry is known. It reads that game's file and no other.
func (r *Registry) entryOf(ctx context.Context, id store.ID, known *store.Entry) (store.Entry, error) {
	if known != nil {
		return *known, nil
	}
	listing, err := store.List(ctx, r.store, store.Query{IDs: []store.ID{id}}, store.NoSummary)
	if err != nil {
		return store.Entry{}, err
	}
	for _, game := range listing.Games {
		if game.ID == id {
			return game.WithScope(r.scopeOf(id)), nil
		}
	}
	return store.Entry{}, store.ErrGone
}

// openNext opens the table that follows a finished one.
func (r *Registry) openNext(ctx context.Context, finished Table, returning table.Places) (Table, error) {
	if err := r.checkServerLimits(); err != nil {
		return nil, err
	}
	return finished.Next(ctx, r.scopeOf(finished.Slot().ID()), returning)
}

// checkServerLimits returns why there is no room for another game, or nil. It may read the disk.
func (r *Registry) checkServerLimits() error {
	r.mu.Lock()
	unfinished := len(r.unfinished)
	r.mu.Unlock()
	if unfinished >= maxTables {
		return ErrServerFull
	}
	return r.store.CheckQuota()
}

// checkPlayerLimits returns why the player with a key may not begin another game, or nil.
func (r *Registry) checkPlayerLimits(key string) error {
	switch {
	case len(r.gamesOf(key, isPlaying)) >= maxTablesPerPlayer:
		return ErrTooManyTables
	case len(r.gamesOf(key, hasEnded)) >= maxFinishedPerPlayer:
		return ErrTooManyFinished
	}
	return nil
}
