//go:build unix

package testkit

import "testing"

// Connect is like [Start], for a program on an SSH server. The terminal has no local process
// or pseudo-terminal, so Wait, Signal, Pid, Resize and Cooked must not be called on it.
func Connect(tb testing.TB, login Login) *Terminal {
	tb.Helper()
	shell, err := login.Open()
	if err != nil {
		tb.Fatalf("connecting: %v", err)
	}
	t := newTerminal(tb, defaultWidth, defaultHeight)
	t.attach(shell, false)
	return t
}

// HangUp closes the terminal's connection, and waits for its output to end.
func (t *Terminal) HangUp() {
	_ = t.conn.Close()
	<-t.ended
}
