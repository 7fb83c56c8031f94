package friends

import (
	"cmp"
	"slices"
	"sync"

	"arcade/ui/internal/store"
)

// gameInfo is what a registry knows of a game without reading its file.
type gameInfo struct {
	id      store.ID
	kind    store.Kind
	about   string
	members []store.Member
	// present says of each member whether they are at the table. It is nil if nobody is.
	present  []bool
	finished bool
	// party is nil while nobody is at the table.
	party *party
}

// indexedGame is a game's place in the index, which lasts as long as the game.
type indexedGame struct {
	gameInfo
	// entry is set on a game that a host has listed already.
	entry *store.Entry
	// opening keeps two players from opening the game at once. It holds up no other game.
	opening sync.Mutex
}

// index finds a registry's games. The registry's mu guards it.
type index struct {
	games      map[store.ID]*indexedGame
	unfinished map[store.ID]*indexedGame
	// byPlayer has the games of each [playerID].
	byPlayer map[string]map[store.ID]*indexedGame
	// byCode has the game that each invitation leads to now.
	byCode map[string]store.ID
}

func newIndex() index {
	return index{
		games:      map[store.ID]*indexedGame{},
		unfinished: map[store.ID]*indexedGame{},
		byPlayer:   map[string]map[store.ID]*indexedGame{},
		byCode:     map[string]store.ID{},
	}
}

// update records how a game stands, and tells whoever is watching a list that it is in.
func (r *Registry) update(info gameInfo) {
	r.mu.Lock()
	defer r.mu.Unlock()
	game := r.games[info.id]
	if game == nil {
		game = &indexedGame{}
		r.games[info.id] = game
	}
	samePeople := slices.Equal(game.members, info.members) && slices.Equal(game.present, info.present)
	if !samePeople || game.finished != info.finished || game.party != info.party {
		r.notifyOpenTables(&game.gameInfo)
		r.unlink(game)
		game.gameInfo = info
		r.link(game)
		r.notifyOpenTables(&game.gameInfo)
	}
	r.notifyPlayers(&game.gameInfo)
}

func (r *Registry) remove(id store.ID) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if game := r.games[id]; game != nil {
		r.unlink(game)
		game.party = nil
		delete(r.games, id)
		r.notifyOpenTables(&game.gameInfo)
		r.notifyPlayers(&game.gameInfo)
	}
}

func (x *index) link(game *indexedGame) {
	if !game.finished {
		x.unfinished[game.id] = game
	}
	for i, m := range game.members {
		// A rematch keeps the invitations, and they then lead to the new game and not the old.
		_, leadsElsewhere := x.byCode[m.Code]
		stillWanted := !game.finished || !leadsElsewhere && (game.party != nil || m.UnseenEnding)
		if m.Code != "" && !m.Deleted && stillWanted {
			x.byCode[m.Code] = game.id
		}
		if player := playerID(m); player != "" && isTaken(game.members, i) {
			if x.byPlayer[player] == nil {
				x.byPlayer[player] = map[store.ID]*indexedGame{}
			}
			x.byPlayer[player][game.id] = game
		}
	}
}

func (x *index) unlink(game *indexedGame) {
	delete(x.unfinished, game.id)
	for _, m := range game.members {
		if x.byCode[m.Code] == game.id {
			delete(x.byCode, m.Code)
		}
		player := playerID(m)
		delete(x.byPlayer[player], game.id)
		if len(x.byPlayer[player]) == 0 {
			delete(x.byPlayer, player)
		}
	}
}

// Invited returns the game that an invitation leads to.
func (r *Registry) Invited(code string) (_ store.ID, found bool) {
	r.mu.Lock()
	defer r.mu.Unlock()
	id, found := r.byCode[code]
	return id, found
}

