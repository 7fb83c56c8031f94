package ui

import (
	"context"
	"errors"
	"log/slog"
	"os"
	"path/filepath"
	"sync"

	"charm.land/ssh"

	"arcade/ui/internal/friends"
	"arcade/ui/internal/game"
	"arcade/ui/internal/sshd"
	"arcade/ui/internal/store"
)

// What a server gives its players. docs/friends.md states these.
const (
	mostPlayers    = 10_000
	spaceForAKey   = 20 << 20
	spaceForTables = 2 << 30
)

var errServerStopping = errors.New("the server is stopping; every move has been saved")

// Service is the whole arcade for whoever connects.
type Service struct {
	// Owner has the data folder, in which players have their own, and what they are all given.
	Owner   Player
	Address sshd.Address
	// Trusts says whether a key may come in. Visitors lets in those who have none.
	Trusts   func(ssh.PublicKey) bool
	Visitors bool
	Log      *slog.Logger
	// Listening is told where, before any guest is let in.
	Listening func(sshd.Address, sshd.HostKey)
}

// house is what a server's guests share. One that hosts a single table has no service.
type house struct {
	hall    *friends.Registry
	venue   game.Endpoint
	owner   Player
	log     *slog.Logger
	service *Service

	mu sync.Mutex
	// players names those who have a folder.
	players map[string]bool
}

// Serve lets guests in until ctx ends. It then restores their terminals, and saves.
func Serve(ctx context.Context, service Service) error {
	hostKey, err := sshd.LoadHostKey(service.Owner.Dir)
	if err != nil {
		return err
	}
	listener, address, err := service.Address.Listen(0)
	if err != nil {
		return err
	}
	h := &house{
		venue: game.Endpoint{Hosts: address.Hosts(), Port: address.Port, Fingerprint: hostKey.Fingerprint},
		owner: service.Owner, log: service.Log, service: &service, players: map[string]bool{},
	}
	folders, _ := os.ReadDir(h.folder("players")) // There is none until someone has played.
	for _, folder := range folders {
		h.players[folder.Name()] = true
	}
	tables := store.New(h.folder("tables"), service.Owner.Zone, codecs...)
	tables.SetQuota(spaceForTables)
	var problems []error
	h.hall, problems = friends.Public(ctx, tables)
	for _, problem := range problems {
		service.Log.Warn("a table was skipped", "why", problem.Error())
	}
	service.Listening(address, hostKey)
	listening, err := sshd.Serve(listener, h.config(hostKey))
	if err == nil {
		<-ctx.Done()
		listening.Close(errServerStopping)()
	}
	return errors.Join(err, tables.Close())
}

func (h *house) folder(names ...string) string {
	return filepath.Join(h.owner.Dir, "served", filepath.Join(names...))
}

func (h *house) config(hostKey sshd.HostKey) sshd.Config {
	config := sshd.Config{
		HostKey: hostKey, Limits: sshd.DefaultLimits, Log: h.log, Play: h.play,
		Admit: func(user string) (sshd.Admission, error) {
			code, meant := friends.AsCode(user)
			if _, invited := h.hall.Invited(code); invited {
				return sshd.Admission{Keyless: true}, nil
			}
			if meant || h.service == nil {
				return sshd.Admission{}, errors.New("That invitation is mistyped, or no longer works. Ask for the line again.")
			}
			return sshd.Admission{Keyless: h.service.Visitors}, nil
		},
	}
	if h.service != nil {
		config.Trusts = h.service.Trusts
	}
	return config
}

// hasRoomFor reports whether a key has a folder, or may be given one.
func (h *house) hasRoomFor(key string) bool {
	h.mu.Lock()
	defer h.mu.Unlock()
	if len(h.players) < mostPlayers {
		h.players[key] = true
	}
	return h.players[key]
}
