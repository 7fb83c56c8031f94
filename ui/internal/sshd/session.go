package sshd

import (
	"context"
	"fmt"
	"io"
	"runtime/debug"
	"slices"
	"strings"
	"time"

	"charm.land/ssh"
	gossh "golang.org/x/crypto/ssh"
)

// What a guest is told when their session is refused, or their program panics.
const (
	commandMessage    = "arcade runs no commands. Connect again with nothing after the address."
	noTerminalMessage = "arcade needs a terminal. Run ssh in one, or add -tt."
	panicMessage      = "Something went wrong, and your game has been left as it was last saved."
)

// maxEnvValue is the longest value that is accepted for TERM or another variable, in bytes.
const maxEnvValue = 256

// allowedEnv lists the variables that are taken from a client, besides TERM.
var allowedEnv = []string{"COLORTERM", "NO_COLOR"}

// The payloads of a session's requests (RFC 4254, section 6).
type (
	ptyPayload struct {
		Term          string
		Width, Height uint32
		Rest          []byte `ssh:"rest"`
	}
	windowPayload struct {
		Width, Height uint32
		Rest          []byte `ssh:"rest"`
	}
	envPayload        struct{ Name, Value string }
	execPayload       struct{ Command string }
	exitStatusPayload struct{ Status uint32 }
)

// sessionSetup is what a client asks for before its session starts.
type sessionSetup struct {
	hasTerminal bool
	term        string
	window      Size
	env         []string
	hasCommand  bool
}

// handleSession serves a connection's first session, and rejects any other.
//
// It takes the place of the library's session handler, which blocks for good on a window change
// that nothing receives, keeps every variable that it is sent, and rewrites each line feed.
func (s *Server) handleSession(_ *ssh.Server, sshConn *gossh.ServerConn, request gossh.NewChannel, ctx ssh.Context) {
	conn := authFromContext(ctx).conn
	if conn.hasSession.Swap(true) {
		_ = request.Reject(gossh.ResourceShortage, "one game to a connection")
		return
	}
	channel, requests, err := request.Accept()
	if err != nil {
		return
	}
	go closeOnExtendedData(channel, conn)

	setup, started := readSessionSetup(requests)
	if !started {
		return
	}
	guest := &Guest{
		Login:     Login{User: sshConn.User(), Key: sshConn.Permissions.Extensions[keyExtension]},
		Env:       append(setup.env, "TERM="+setup.term),
		Resizes:   make(chan Size, 1),
		conn:      conn,
		sshConn:   sshConn,
		channel:   channel,
		limits:    s.config.Limits,
		input:     newInputFilter(s.config.Limits.InputRate),
		lagWanted: make(chan struct{}),
	}
	if refusal := setup.refusal(); refusal != "" || !s.registerProgram() {
		go gossh.DiscardRequests(requests)
		_, _ = io.WriteString(channel.Stderr(), refusal)
		guest.endSession(1)
		return
	}
	defer s.programs.Done()
	conn.finishLogin()
	s.runGuest(guest, setup.window, requests)
	guest.endSession(0)
}

// closeOnExtendedData cuts off a client that sends on the channel's standard error. No terminal
// does, and the library would keep all of it in memory.
func closeOnExtendedData(channel gossh.Channel, conn *limitedConn) {
	if n, _ := channel.Stderr().Read(make([]byte, 1)); n > 0 {
		_ = conn.Close()
	}
}

// readSessionSetup answers requests until one starts the session, or the session closes.
func readSessionSetup(requests <-chan *gossh.Request) (setup sessionSetup, started bool) {
	for request := range requests {
		if request.Type == "shell" || request.Type == "exec" {
			var payload execPayload
			_ = gossh.Unmarshal(request.Payload, &payload) // A shell request has no payload.
			setup.hasCommand = payload.Command != ""
			_ = request.Reply(true, nil)
			return setup, true
		}
		_ = request.Reply(setup.apply(request), nil)
	}
	return setup, false
}

// apply records what a request asks for, and reports whether it is granted.
func (s *sessionSetup) apply(request *gossh.Request) bool {
	switch request.Type {
	case "pty-req":
		var payload ptyPayload
		if gossh.Unmarshal(request.Payload, &payload) != nil || len(payload.Term) > maxEnvValue {
			return false
		}
		s.hasTerminal = true
		s.term = payload.Term
		s.window = Size{Width: int(payload.Width), Height: int(payload.Height)}
		return true
	case "window-change":
		size, ok := parseWindowChange(request)
		if ok {
			s.window = size
		}
		return ok
	case "env":
		var payload envPayload
		if gossh.Unmarshal(request.Payload, &payload) != nil {
			return false
		}
		if slices.Contains(allowedEnv, payload.Name) && len(payload.Value) <= maxEnvValue {
			prefix := payload.Name + "="
			s.env = slices.DeleteFunc(s.env, func(pair string) bool { return strings.HasPrefix(pair, prefix) })
			s.env = append(s.env, prefix+payload.Value)
		}
		return true
	default:
		return false
	}
}

// parseWindowChange returns the size in a request, and false if it is no valid window change.
func parseWindowChange(request *gossh.Request) (Size, bool) {
	var payload windowPayload
	if request.Type != "window-change" || gossh.Unmarshal(request.Payload, &payload) != nil {
		return Size{}, false
	}
	return Size{Width: int(payload.Width), Height: int(payload.Height)}, true
}

// refusal returns a line that says why the session cannot have a program, or "" if it can.
func (s *sessionSetup) refusal() string {
	lineEnd := "\n"
	if s.hasTerminal {
		lineEnd = newline
	}
	switch {
	case s.hasCommand:
		return commandMessage + lineEnd
	case !s.hasTerminal || s.term == "dumb":
		return noTerminalMessage + lineEnd
	default:
		return ""
	}
}

// runGuest runs the program on a session's terminal, and prints its last message.
func (s *Server) runGuest(guest *Guest, wanted Size, requests <-chan *gossh.Request) {
	ctx, cancel := context.WithCancelCause(s.ctx)
	defer cancel(nil)
	window := s.windows.open()
	defer window.close()
	guest.Size = window.resize(wanted)
	guest.markActive()
	go guest.keepAlive(ctx, cancel)
	go guest.receiveInput()
	go func() {
		forwardResizes(requests, window, guest.Resizes)
		cancel(nil) // The session has closed.
	}()

	log := s.config.Log.With("from", guest.conn.RemoteAddr().String(), "key", guest.Key)
	began := time.Now()
	log.Info("connected")
	exitMessage := panicMessage
	defer func() {
		if panicValue := recover(); panicValue != nil {
			log.Error("panic", "cause", fmt.Sprint(panicValue), "stack", string(debug.Stack()))
		}
		if exitMessage != "" {
			_ = guest.send(replaceLineFeeds([]byte(exitMessage+"\n"), newline))
		}
		log.Info("left", "after", time.Since(began).Round(time.Second))
	}()
	exitMessage = s.config.Play(ctx, guest)
}

// endSession sends the exit status. A client then closes the connection; one that does not, or
// that has stopped reading, is cut off.
func (g *Guest) endSession(status uint32) {
	g.conn.closeAfter(g.limits.Silence)
	_, _ = g.channel.SendRequest("exit-status", false, gossh.Marshal(exitStatusPayload{Status: status}))
	_ = g.channel.Close()
}