// gamesOf returns the games that a key has a seat at and has not deleted, if they pass a test.
func (r *Registry) gamesOf(key string, keep func(m store.Member, finished bool) bool) []store.ID {
	r.mu.Lock()
	defer r.mu.Unlock()
	var ids []store.ID
	for _, game := range r.byPlayer[key] {
		// A game of format 2 may have the key on two seats. It counts once.
		i := slices.IndexFunc(game.members, func(m store.Member) bool { return m.Key == key })
		if i >= 0 && !game.members[i].Deleted && keep(game.members[i], game.finished) {
			ids = append(ids, game.id)
		}
	}
	return ids
}

// UnderContinue returns the games that the player with a key has a reason to come back to: those
// that they are playing, and those whose ending they have not seen.
func (r *Registry) UnderContinue(key string) []store.ID {
	return r.gamesOf(key, func(m store.Member, finished bool) bool { return isPlaying(m, finished) || m.UnseenEnding })
}

// InRecords returns the finished games of the player with a key.
func (r *Registry) InRecords(key string) []store.ID {
	return r.gamesOf(key, func(_ store.Member, finished bool) bool { return finished })
}

// scopeOf returns a game with the others that the same players have played, among which are the
// rest of its series. It returns nil, for the whole store, if that is a host's own.
func (r *Registry) scopeOf(id store.ID) []store.ID {
	if !r.onServer {
		return nil
	}
	r.mu.Lock()
	defer r.mu.Unlock()
	scope := []store.ID{id}
	game := r.games[id]
	if game == nil {
		return scope
	}
	for _, m := range game.members {
		for _, other := range r.byPlayer[playerID(m)] {
			if haveSamePlayers(game.members, other.members) {
				scope = append(scope, other.id)
			}
		}
	}
	slices.Sort(scope)
	return slices.Compact(scope)
}

// haveSamePlayers reports whether one game's players are all among the other's. A series may gain
// a player, or lose one.
func haveSamePlayers(a, b []store.Member) bool { return allPlayIn(a, b) || allPlayIn(b, a) }

func allPlayIn(members, others []store.Member) bool {
	for i, m := range members {
		isSame := func(other store.Member) bool { return playerID(other) == playerID(m) }
		if isTaken(members, i) && playerID(m) != "" && !slices.ContainsFunc(others, isSame) {
			return false
		}
	}
	return true
}

// OpenTable is an unfinished game that anyone on a server may join or watch.
type OpenTable struct {
	ID store.ID
	// IsOwn is set if the player who asked has a seat at it.
	IsOwn bool
	// About says how the game is played.
	About     string
	Players   []OpenTablePlayer
	FreeSeats int
}

// IsWaiting reports whether the player could sit down at the table.
func (t OpenTable) IsWaiting() bool { return t.FreeSeats > 0 && !t.IsOwn }

// OpenTablePlayer is someone who has a seat at an [OpenTable]. Their name is a user's text.
type OpenTablePlayer struct {
	Name   string
	Online bool
}

func isOpenTable(game *gameInfo) bool {
	return !game.finished && slices.ContainsFunc(game.members, func(m store.Member) bool { return m.Open })
}

// OpenTables returns them as the player with a key sees them: those that wait for a player first,
// and then the oldest.
func (r *Registry) OpenTables(key string) []OpenTable {
	r.mu.Lock()
	defer r.mu.Unlock()
	var tables []OpenTable
	for _, game := range r.unfinished {
		if !isOpenTable(&game.gameInfo) {
			continue
		}
		listed := OpenTable{ID: game.id, About: game.about, IsOwn: r.byPlayer[key][game.id] != nil}
		for i, m := range game.members {
			if m.Name != "" {
				listed.Players = append(listed.Players, OpenTablePlayer{Name: m.Name, Online: r.isOnline(game, i)})
			}
			if m.Open && !isWatchers(m) {
				listed.FreeSeats++
			}
		}
		tables = append(tables, listed)
	}
	slices.SortFunc(tables, func(a, b OpenTable) int {
		return cmp.Or(cmp.Compare(min(b.FreeSeats, 1), min(a.FreeSeats, 1)), cmp.Compare(a.ID, b.ID))
	})
	return tables
}
