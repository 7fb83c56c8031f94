package hosting

import (
	"context"
	"errors"
	"sync/atomic"

	"arcade/ui/internal/friends"
	"arcade/ui/internal/friends/screens"
	"arcade/ui/internal/kit"
	"arcade/ui/internal/sshd"
	"arcade/ui/internal/store"
)

// Visit is one connection to a [Server]. A guest with a key has a folder and the whole arcade. One
// with neither key nor invitation is a visitor, who has the whole arcade and keeps nothing. One with
// only an invitation has that seat, and nothing more.
type Visit struct {
	// Key and Dir are "" unless the guest has a folder.
	Key, Dir string
	// SeatOnly is set for a guest who has no menu.
	SeatOnly bool

	server *Server
	// code is the invitation that the guest came with, if any.
	code string

	// These are set by Begin.
	player    screens.Player
	changes   kit.Feed
	goOffline func()

	// lastSeat is how the guest left the table that they were last at.
	lastSeat atomic.Pointer[leftSeat]
}

// NewVisit returns the visit of someone who has logged in.
func (s *Server) NewVisit(login sshd.Login) *Visit {
	v := &Visit{server: s}
	if code, meant := friends.ParseCode(login.User); meant || s.invitedOnly {
		v.code = code
	}
	if login.Key != "" && !s.invitedOnly && s.hasFolderFor(login.Key) {
		v.Key = login.Key
		v.Dir = s.folder("players", login.Key)
	}
	v.SeatOnly = v.code != "" && v.Key == ""
	return v
}

// Begin ties the visit to the guest's program, and to the guest's own store. End must follow.
func (v *Visit) Begin(player screens.Player, own *store.Store) {
	own.SetQuota(quotaForAPlayer)
	own.ReadOnOneCore()
	v.player = player
	if v.Key != "" {
		v.goOffline = v.server.registry.GoOnline(v.Key)
	}
	v.changes = screens.Feed(v.server.registry.Subscribe(v.Key))
}

// End shows the guest as no longer online.
func (v *Visit) End() {
	if v.goOffline != nil {
		v.goOffline()
		v.goOffline = nil
	}
}

// FirstScreen returns the table that the guest was invited to, or nil for the menu. It reads the disk.
func (v *Visit) FirstScreen(ctx context.Context) (kit.Screen, error) {
	if v.code == "" {
		return nil, nil
	}
	id, invited := v.server.registry.Invited(v.code)
	if !invited {
		return nil, friends.ErrBadInvitation
	}
	join := func(ctx context.Context, password string) (kit.Screen, error) {
		return v.Join(ctx, id, friends.Ticket{Code: v.code, Password: password, Key: v.Key})
	}
	first, err := join(ctx, "")
	if errors.Is(err, friends.ErrNeedsPassword) {
		return screens.AskForPassword(v.player.Env, join), nil
	}
	return first, err
}

// Invite implements library.Friends.
func (v *Visit) Invite(from kit.Screen, plan friends.HostPlan) kit.Screen {
	newTable := func(label string, openToAll bool) kit.Answer {
		create := func(context.Context) (kit.Screen, error) {
			conn, err := v.server.registry.Create(plan, v.Key, openToAll)
			if err != nil {
				return nil, err
			}
			return v.atTable(conn)
		}
		return kit.LeadsTo(label, func() kit.Screen { return v.player.Env.Open(from, create) })
	}
	return kit.Ask(from, "Who may sit at this table?",
		newTable("Anyone here", true), newTable("Only whom I invite", false))
}

// PlayAFriend implements library.Friends.
func (v *Visit) PlayAFriend(newTable kit.Screen) kit.Screen {
	return screens.Tables(v.player, v.server.registry, v.Join, newTable)
}

// Join takes a seat at a table. It reads the disk.
func (v *Visit) Join(ctx context.Context, id store.ID, ticket friends.Ticket) (kit.Screen, error) {
	conn, err := v.server.registry.Join(ctx, id, ticket, v.player.Modules.Open)
	if err != nil {
		return nil, err
	}
	return v.atTable(conn)
}

func (v *Visit) atTable(conn *friends.Conn) (kit.Screen, error) {
	return screens.AtTable(v.player, screens.Seating{Conn: conn, Endpoint: v.server.Endpoint, Left: v.noteLeft})
}

// Rejoin implements library.Friends.
func (v *Visit) Rejoin(ctx context.Context, entry store.Entry) (kit.Screen, error) {
	if entry.Store() != v.server.registry.Store() {
		return nil, errors.New("that game was hosted elsewhere, and cannot go on here")
	}
	return v.Join(ctx, entry.ID, friends.Ticket{Key: v.Key})
}

// Discard implements library.Friends.
func (v *Visit) Discard(ctx context.Context, entry store.Entry) error {
	return v.server.registry.Discard(ctx, entry.ID, friends.Ticket{Key: v.Key}, v.player.Modules.Open)
}

// Forget implements library.Friends.
func (v *Visit) Forget(ctx context.Context, entry store.Entry) error {
	return v.server.registry.Forget(ctx, entry.ID, friends.Ticket{Key: v.Key}, v.player.Modules.Open)
}

// Registry implements library.Friends.
func (v *Visit) Registry() *friends.Registry { return v.server.registry }

// Changes implements library.Friends.
func (v *Visit) Changes() kit.Feed { return v.changes }
