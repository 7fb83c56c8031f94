// Package friends keeps track of the tables that are played at from several keyboards: which
// invitation leads to which, whose they are, and which are open to all. It knows no game.
package friends

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"sync"

	"arcade/ui/internal/store"
	"arcade/ui/internal/table"
)

// Limits on unfinished games.
const (
	MaxTables          = 5000
	MaxTablesPerPlayer = 20
)

// Reasons for refusing a new table.
var (
	ErrServerFull = errors.New("this server has all the tables it can take")
	ErrTooMany    = fmt.Errorf("you have %d unfinished games with friends; finish or discard one", MaxTablesPerPlayer)
)

// Reopen makes a table for a stored game.
type Reopen func(context.Context, store.Entry) (table.Shared, error)

// Table is one as the hall knows it.
type Table struct {
	table.Status
	Kind  store.Kind
	About string
	// live is nil while nobody is at it.
	live table.Shared
}

// Registry is safe for use by many goroutines.
type Registry struct {
	store *store.Store
	// public is set on a server, where a game is kept only for players with keys.
	public bool
	// reopening keeps two players from opening one game at once.
	reopening sync.Mutex

	mu sync.Mutex
	// tables are those unfinished or in use, and games all that each key has a seat at.
	tables map[store.ID]*Table
	games  map[string]map[store.ID]bool
}

// Private returns an empty hall for one player's own games.
func Private(s *store.Store) *Registry {
	return &Registry{store: s, tables: map[store.ID]*Table{}, games: map[string]map[store.ID]bool{}}
}

// Public returns a server's hall, with all that its store has. It reads the disk.
func Public(ctx context.Context, s *store.Store) (*Registry, []error) {
	h := Private(s)
	h.public = true
	listing, err := store.List(ctx, s, store.Query{}, func(store.Entry, store.Game) struct{} { return struct{}{} })
	for _, game := range listing.Games {
		h.note(Table{Status: table.Status{ID: game.ID, Members: game.Party, Finished: game.Finished, Closed: true}, Kind: game.Kind})
	}
	if err != nil {
		return h, []error{err}
	}
	return h, listing.Problems
}

// note records how a table stands, and reports whether anyone could come back to its game.
func (h *Registry) note(t Table) (keep bool) {
	h.mu.Lock()
	defer h.mu.Unlock()
	if before := h.tables[t.ID]; before != nil {
		t.About = cmp.Or(t.About, before.About)
		for _, m := range before.Members {
			delete(h.games[m.Key], t.ID)
		}
	}
	keep = !h.public
	for _, m := range t.Members {
		if m.Key != "" {
			if h.games[m.Key] == nil {
				h.games[m.Key] = map[store.ID]bool{}
			}
			h.games[m.Key][t.ID], keep = true, true
		}
	}
	if t.Closed {
		t.live = nil
	}
	h.tables[t.ID] = &t
	if t.Closed && (t.Finished || !keep) {
		delete(h.tables, t.ID)
	}
	return keep
}

func (h *Registry) keeper(t Table) func(table.Status) bool {
	return func(census table.Status) bool {
		now := t
		now.Status = census
		return h.note(now)
	}
}

// Create opens a table, with an invitation for each friend and one for watching. The host
// must then join it.
func (h *Registry) Create(plan table.HostPlan, hostKey string, openToAll bool) (table.Shared, error) {
	if err := cmp.Or(h.roomFor(hostKey), h.store.CheckQuota()); err != nil {
		return nil, err
	}
	live, err := plan.Open(h.store)
	if err != nil {
		return nil, err
	}
	members := []table.Member{{Places: uint32(plan.Host), Name: plan.HostName, Key: hostKey}}
	if h.public && hostKey == "" {
		members[0].Code = NewCode() // A visitor has no Continue to come back through.
	}
	for _, places := range append(slices.Clip(plan.Friends), table.Watching) {
		members = append(members, table.Member{Places: uint32(places), Code: NewCode(), Open: openToAll})
	}
	live.SetMembers(members, h.keeper(Table{Kind: plan.Kind, About: plan.About, live: live}))
	return live, nil
}

func (h *Registry) roomFor(key string) error {
	h.mu.Lock()
	defer h.mu.Unlock()
	unfinished := 0
	for id := range h.games[key] {
		if t := h.tables[id]; t != nil && !t.Finished {
			unfinished++
		}
	}
	switch {
	case len(h.tables) >= MaxTables:
		return ErrServerFull
	case unfinished >= MaxTablesPerPlayer:
		return ErrTooMany
	}
	return nil
}

// Invited returns the table that a code is for.
func (h *Registry) Invited(code string) (Table, bool) {
	h.mu.Lock()
	defer h.mu.Unlock()
	for _, t := range h.tables {
		if slices.ContainsFunc(t.Members, func(m table.Member) bool { return m.Code != "" && m.Code == code }) {
			return *t, true
		}
	}
	return Table{}, false
}

// Open returns the unfinished tables of a kind that anyone may join or watch, oldest first.
func (h *Registry) Open(kind store.Kind) []Table {
	h.mu.Lock()
	defer h.mu.Unlock()
	var open []Table
	for _, t := range h.tables {
		if t.Kind == kind && !t.Finished && slices.ContainsFunc(t.Members, func(m table.Member) bool { return m.Open }) {
			open = append(open, *t)
		}
	}
	slices.SortFunc(open, func(a, b Table) int { return cmp.Compare(a.ID, b.ID) })
	return open
}

// Store returns the one that the hall's games are in, with those that a key has a seat at.
func (h *Registry) Store(key string) (*store.Store, []store.ID) {
	h.mu.Lock()
	defer h.mu.Unlock()
	return h.store, slices.Collect(maps.Keys(h.games[key]))
}

// Visit hands a game's table to a function, which must join it or have it forget someone.
// It opens the table if nobody is at it, and so may read the disk.
func (h *Registry) Visit(ctx context.Context, id store.ID, reopen Reopen, visit func(table.Shared) error) error {
	for {
		live, err := h.table(ctx, id, reopen)
		if err == nil {
			err = visit(live)
		}
		if !errors.Is(err, table.ErrClosed) { // The last player may have left in between.
			return err
		}
	}
}

func (h *Registry) live(id store.ID) table.Shared {
	h.mu.Lock()
	defer h.mu.Unlock()
	if t := h.tables[id]; t != nil {
		return t.live
	}
	return nil
}

func (h *Registry) table(ctx context.Context, id store.ID, reopen Reopen) (table.Shared, error) {
	if live := h.live(id); live != nil {
		return live, nil
	}
	h.reopening.Lock()
	defer h.reopening.Unlock()
	if live := h.live(id); live != nil {
		return live, nil
	}
	listing, err := store.List(ctx, h.store, store.Query{IDs: []store.ID{id}}, func(store.Entry, store.Game) struct{} { return struct{}{} })
	i := slices.IndexFunc(listing.Games, func(game store.Listed[struct{}]) bool { return game.ID == id })
	if i < 0 {
		return nil, cmp.Or(err, store.ErrGone)
	}
	return h.Reopen(ctx, listing.Games[i].Entry, reopen)
}

// Reopen opens the table of a listed game that nobody is at. Someone must then join it.
func (h *Registry) Reopen(ctx context.Context, entry store.Entry, reopen Reopen) (table.Shared, error) {
	live, err := reopen(ctx, entry)
	if err != nil {
		return nil, err
	}
	live.SetMembers(nil, h.keeper(Table{Kind: entry.Kind, live: live}))
	return live, nil
}
