// Package sshd lets guests in over SSH, within limits, and hands each a terminal to the
// program that it is given. It knows no game, and offers no shell, command, file transfer
// or forwarding.
package sshd

import (
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"log/slog"
	"net"
	"net/netip"
	"sync"
	"time"

	"charm.land/ssh"
	"charm.land/wish/v2"
	gossh "golang.org/x/crypto/ssh"
)

// Login is who a guest is.
type Login struct {
	// User may be an invitation, and so is never logged.
	User string
	// Key names the public key that they have proved is theirs, if any. It is safe in a file name.
	Key string
}

// Config says who may come in, and what they then do.
type Config struct {
	HostKey HostKey
	Limits  Limits
	Log     *slog.Logger
	// Knows reports whether a user name may log in at all. It is asked once a connection.
	Knows func(user string) bool
	// Keyless reports whether they may without a key, and Trusts whether a key will do. If
	// Trusts is nil, none is asked for.
	Keyless func(user string) bool
	Trusts  func(ssh.PublicKey) bool
	// Play runs a guest's program until it ends or ctx does, and returns any last words for them.
	Play func(ctx context.Context, guest *Guest) (farewell string)
}

// Server is one that is listening.
type Server struct {
	config   Config
	listener net.Listener
	ssh      *ssh.Server
	limiter  *connLimiter
	// ctx ends every guest's program.
	ctx  context.Context
	stop context.CancelCauseFunc

	mu       sync.Mutex
	programs sync.WaitGroup
}

type connKey struct{}

func connFromContext(ctx ssh.Context) *limitedConn { return ctx.Value(connKey{}).(*limitedConn) }

// Serve lets guests in on a listener until Close.
func Serve(listener net.Listener, config Config) (*Server, error) {
	s := &Server{config: config, listener: listener, limiter: &connLimiter{limits: config.Limits, addresses: map[netip.Prefix]*addressState{}}}
	s.ctx, s.stop = context.WithCancelCause(context.Background())
	options := []ssh.Option{
		wish.WithHostKeyPEM(config.HostKey.pem), wish.WithVersion("arcade"),
		// With no questions to answer, it lets in someone who has no key, without a prompt.
		wish.WithKeyboardInteractiveAuth(func(ctx ssh.Context, _ gossh.KeyboardInteractiveChallenge) bool {
			return s.authenticate(ctx, func() bool { return config.Keyless(ctx.User()) })
		}),
		wish.WithMiddleware(func(ssh.Handler) ssh.Handler { return s.handleSession }),
	}
	if config.Trusts != nil {
		options = append(options, wish.WithPublicKeyAuth(func(ctx ssh.Context, key ssh.PublicKey) bool {
			return s.authenticate(ctx, func() bool { return config.Trusts(key) })
		}))
	}
	var err error
	if s.ssh, err = wish.NewServer(options...); err != nil {
		return nil, errors.Join(err, listener.Close())
	}
	s.ssh.ConnCallback = s.acceptConn
	s.ssh.ConnectionFailedCallback = func(conn net.Conn, _ error) { config.Log.Info("no login", "from", conn.RemoteAddr().String()) }
	s.ssh.ChannelHandlers = map[string]ssh.ChannelHandler{"session": handleSessionChannel}
	go s.ssh.Serve(listener) //nolint:errcheck // It ends only when the listener is closed.
	return s, nil
}

func (s *Server) acceptConn(ctx ssh.Context, conn net.Conn) net.Conn {
	v := s.limiter.add(conn)
	if v == nil {
		s.config.Log.Warn("too many connections", "from", conn.RemoteAddr().String())
		// A client shows what comes before the version.
		_, _ = conn.Write([]byte("This arcade is full. Try again later.\r\n"))
		return nil
	}
	ctx.SetValue(connKey{}, v)
	context.AfterFunc(ctx, func() {
		if v.refused.Load() && ctx.Value(ssh.ContextKeyConn) == nil {
			v.recordWrongLogin()
		}
	})
	return v
}

// authenticate answers one try at logging in. A key that is refused is no guess until the
// connection has ended without a login, since a client offers all that it has.
func (s *Server) authenticate(ctx ssh.Context, allowed func() bool) bool {
	v := connFromContext(ctx)
	if !v.userChecked {
		v.userChecked, v.userKnown = true, v.pauseIfGuessing() && s.config.Knows(ctx.User())
		if !v.userKnown {
			v.recordWrongLogin()
		}
	}
	if v.userKnown && !allowed() {
		v.refused.Store(true)
		return false
	}
	return v.userKnown
}

func handleSessionChannel(srv *ssh.Server, conn *gossh.ServerConn, channel gossh.NewChannel, ctx ssh.Context) {
	if connFromContext(ctx).hasSession.Swap(true) {
		_ = channel.Reject(gossh.ResourceShortage, "one game to a connection")
		return
	}
	ssh.DefaultSessionHandler(srv, conn, channel, ctx)
}

func sessionLogin(session ssh.Session) Login {
	// The context has the name that was checked. The connection's may have been changed since.
	login := Login{User: session.Context().User()}
	if key := session.PublicKey(); key != nil {
		login.Key = fmt.Sprintf("%.16x", sha256.Sum256(key.Marshal()))
	}
	return login
}

// registerProgram counts a program, unless the server is closing.
func (s *Server) registerProgram() bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.ctx.Err() == nil {
		s.programs.Add(1)
	}
	return s.ctx.Err() == nil
}

// Close stops listening at once, and tells each guest why. The function returned waits
// until their terminals have been restored.
func (s *Server) Close(why error) (wait func()) {
	// A guest who is not reading must not hold the rest up for long.
	const grace = 3 * time.Second
	s.mu.Lock()
	s.stop(why)
	s.mu.Unlock()
	_ = s.listener.Close()
	closed := make(chan struct{})
	go func() {
		defer close(closed)
		impatient := time.AfterFunc(grace, func() { _ = s.ssh.Close() })
		defer impatient.Stop()
		s.programs.Wait()
		_ = s.ssh.Close()
	}()
	return func() { <-closed }
}
