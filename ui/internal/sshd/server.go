// Package sshd is an SSH server that logs guests in, keeps them within limits, and runs a given
// program on each guest's terminal. It knows no game, and offers no shell, command, file transfer
// or forwarding.
package sshd

import (
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"log/slog"
	"net"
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
	// Key identifies the public key that the guest proved to be theirs, if any. It is safe in a file name.
	Key string
}

// Config says who may come in, and what they then do.
type Config struct {
	HostKey HostKey
	Limits  Limits
	Log     *slog.Logger
	// Knows reports whether a user name may log in at all. It is asked once a connection.
	Knows func(user string) bool
	// Keyless reports whether a user may log in without a key.
	Keyless func(user string) bool
	// Trusts reports whether a key may log in. If Trusts is nil, no key is asked for.
	Trusts func(ssh.PublicKey) bool
	// Play runs a guest's program until it ends or ctx does, and returns a last message to print, if any.
	Play func(ctx context.Context, guest *Guest) (exitMessage string)
}

// Server is a running SSH server.
type Server struct {
	config   Config
	listener net.Listener
	ssh      *ssh.Server
	limiter  *connLimiter
	// ctx is the parent of every program's context.
	ctx  context.Context
	stop context.CancelCauseFunc

	// mu keeps a program from being added to programs once ctx has ended.
	mu       sync.Mutex
	programs sync.WaitGroup
}

// connKey is the context key for a connection's limitedConn.
type connKey struct{}

func connFromContext(ctx ssh.Context) *limitedConn { return ctx.Value(connKey{}).(*limitedConn) }

// Serve lets guests in on a listener until Close.
func Serve(listener net.Listener, config Config) (*Server, error) {
	s := &Server{config: config, listener: listener, limiter: newConnLimiter(config.Limits)}
	s.ctx, s.stop = context.WithCancelCause(context.Background())
	options := []ssh.Option{
		wish.WithHostKeyPEM(config.HostKey.pem), wish.WithVersion("arcade"),
		// Keyboard-interactive with no questions lets in someone who has no key, without a prompt.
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
	s.ssh.ConnectionFailedCallback = func(conn net.Conn, _ error) {
		config.Log.Info("no login", "from", conn.RemoteAddr().String())
	}
	s.ssh.ChannelHandlers = map[string]ssh.ChannelHandler{"session": handleSessionChannel}
	go s.ssh.Serve(listener) //nolint:errcheck // Serve returns only when the listener is closed.
	return s, nil
}

// acceptConn puts a new connection under the limits. It returns nil if the server is full.
func (s *Server) acceptConn(ctx ssh.Context, conn net.Conn) net.Conn {
	limited := s.limiter.add(conn)
	if limited == nil {
		s.config.Log.Warn("too many connections", "from", conn.RemoteAddr().String())
		// A client shows what comes before the version.
		_, _ = conn.Write([]byte("This arcade is full. Try again later.\r\n"))
		return nil
	}
	ctx.SetValue(connKey{}, limited)
	context.AfterFunc(ctx, func() {
		if limited.refused.Load() && ctx.Value(ssh.ContextKeyConn) == nil {
			limited.recordWrongLogin()
		}
	})
	return limited
}

// authenticate answers one try at logging in. A refused key counts as a wrong login only once
// the connection has ended without a login, since a client offers every key that it has.
func (s *Server) authenticate(ctx ssh.Context, allowed func() bool) bool {
	limited := connFromContext(ctx)
	if !limited.userChecked {
		limited.userChecked = true
		limited.userKnown = limited.pauseIfGuessing() && s.config.Knows(ctx.User())
		if !limited.userKnown {
			limited.recordWrongLogin()
		}
	}
	if limited.userKnown && !allowed() {
		limited.refused.Store(true)
		return false
	}
	return limited.userKnown
}

// handleSessionChannel accepts a connection's first session, and rejects any other.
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

// registerProgram counts a program for Close to wait for. It returns false if the server is closing.
func (s *Server) registerProgram() bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.ctx.Err() != nil {
		return false
	}
	s.programs.Add(1)
	return true
}

// Close stops listening at once, and ends each guest's program with reason as the cause. The
// function returned waits until the guests' terminals have been restored.
func (s *Server) Close(reason error) (wait func()) {
	// A guest who is not reading must not hold the rest up for long.
	const grace = 3 * time.Second
	s.mu.Lock()
	s.stop(reason)
	s.mu.Unlock()
	_ = s.listener.Close()
	closed := make(chan struct{})
	go func() {
		defer close(closed)
		graceTimer := time.AfterFunc(grace, func() { _ = s.ssh.Close() })
		defer graceTimer.Stop()
		s.programs.Wait()
		_ = s.ssh.Close()
	}()
	return func() { <-closed }
}
