package hosting

import (
	"context"
	"errors"
	"log/slog"
	"sync"

	"arcade/ui/internal/friends"
	"arcade/ui/internal/friends/screens"
	"arcade/ui/internal/kit"
	"arcade/ui/internal/sshd"
	"arcade/ui/internal/store"
)

var errHostLeft = errors.New("the host has left")

// Home hosts a table from a player's own program and store. It listens for only as long as the
// player stays at that table.
type Home struct {
	Player screens.Player
	Store  *store.Store
	// Dir is the data folder, which has the host key.
	Dir string
	// Address, if set, is the only place to listen.
	Address *sshd.Address
	Program GuestProgram
	// Listen is [Server.Listen], unless a test wants to stay off the network.
	Listen func(s *Server, at sshd.Address, sparePorts int) (sshd.Address, Stop, error)

	// closing counts the servers that are still restoring their guests' terminals.
	closing sync.WaitGroup
}

// Invite implements library.Friends.
func (h *Home) Invite(from kit.Screen, plan friends.HostPlan) kit.Screen {
	return h.Player.Env.Open(from, func(context.Context) (kit.Screen, error) {
		return h.host("", func(registry *friends.Registry) (*friends.Conn, error) {
			return registry.Create(plan, "", false)
		})
	})
}

// PlayAFriend implements library.Friends. A host has no tables to join.
func (*Home) PlayAFriend(newTable kit.Screen) kit.Screen { return newTable }

// Rejoin implements library.Friends.
func (h *Home) Rejoin(ctx context.Context, entry store.Entry) (kit.Screen, error) {
	h.End()
	return h.host(entry.Members[0].Address, func(registry *friends.Registry) (*friends.Conn, error) {
		registry.Add(entry)
		return registry.Join(ctx, entry.ID, friends.Ticket{Host: true}, h.Player.Modules.Open)
	})
}

// Discard implements library.Friends. Nothing listens for it.
func (h *Home) Discard(ctx context.Context, entry store.Entry) error {
	h.End()
	registry := friends.NewHostRegistry(h.Store)
	registry.Add(entry)
	return registry.Discard(ctx, entry.ID, friends.Ticket{Host: true}, h.Player.Modules.Open)
}

// Forget implements library.Friends. A host's games are their own to delete.
func (h *Home) Forget(_ context.Context, entry store.Entry) error {
	_, err := h.Store.Delete("the deletion of a game", entry)
	return err
}

// Registry implements library.Friends. A host has no games but those in their own store.
func (*Home) Registry() *friends.Registry { return nil }

// Changes implements library.Friends. Nobody else can change a host's games.
func (*Home) Changes() kit.Feed { return nil }

// End waits for the guests of the last table to be gone, since they hold its game open until then.
func (h *Home) End() { h.closing.Wait() }

// host listens, and then has join take the host's seat. It listens first, so that a port that cannot
// be had leaves no game behind.
func (h *Home) host(lastAddress string, join func(*friends.Registry) (*friends.Conn, error)) (kit.Screen, error) {
	server := &Server{
		config:      Config{Dir: h.Dir, Log: slog.New(slog.DiscardHandler), Program: h.Program},
		registry:    friends.NewHostRegistry(h.Store),
		invitedOnly: true,
	}
	wanted, sparePorts := h.addressFor(lastAddress)
	address, stop, err := h.Listen(server, wanted, sparePorts)
	if err != nil {
		return nil, err
	}
	stopListening := sync.OnceFunc(func() { h.closing.Go(stop(errHostLeft)) })

	conn, err := join(server.registry)
	if err != nil {
		stopListening()
		return nil, err
	}
	_ = conn.SetAddress(address.String()) // It fails only for a connection that has ended, which AtTable reports.
	return screens.AtTable(h.Player, screens.Seating{
		Conn:     conn,
		Endpoint: server.Endpoint,
		Left:     func(friends.Roster, error) { stopListening() },
	})
}

// addressFor returns where to listen: where the player has said, or else where the game's
// invitations lead, or else on the usual port.
func (h *Home) addressFor(lastAddress string) (_ sshd.Address, sparePorts int) {
	const usualSparePorts = 20
	if h.Address != nil {
		return *h.Address, 0
	}
	if last, err := sshd.ParseAddress(lastAddress); err == nil {
		return last, usualSparePorts
	}
	return sshd.Address{Port: sshd.DefaultPort}, usualSparePorts
}
