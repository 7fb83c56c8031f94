//go:build unix

package testkit

import (
	"strconv"
	"strings"
	"syscall"
	"time"
)

// waitTimeout only ends a test that has already failed, so it can be long enough
// for the busiest machine.
const waitTimeout = 30 * time.Second

// WaitFor waits for text to appear and returns the screen that showed it.
func (t *Terminal) WaitFor(text string) string {
	t.tb.Helper()
	return t.WaitUntil(strconv.Quote(text), func(screen string) bool { return strings.Contains(screen, text) })
}

// WaitUntil waits for a screen that passes a check, and returns it. A frame can
// arrive in pieces, so the check should cover all that the test relies on. It
// may call the methods that read the terminal, such as Cell.
func (t *Terminal) WaitUntil(description string, check func(screen string) bool) string {
	t.tb.Helper()
	deadline := time.After(waitTimeout)
	ended := false
	for {
		screen := t.Screen()
		if check(screen) {
			return screen
		}
		if ended {
			how := "hung up"
			if t.cmd != nil {
				how = t.cmd.ProcessState.String()
			}
			t.tb.Fatalf("the program ended (%s) without %s:\n%s", how, description, screen)
		}
		select {
		case <-t.changed:
		case <-t.ended:
			ended = true // Check the final screen before failing.
		case <-deadline:
			t.tb.Fatalf("waited %v for %s:\n%s", waitTimeout, description, screen)
		}
	}
}

// Wait waits for the program to end and for all its output, and returns its exit
// code. As in a shell, death by a signal gives 128 plus the signal's number.
func (t *Terminal) Wait() int {
	t.tb.Helper()
	select {
	case <-t.ended:
	case <-time.After(waitTimeout):
		t.tb.Fatalf("waited %v for the program to end:\n%s", waitTimeout, t.Screen())
	}
	if status, ok := t.cmd.ProcessState.Sys().(syscall.WaitStatus); ok && status.Signaled() {
		return 128 + int(status.Signal())
	}
	return t.cmd.ProcessState.ExitCode()
}
