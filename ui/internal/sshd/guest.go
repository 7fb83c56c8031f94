package sshd

import (
	"bytes"
	"runtime"
	"sync/atomic"
	"time"

	gossh "golang.org/x/crypto/ssh"
)

// The two things that a line feed in a program's output can mean.
const (
	newline  = "\r\n"  // Go to the start of the next line.
	lineDown = "\x1bD" // Go down a line, in the same column.
)

// Guest is the terminal of someone who has logged in.
type Guest struct {
	Login
	// Env holds only the variables that say how to draw. The rest of a client's environment is not trusted.
	Env []string
	// Size is the size at which to draw at first. It may be less than the guest's window.
	Size Size
	// Resizes receives the latest size at which to draw, whenever that changes.
	Resizes chan Size

	// These are the guest's connection at each of its three levels.
	conn    *limitedConn
	sshConn *gossh.ServerConn
	channel gossh.Channel

	limits Limits
	input  *inputFilter
	// lag is the round-trip time of the latest keep-alive, and lagWanted has the next one sent early.
	lag       atomic.Int64
	lagWanted chan struct{}
	// lastActive is when something was last typed or drawn, in Unix nanoseconds.
	lastActive atomic.Int64
}

// Read returns what the guest has typed or pasted, less whatever was over the limits. It is
// meant for Bubble Tea: the Escape key arrives as ESC [27u, whichever way the terminal sent it.
func (g *Guest) Read(p []byte) (int, error) { return g.input.Read(p) }

// receiveInput reads from the channel until it ends, whether or not the program is reading.
func (g *Guest) receiveInput() {
	defer g.input.close()
	chunk := make([]byte, 1<<10)
	for {
		n, err := g.channel.Read(chunk)
		if err != nil {
			return
		}
		g.markActive()
		g.conn.traffic.discountInput(n)
		g.input.add(chunk[:n])
	}
}

// Write sends Bubble Tea's output to the terminal.
func (g *Guest) Write(p []byte) (int, error) {
	if err := g.send(replaceLineFeeds(p, lineFeedFor(runtime.GOOS))); err != nil {
		return 0, err
	}
	return len(p), nil
}

// send writes to the channel. It closes the connection of a guest who has stopped reading.
func (g *Guest) send(output []byte) error {
	g.markActive()
	stuck := g.closeAfterSilence()
	defer stuck.Stop()
	_, err := g.channel.Write(output)
	return err
}

// lineFeedFor returns what Bubble Tea means by a line feed on an operating system. When its input
// is no terminal, it expects a carriage return to be added, except on Windows.
func lineFeedFor(goos string) string {
	if goos == "windows" {
		return lineDown
	}
	return newline
}

func replaceLineFeeds(output []byte, replacement string) []byte {
	return bytes.ReplaceAll(output, []byte("\n"), []byte(replacement))
}

// closeAfterSilence closes the connection, unless the timer is stopped within [Limits.Silence].
func (g *Guest) closeAfterSilence() *time.Timer {
	return time.AfterFunc(g.limits.Silence, func() { _ = g.conn.Close() })
}

func (g *Guest) markActive() { g.lastActive.Store(time.Now().UnixNano()) }

func (g *Guest) isIdle() bool { return time.Since(time.Unix(0, g.lastActive.Load())) > g.limits.Idle }
