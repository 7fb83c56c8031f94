package friends

import (
	"math/bits"
	"slices"
	"sync"

	"arcade/ui/internal/notify"
	"arcade/ui/internal/store"
	"arcade/ui/internal/table"
)

// party is the people at a table. It exists from when the first of them arrives until the last
// has left. Its methods need mu to be held, unless they say otherwise.
type party struct {
	registry *Registry
	kind     store.Kind
	about    string

	mu    sync.Mutex
	table Table
	// ownSeat keeps the table open for as long as the party is, whoever comes and goes.
	ownSeat table.AnySeat
	status  Status
	members []store.Member
	chat    []store.ChatLine
	conns   []*Conn
	// unsaved says why the latest changes are not on disk, if they are not.
	unsaved string
	// startingRematch is set while a connection is opening the next table.
	startingRematch bool
	closed          bool

	// version counts the changes that a roster shows, and lastSave is the save that has them.
	version  int
	lastSave store.SaveNumber
	// published is the latest version that has been saved, and so may be shown to everyone.
	published int
	// publishedChat is the chat as of that version. Rosters have no later line.
	publishedChat []store.ChatLine
	// changed is broadcast whenever a waiting connection should look again.
	changed notify.Cond
}

// newParty returns a party that has yet to be given its table.
func newParty(r *Registry, kind store.Kind, about string, stored store.Party) *party {
	return &party{
		registry:      r,
		kind:          kind,
		about:         about,
		members:       slices.Clone(stored.Members),
		chat:          stored.Chat,
		publishedChat: stored.Chat,
	}
}

// useTable makes a table that nobody has sat at the party's own.
func (p *party) useTable(t Table) {
	seat, _ := t.SitAny(table.Watching) // Such a table cannot have closed.
	p.table = t
	p.ownSeat = seat
	p.lastSave = 0
	t.SetRemote(p.remotePlaces())
	t.ShowOnlySavedMoves(p.afterWrite)
	p.status = t.Status()
	if !p.status.Finished {
		for i := range p.members {
			if isTaken(p.members, i) && !p.members[i].Resigned {
				p.members[i].UnseenEnding = true
			}
		}
	}
}

// remotePlaces returns the places of every seat but the first.
func (p *party) remotePlaces() table.Places {
	var remote table.Places
	for _, m := range p.members[1:] {
		remote |= table.Places(m.Places)
	}
	return remote
}

// ownPlaces returns the places that are a member's and nobody else's.
func (p *party) ownPlaces(i int) table.Places {
	places := table.Places(p.members[i].Places)
	if i == 0 {
		return places &^ p.remotePlaces()
	}
	return places
}

// placesOf returns the places that a member may move for. A host's may include everyone else's, so
// that they keep the whole scoresheet. A maker's on a server never do.
func (p *party) placesOf(i int) table.Places {
	if p.registry.onServer {
		return p.ownPlaces(i)
	}
	return table.Places(p.members[i].Places)
}

// plays reports whether whoever sits as a member has their places. They only watch until they have
// taken the seat, and while others play on after they have resigned.
func (p *party) plays(i int) bool {
	return isTaken(p.members, i) && (!p.members[i].Resigned || p.status.Finished)
}

// label returns what the game's screens call a member, or "" if they have no name for them.
func (p *party) label(i int) string {
	first := bits.TrailingZeros32(p.members[i].Places)
	if first >= len(p.status.Names) {
		return ""
	}
	return p.status.Names[first]
}

func (p *party) isPresent(i int) bool {
	return slices.ContainsFunc(p.conns, func(c *Conn) bool { return c.member == i })
}

// save queues the members and the chat, and has everyone told once they have been written.
func (p *party) save() {
	stored := store.Party{Members: slices.Clone(p.members), Chat: p.chat}
	p.lastSave = p.table.Slot().SaveParty(stored)
	p.version++
	p.report()
}

// announce has everyone told of a change that is not stored, such as a watcher's arrival.
func (p *party) announce() {
	p.version++
	p.report()
	p.publish()
}

// publish shows the latest version to everyone, if it has been written.
func (p *party) publish() {
	tried, _ := p.table.Slot().Tried()
	if p.published < p.version && tried >= p.lastSave {
		p.published = p.version
		p.publishedChat = p.chat
		p.changed.Broadcast()
	}
}

// report tells the registry how the game stands.
func (p *party) report() {
	open := p
	if p.closed {
		open = nil
	}
	present := make([]bool, len(p.members))
	for _, c := range p.conns {
		present[c.member] = true
	}
	p.registry.update(gameInfo{
		present:  present,
		id:       p.table.Slot().ID(),
		kind:     p.kind,
		about:    p.about,
		members:  slices.Clone(p.members),
		finished: p.status.Finished,
		party:    open,
	})
}

// afterWrite is how the party hears of moves: the store calls it after each try at writing the
// game. It takes mu itself.
func (p *party) afterWrite() {
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.closed {
		return
	}
	_, err := p.table.Slot().Tried()
	if unsaved := store.Cause(err); unsaved != p.unsaved {
		p.unsaved = unsaved
		p.version++
	}
	p.followGame()
	p.report()
	p.publish()
}

// followGame brings the party up to date with the moves that have been made.
func (p *party) followGame() {
	before := p.status
	p.status = p.table.Status()
	if p.status.Finished != before.Finished || !slices.Equal(p.status.Names, before.Names) {
		p.version++
	}
	membersChanged := false
	for i := range p.members {
		m := &p.members[i]
		unchanged := *m
		if label := p.label(i); m.Name != "" && label != "" {
			m.Name = label // A bowler may have been renamed on the sheet.
		}
		if hasEnded(*m, p.status.Finished) && p.isPresent(i) {
			m.UnseenEnding = false
		}
		if !p.status.Finished {
			m.WantsRematch = false // A host may have undone the last ball.
		}
		membersChanged = membersChanged || *m != unchanged
	}
	if membersChanged {
		p.save()
	}
}

// isWorthKeeping reports whether anyone could come back to the game. On a server that takes a key.
func (p *party) isWorthKeeping() bool {
	if !p.registry.onServer {
		return true
	}
	return slices.ContainsFunc(p.members, func(m store.Member) bool { return m.Key != "" && !m.Deleted })
}

// releaseTable closes the party's table, and removes a game that is not worth keeping.
func (p *party) releaseTable() {
	p.closed = true
	if p.isWorthKeeping() {
		p.ownSeat.Leave()
		p.report()
		return
	}
	p.table.Slot().Discard()
	p.ownSeat.Leave()
	p.registry.remove(p.table.Slot().ID())
}

func (p *party) closeIfEmpty() {
	if len(p.conns) == 0 && !p.closed {
		p.status = p.table.Status()
		p.releaseTable()
	}
}
