// Package hosting lets friends in over SSH. A [Home] hosts one table from a player's own program,
// and a [Server] hosts the whole arcade for whoever connects. Each connection is a [Visit], for
// which the caller runs a program.
package hosting

import (
	"context"
	"errors"
	"log/slog"
	"os"
	"path/filepath"
	"time"

	"charm.land/ssh"

	"arcade/ui/internal/friends"
	"arcade/ui/internal/sshd"
	"arcade/ui/internal/store"
	"arcade/ui/internal/text"
)

// What a server gives its players. docs/server.md states these.
const (
	maxPlayers       = 10_000
	quotaForAPlayer  = 20 << 20
	quotaForAllGames = 2 << 30
)

var errServerStopping = errors.New("the server is stopping")

// GuestProgram runs a program for a guest until it ends or ctx does. It returns the words to leave
// on their terminal.
type GuestProgram func(ctx context.Context, visit *Visit, terminal *sshd.Guest) (lastWords string)

// Config describes a [Server].
type Config struct {
	// Dir is the owner's data folder. The players' folders and the shared games are under it.
	Dir    string
	Zone   *time.Location
	Codecs []store.Codec
	// Trusts says whether a key may come in. Visitors lets in those who have none.
	Trusts   func(ssh.PublicKey) sshd.Trust
	Visitors bool
	Log      *slog.Logger
	Program  GuestProgram
}

// Server is what the guests at one address share.
type Server struct {
	// Endpoint is where the server's invitations lead. Listening sets it.
	Endpoint friends.Endpoint

	config   Config
	registry *friends.Registry
	// invitedOnly is set for a [Home], whose guests get one seat and nothing more.
	invitedOnly bool
}

// NewServer reads what a server has stored. It does not listen, and must be closed.
func NewServer(ctx context.Context, config Config) *Server {
	s := &Server{config: config}
	games := store.New(s.folder("tables"), config.Zone, config.Codecs...)
	games.SetQuota(quotaForAllGames)
	registry, problems := friends.NewServerRegistry(ctx, games)
	for _, problem := range problems {
		config.Log.Warn("a table was skipped", "why", problem.Error())
	}
	games.ReadOnOneCore()
	s.registry = registry
	return s
}

// Close makes a last try at saving the shared games, once every guest has gone.
func (s *Server) Close() error { return s.registry.Store().Close() }

// Serve lets guests in until ctx ends, and then restores their terminals. It calls listening with
// the address that it has, and the host key's fingerprint.
func (s *Server) Serve(ctx context.Context, at sshd.Address, listening func(sshd.Address, string)) error {
	address, stop, err := s.Listen(at, 0)
	if err != nil {
		return err
	}
	listening(address, s.Endpoint.Fingerprint)
	<-ctx.Done()
	wait := stop(errServerStopping)
	wait()
	return nil
}

// Stop closes a listener at once, and tells each guest the reason. The function returned waits until
// their terminals have been restored.
type Stop func(reason error) (wait func())

// Listen lets guests in at an address or, if that is busy, at one of some ports after it.
func (s *Server) Listen(at sshd.Address, sparePorts int) (sshd.Address, Stop, error) {
	hostKey, err := sshd.LoadHostKey(s.config.Dir)
	if err != nil {
		return at, nil, err
	}
	listener, address, err := at.Listen(sparePorts)
	if err != nil {
		return at, nil, err
	}
	s.Endpoint = friends.Endpoint{
		Hosts:       address.Hosts(),
		Port:        address.Port,
		Fingerprint: hostKey.Fingerprint,
		Alias:       hostKey.Alias,
	}
	listening := sshd.Serve(listener, sshd.Config{
		HostKey: hostKey,
		Limits:  sshd.DefaultLimits,
		Log:     s.config.Log,
		Admit:   s.admit,
		Trusts:  s.config.Trusts,
		Play: func(ctx context.Context, guest *sshd.Guest) string {
			return s.config.Program(ctx, s.NewVisit(guest.Login), guest)
		},
	})
	return address, listening.Close, nil
}

// admit decides on a user name. One that was meant as an invitation must be a good one.
func (s *Server) admit(user string) (keyless bool, _ error) {
	code, meant := friends.ParseCode(user)
	if _, invited := s.registry.Invited(code); invited {
		return true, nil
	}
	if meant || s.invitedOnly {
		return false, errors.New(text.Sentence(friends.ErrBadInvitation) + " Ask for the line again.")
	}
	return s.config.Visitors, nil
}

func (s *Server) folder(names ...string) string {
	return filepath.Join(s.config.Dir, "served", filepath.Join(names...))
}

// hasFolderFor reports whether a key has a folder, or may be given one. A key that has never saved
// anything has none, and so uses up nobody's place.
func (s *Server) hasFolderFor(key string) bool {
	if _, err := os.Stat(s.folder("players", key)); err == nil {
		return true
	}
	folders, _ := os.ReadDir(s.folder("players")) // There is no such folder until someone has played.
	return len(folders) < maxPlayers
}
