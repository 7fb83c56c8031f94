package friends

import (
	"context"

	"arcade/ui/internal/notify"
	"arcade/ui/internal/store"
)

// presence is who is on a server, and who wants to hear when a list of games changes. The
// registry's mu guards it.
type presence struct {
	// online counts each key's connections to the server.
	online map[string]int
	// playerTopics has a topic for each key that is online, and one under "" for all visitors.
	playerTopics map[string]*topic
}

func newPresence() presence {
	return presence{online: map[string]int{}, playerTopics: map[string]*topic{}}
}

// topic is the lists that one player may be watching: their games under Continue, and the open tables.
type topic struct {
	changes int
	changed notify.Cond
}

func (t *topic) notify() {
	t.changes++
	t.changed.Broadcast()
}

func (p *presence) notifyPlayers(game *gameInfo) {
	for _, m := range game.members {
		if t := p.playerTopics[m.Key]; t != nil && m.Key != "" {
			t.notify()
		}
	}
}

func (p *presence) notifyOpenTables(game *gameInfo) {
	if isOpenTable(game) {
		for _, t := range p.playerTopics {
			t.notify()
		}
	}
}

// isOnline reports whether a member is at the table or, if they have a key, anywhere on the server.
func (p *presence) isOnline(game *indexedGame, i int) bool {
	return game.present != nil && game.present[i] || p.online[game.members[i].Key] > 0
}

// GoOnline shows the player with a key as online, until the function returned is called.
func (r *Registry) GoOnline(key string) (goOffline func()) {
	r.countOnline(key, 1)
	return func() { r.countOnline(key, -1) }
}

func (r *Registry) countOnline(key string, by int) {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.online[key] += by
	if r.online[key] == 0 {
		delete(r.online, key)
		delete(r.playerTopics, key)
	}
	for _, game := range r.byPlayer[key] {
		r.notifyPlayers(&game.gameInfo)
		r.notifyOpenTables(&game.gameInfo)
	}
}

// OthersOnline counts the players who are on the server with a key, other than one.
func (r *Registry) OthersOnline(key string) int {
	r.mu.Lock()
	defer r.mu.Unlock()
	return len(r.online) - min(r.online[key], 1)
}

// OpponentOnline reports whether anyone is online who plays a game with the player with a key.
func (r *Registry) OpponentOnline(id store.ID, key string) bool {
	r.mu.Lock()
	defer r.mu.Unlock()
	game := r.games[id]
	if game == nil {
		return false
	}
	for i, m := range game.members {
		if m.Key != key && isTaken(game.members, i) && r.isOnline(game, i) {
			return true
		}
	}
	return false
}

// Subscription follows the changes to one list of games.
type Subscription struct {
	registry *Registry
	topic    *topic
	// seen is guarded by the registry's mu.
	seen int
}

// Subscribe follows [Registry.OpenTables] and [Registry.UnderContinue] for a key that is online, or "".
func (r *Registry) Subscribe(key string) *Subscription {
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.playerTopics[key] == nil {
		r.playerTopics[key] = &topic{}
	}
	return &Subscription{registry: r, topic: r.playerTopics[key], seen: r.playerTopics[key].changes}
}

// Wait returns once the list has changed since the subscription began, or since Wait last returned.
func (s *Subscription) Wait(ctx context.Context) error {
	s.registry.mu.Lock()
	defer s.registry.mu.Unlock()
	for s.seen == s.topic.changes {
		if err := s.topic.changed.Wait(ctx, &s.registry.mu); err != nil {
			return err
		}
	}
	s.seen = s.topic.changes
	return nil
}
