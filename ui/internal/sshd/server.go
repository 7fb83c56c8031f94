// Package sshd is an SSH server that logs guests in, keeps them within limits, and runs a given
// program on each guest's terminal. It knows no game, and offers no shell, command, file transfer
// or forwarding.
package sshd

import (
	"context"
	"log/slog"
	"net"
	"sync"
	"time"

	"charm.land/ssh"
	gossh "golang.org/x/crypto/ssh"
	"golang.org/x/sync/semaphore"
	"golang.org/x/time/rate"
)

// serverVersion is the software's name in the SSH version line.
const serverVersion = "arcade"

// Login is who a guest is.
type Login struct {
	// User may be an invitation, and so is never logged.
	User string
	// Key identifies the public key that the guest proved to be theirs, if any. It is safe in a file name.
	Key string
}

// Trust is how far a key is trusted.
type Trust uint8

// A security key must have been touched, unless it is TrustedUntouched.
const (
	Untrusted Trust = iota
	Trusted
	TrustedUntouched
)

// Config says who may come in, and what they then do.
type Config struct {
	HostKey HostKey
	Limits  Limits
	Log     *slog.Logger
	// Admit decides whether a user name may log in. It is asked once a connection. An error refuses
	// the user and counts as a wrong login, and its text, a whole sentence, is shown to them. A
	// keyless user needs no key, but is still known by a trusted one.
	Admit func(user string) (keyless bool, err error)
	// Trusts says whether a key may log in. If Trusts is nil, no key is asked for.
	Trusts func(ssh.PublicKey) Trust
	// Play runs a guest's program until it ends or ctx does, and returns a last message to print, if any.
	Play func(ctx context.Context, guest *Guest) (exitMessage string)
}

// Server is a running SSH server.
type Server struct {
	config      Config
	listener    net.Listener
	ssh         *ssh.Server
	limiter     *connLimiter
	rejectWaits *semaphore.Weighted
	windows     *windowBudget
	// logRejection keeps a flood of connections from flooding the log.
	logRejection rate.Sometimes
	// ctx is the parent of every program's context.
	ctx  context.Context
	stop context.CancelCauseFunc

	// mu keeps a program from being added to programs once ctx has ended.
	mu       sync.Mutex
	programs sync.WaitGroup
}

// authKey is the context key for a connection's authenticator.
type authKey struct{}

func authFromContext(ctx ssh.Context) *authenticator { return ctx.Value(authKey{}).(*authenticator) }

// Serve lets guests in on a listener until Close.
func Serve(listener net.Listener, config Config) *Server {
	s := &Server{
		config:       config,
		listener:     listener,
		limiter:      newConnLimiter(config.Limits),
		rejectWaits:  semaphore.NewWeighted(maxRejectWaits),
		windows:      newWindowBudget(config.Limits),
		logRejection: rate.Sometimes{Interval: time.Second},
	}
	s.ctx, s.stop = context.WithCancelCause(context.Background())
	s.ssh = &ssh.Server{
		Version:              serverVersion,
		HostSigners:          []ssh.Signer{config.HostKey.signer},
		ConnCallback:         s.acceptConn,
		ServerConfigCallback: func(ctx ssh.Context) *gossh.ServerConfig { return authFromContext(ctx).serverConfig() },
		ChannelHandlers:      map[string]ssh.ChannelHandler{"session": s.handleSession},
	}
	go s.ssh.Serve(listener) //nolint:errcheck // Serve returns only when the listener is closed.
	return s
}

// acceptConn puts a new connection under the limits. If there is no room, it tells the client
// so and returns nil.
func (s *Server) acceptConn(ctx ssh.Context, conn net.Conn) net.Conn {
	from := conn.RemoteAddr().String()
	limited, refusal := s.limiter.add(conn)
	if limited == nil {
		s.logRejection.Do(func() { s.config.Log.Warn("too many connections", "from", from) })
		reject(conn, refusal, s.rejectWaits)
		return nil
	}
	auth := &authenticator{config: &s.config, conn: limited}
	ctx.SetValue(authKey{}, auth)
	context.AfterFunc(ctx, func() {
		if ctx.Value(ssh.ContextKeyConn) == nil {
			auth.recordFailure()
			log := s.config.Log.With("from", from)
			if key := auth.unlistedKey.Load(); key != nil {
				log = log.With("unlisted_key", key)
			}
			log.Info("no login")
		}
	})
	return limited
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
	s.limiter.closeLoggingIn()
	var closing sync.WaitGroup
	closing.Go(func() {
		graceTimer := time.AfterFunc(grace, func() { _ = s.ssh.Close() })
		defer graceTimer.Stop()
		s.programs.Wait()
		_ = s.ssh.Close()
	})
	return closing.Wait
}
