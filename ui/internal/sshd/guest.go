package sshd

import (
	"context"
	"errors"
	"fmt"
	"io"
	"runtime/debug"
	"slices"
	"strings"
	"sync/atomic"
	"time"

	"charm.land/ssh"
	"charm.land/wish/v2"
	gossh "golang.org/x/crypto/ssh"
)

var errIdle = errors.New("nothing has happened for a long time; the same line brings you back")

// Guest is the terminal of someone who has logged in.
type Guest struct {
	Login
	// Env holds only the variables that say how to draw. The rest of a client's environment is not trusted.
	Env  []string
	Size Size
	// Resizes receives the window's latest size whenever the size changes.
	Resizes chan Size

	session ssh.Session
	conn    *limitedConn
	limits  Limits
	// lastActive is when something was last typed or drawn, in Unix nanoseconds.
	lastActive atomic.Int64
	// lag is the round-trip time of the latest keep-alive.
	lag atomic.Int64
	// measureLag asks for a keep-alive to be sent at once.
	measureLag chan struct{}
}

func (g *Guest) Read(p []byte) (int, error) {
	n, err := g.session.Read(p)
	g.lastActive.Store(time.Now().UnixNano())
	return n, err
}

// Write sends output to the terminal. It closes the connection of a guest who has stopped reading.
func (g *Guest) Write(p []byte) (int, error) {
	g.lastActive.Store(time.Now().UnixNano())
	stuck := time.AfterFunc(g.limits.Silence, func() { _ = g.conn.Close() })
	defer stuck.Stop()
	return g.session.Write(p)
}

// Lag returns the latest round-trip time, and starts a new measurement.
func (g *Guest) Lag() time.Duration {
	select {
	case g.measureLag <- struct{}{}:
	default:
	}
	return time.Duration(g.lag.Load())
}

// handleSession runs the program for a session that has a terminal and no command.
func (s *Server) handleSession(session ssh.Session) {
	pty, windows, hasTerminal := session.Pty()
	switch {
	case session.RawCommand() != "":
		wish.Fatalln(session, "arcade runs no commands. Connect again with nothing after the address.")
		return
	case !hasTerminal || pty.Term == "dumb":
		wish.Fatalln(session, "arcade needs a terminal. Run ssh in one, or add -tt.")
		return
	case !s.registerProgram():
		return
	}
	defer s.programs.Done()
	limits := s.config.Limits
	g := &Guest{
		Login:      loginFromConn(session.Context().Value(ssh.ContextKeyConn).(*gossh.ServerConn)),
		Env:        append(slices.DeleteFunc(session.Environ(), isIgnoredEnv), "TERM="+pty.Term),
		Size:       limits.clampWindow(pty.Window.Width, pty.Window.Height),
		Resizes:    make(chan Size, 1),
		session:    session,
		conn:       authFromContext(session.Context()).conn,
		limits:     limits,
		measureLag: make(chan struct{}, 1),
	}
	g.conn.finishLogin()
	g.lastActive.Store(time.Now().UnixNano())
	ctx, cancel := context.WithCancelCause(s.ctx)
	defer cancel(nil)
	go g.forwardResizes(windows, cancel)
	go g.keepAlive(ctx, cancel)

	log := s.config.Log.With("from", session.RemoteAddr().String(), "key", g.Key)
	began := time.Now()
	log.Info("connected")
	exitMessage := "Something went wrong, and your game has been left as it was last saved."
	defer func() {
		if panicValue := recover(); panicValue != nil {
			log.Error("panic", "cause", fmt.Sprint(panicValue), "stack", string(debug.Stack()))
		}
		if exitMessage != "" {
			_, _ = io.WriteString(g, exitMessage+"\n")
		}
		_ = session.Exit(0)
		log.Info("left", "after", time.Since(began).Round(time.Second))
		// A client closes its end after the exit status. A client that does not is cut off.
		linger := time.AfterFunc(limits.Silence, func() { _ = g.conn.Close() })
		context.AfterFunc(session.Context(), func() { linger.Stop() })
	}()
	exitMessage = s.config.Play(ctx, g)
}

func isIgnoredEnv(pair string) bool {
	name, _, _ := strings.Cut(pair, "=")
	return name != "COLORTERM" && name != "NO_COLOR"
}

// forwardResizes passes window changes on to Resizes, and ends the program when the session closes.
func (g *Guest) forwardResizes(windows <-chan ssh.Window, cancel context.CancelCauseFunc) {
	defer cancel(nil)
	size := g.Size
	for window := range windows {
		if latest := g.limits.clampWindow(window.Width, window.Height); latest != size {
			size = latest
			select {
			case <-g.Resizes:
			default:
			}
			g.Resizes <- size
		}
	}
}

// keepAlive closes a connection that only looks alive, as a sleeping laptop's does. It also
// measures the lag, and ends the program of an idle guest.
func (g *Guest) keepAlive(ctx context.Context, cancel context.CancelCauseFunc) {
	conn := g.session.Context().Value(ssh.ContextKeyConn).(*gossh.ServerConn)
	ticker := time.NewTicker(2 * g.limits.Silence)
	defer ticker.Stop()
	for {
		sent := time.Now()
		silent := time.AfterFunc(g.limits.Silence, func() { _ = g.conn.Close() })
		_, _, err := conn.SendRequest("keepalive@openssh.com", true, nil)
		silent.Stop()
		g.lag.Store(int64(time.Since(sent)))
		if err != nil {
			cancel(nil)
		}
		select {
		case <-ctx.Done():
			return
		case <-g.measureLag:
		case <-ticker.C:
			if time.Since(time.Unix(0, g.lastActive.Load())) > g.limits.Idle {
				cancel(errIdle)
			}
		}
	}
}
