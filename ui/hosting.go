package ui

import (
	"context"
	"errors"
	"log/slog"
	"sync"

	"arcade/ui/internal/friends"
	"arcade/ui/internal/game"
	"arcade/ui/internal/kit"
	"arcade/ui/internal/sshd"
	"arcade/ui/internal/store"
	"arcade/ui/internal/table"
)

var errHostLeft = errors.New("the host has left; the same line works again once they continue the game")

// invite leads from a set-up to a table for friends.
func (a *Arcade) invite(from kit.Screen, plan table.HostPlan) kit.Screen {
	if a.house != nil {
		return newTables(a, from, plan)
	}
	return a.host.Open(from, func(context.Context) (kit.Screen, error) {
		return a.hostAt(plan.Kind, "", func(h *friends.Registry) (table.Shared, error) { return h.Create(plan, "", false) })
	})
}

// Rejoin implements library.Friends.
func (a *Arcade) Rejoin(ctx context.Context, entry store.Entry) (kit.Screen, error) {
	if a.house != nil {
		return a.attend(ctx, a.house.hall, entry.Kind, entry.ID, table.Ticket{Key: a.host.Key})
	}
	a.guests.Wait() // Those of the last sitting hold the game until they have gone.
	return a.hostAt(entry.Kind, entry.Party[0].Address, func(h *friends.Registry) (table.Shared, error) {
		return h.Reopen(ctx, entry, a.roomFor(entry.Kind).Reopen)
	})
}

// attend takes a seat at one of a hall's tables.
func (a *Arcade) attend(ctx context.Context, h *friends.Registry, kind store.Kind, id store.ID, ticket table.Ticket) (screen kit.Screen, err error) {
	room := a.roomFor(kind)
	err = h.Visit(ctx, id, room.Reopen, func(at table.Shared) (err error) {
		screen, err = room.Join(at, ticket)
		return err
	})
	if err == nil {
		screen.Info().Client.(game.PartyClient).SetEndpoint(a.venue)
	}
	return screen, err
}

// hostAt listens for as long as the player stays at a table. It listens first, so that a
// port that cannot be had leaves no game behind.
func (a *Arcade) hostAt(kind store.Kind, lastAddress string, open func(*friends.Registry) (table.Shared, error)) (kit.Screen, error) {
	const sparePorts = 20
	address, spares := sshd.Address{Port: sshd.DefaultPort}, sparePorts
	if last, err := sshd.ParseAddress(lastAddress); err == nil {
		address = last
	}
	if a.player.Listen != nil {
		address, spares = *a.player.Listen, 0
	}
	hostKey, err := sshd.LoadHostKey(a.player.Dir)
	if err != nil {
		return nil, err
	}
	listener, address, err := a.listen(address, spares)
	if err != nil {
		return nil, err
	}
	private := friends.Private(a.store)
	at, err := open(private)
	var screen kit.Screen
	if err == nil {
		screen, err = a.roomFor(kind).Join(at, table.Ticket{Host: true})
	}
	if err != nil {
		return nil, errors.Join(err, listener.Close())
	}
	seat := screen.Info().Client
	venue := &game.Endpoint{Hosts: address.Hosts(), Port: address.Port, Fingerprint: hostKey.Fingerprint}
	guestsOnly := &house{hall: private, venue: *venue, owner: a.player, log: slog.New(slog.DiscardHandler)}
	listening, err := sshd.Serve(listener, guestsOnly.config(hostKey))
	if err != nil {
		seat.Leave()
		return nil, err
	}
	venue.Close = sync.OnceFunc(func() { a.guests.Go(listening.Close(errHostLeft)) })
	seat.(game.PartyClient).SetEndpoint(venue)
	return screen, seat.(game.PartyClient).Run(table.Listen(address.String()))
}
