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

// Guest is someone's terminal.
type Guest struct {
	Login
	// Env has only what says how to draw. The rest is a stranger's word.
	Env  []string
	Size Size
	// Resizes has the latest size, whenever that has changed.
	Resizes chan Size

	session ssh.Session
	conn    *limitedConn
	limits  Limits
	// lastActive is when something was last typed or drawn, and lag the latest round trip.
	lastActive, lag atomic.Int64
	measureLag      chan struct{}
}

func (g *Guest) Read(p []byte) (int, error) {
	n, err := g.session.Read(p)
	g.lastActive.Store(time.Now().UnixNano())
	return n, err
}

// Write gives up on a guest who has stopped reading.
func (g *Guest) Write(p []byte) (int, error) {
	g.lastActive.Store(time.Now().UnixNano())
	stuck := time.AfterFunc(g.limits.Silence, func() { _ = g.conn.Close() })
	defer stuck.Stop()
	return g.session.Write(p)
}

// Lag returns the latest round trip, and has the next measured.
func (g *Guest) Lag() time.Duration {
	select {
	case g.measureLag <- struct{}{}:
	default:
	}
	return time.Duration(g.lag.Load())
}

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
		Login: sessionLogin(session), Size: limits.clampWindow(pty.Window.Width, pty.Window.Height), Resizes: make(chan Size, 1),
		Env:     append(slices.DeleteFunc(session.Environ(), isIgnoredEnv), "TERM="+pty.Term),
		session: session, conn: connFromContext(session.Context()), limits: limits, measureLag: make(chan struct{}, 1),
	}
	g.conn.finishLogin()
	g.lastActive.Store(time.Now().UnixNano())
	ctx, end := context.WithCancelCause(s.ctx)
	defer end(nil)
	go g.forwardResizes(windows, end)
	go g.keepAlive(ctx, end)

	log, began := s.config.Log.With("from", session.RemoteAddr().String(), "key", g.Key), time.Now()
	log.Info("connected")
	farewell := "Something went wrong, and your game has been left as it was last saved."
	defer func() {
		if fault := recover(); fault != nil {
			log.Error("panic", "cause", fmt.Sprint(fault), "stack", string(debug.Stack()))
		}
		if farewell != "" {
			_, _ = io.WriteString(g, farewell+"\n")
		}
		_ = session.Exit(0)
		log.Info("left", "after", time.Since(began).Round(time.Second))
		// A client closes its end on hearing that. One that does not must not stay for ever.
		linger := time.AfterFunc(limits.Silence, func() { _ = g.conn.Close() })
		context.AfterFunc(session.Context(), func() { linger.Stop() })
	}()
	farewell = s.config.Play(ctx, g)
}

func isIgnoredEnv(pair string) bool {
	name, _, _ := strings.Cut(pair, "=")
	return name != "COLORTERM" && name != "NO_COLOR"
}

// forwardResizes passes the window's sizes on. They end when the guest closes their terminal.
func (g *Guest) forwardResizes(windows <-chan ssh.Window, end context.CancelCauseFunc) {
	defer end(nil)
	size := g.Size
	for window := range windows {
		if now := g.limits.clampWindow(window.Width, window.Height); now != size {
			size = now
			select {
			case <-g.Resizes:
			default:
			}
			g.Resizes <- size
		}
	}
}

// keepAlive finds a connection that only looks alive, as a sleeping laptop's does.
func (g *Guest) keepAlive(ctx context.Context, end context.CancelCauseFunc) {
	conn := g.session.Context().Value(ssh.ContextKeyConn).(*gossh.ServerConn)
	ticker := time.NewTicker(2 * g.limits.Silence)
	defer ticker.Stop()
	for {
		sent, silent := time.Now(), time.AfterFunc(g.limits.Silence, func() { _ = g.conn.Close() })
		_, _, err := conn.SendRequest("keepalive@openssh.com", true, nil)
		silent.Stop()
		g.lag.Store(int64(time.Since(sent)))
		if err != nil {
			end(nil)
		}
		select {
		case <-ctx.Done():
			return
		case <-g.measureLag:
		case <-ticker.C:
			if time.Since(time.Unix(0, g.lastActive.Load())) > g.limits.Idle {
				end(errIdle)
			}
		}
	}
}
