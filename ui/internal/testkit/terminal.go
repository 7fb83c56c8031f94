//go:build unix

package testkit

import (
	"io"
	"os"
	"os/exec"
	"sync"
	"syscall"
	"testing"
	"time"

	"github.com/charmbracelet/x/ansi"
	"github.com/charmbracelet/x/term"
	"github.com/charmbracelet/x/vt"
	"github.com/creack/pty"
)

// Terminal is a pseudo-terminal with a program running on it.
type Terminal struct {
	tb testing.TB
	// conn is the pseudo-terminal, or a connection. For that, cmd and pty are nil.
	conn io.ReadWriteCloser
	cmd  *exec.Cmd
	pty  *os.File
	// changed holds a token if there has been output since it was last read.
	changed chan struct{}
	// ended is closed once the program has exited and all its output is in.
	ended chan struct{}

	// writeMu keeps keys and the emulator's replies apart.
	writeMu sync.Mutex

	mu       sync.Mutex
	emulator *vt.Emulator
	output   []byte
	// lastOutput is when the latest output arrived, before it was parsed.
	started, lastOutput time.Time
	modes               map[ansi.Mode]bool
}

// Start runs a program, and kills it at the end of the test if it still runs.
func Start(tb testing.TB, options Options) *Terminal {
	tb.Helper()
	if err := dependOnSources(); err != nil {
		tb.Fatal(err)
	}
	width, height := options.size()
	t := newTerminal(tb, width, height)
	t.cmd, t.started = options.command(tb.TempDir()), time.Now()
	var err error
	if t.pty, err = pty.StartWithSize(t.cmd, winsize(width, height)); err != nil {
		tb.Fatalf("starting %s: %v", options.Binary, err)
	}
	t.attach(t.pty, options.Silent)
	return t
}

func newTerminal(tb testing.TB, width, height int) *Terminal {
	tb.Helper()
	t := &Terminal{tb: tb, changed: make(chan struct{}, 1), ended: make(chan struct{}), emulator: vt.NewEmulator(width, height), modes: map[ansi.Mode]bool{}}
	t.emulator.SetCallbacks(vt.Callbacks{
		EnableMode:  func(mode ansi.Mode) { t.modes[mode] = true },
		DisableMode: func(mode ansi.Mode) { t.modes[mode] = false },
	})
	return t
}

func (t *Terminal) attach(line io.ReadWriteCloser, silent bool) {
	t.conn = line
	go t.forwardReplies(silent)
	go t.readOutput()
	t.tb.Cleanup(t.close)
}

// Resize changes the size of the window, which sends the program SIGWINCH.
func (t *Terminal) Resize(width, height int) {
	t.tb.Helper()
	// The emulator goes first, to be ready for the repaint.
	t.mu.Lock()
	t.emulator.Resize(width, height)
	t.mu.Unlock()
	if err := pty.Setsize(t.pty, winsize(width, height)); err != nil {
		t.tb.Fatalf("resizing: %v", err)
	}
}

// Signal sends the program a signal.
func (t *Terminal) Signal(signal os.Signal) {
	t.tb.Helper()
	if err := t.cmd.Process.Signal(signal); err != nil {
		t.tb.Fatalf("sending %v: %v", signal, err)
	}
}

// Pid returns the program's process id.
func (t *Terminal) Pid() int { return t.cmd.Process.Pid }

// Cooked reports whether the terminal echoes, edits lines, raises signals and
// translates newlines, as a shell expects to find it.
func (t *Terminal) Cooked() bool {
	t.tb.Helper()
	state, err := term.GetState(t.pty.Fd())
	if err != nil {
		t.tb.Fatalf("reading the terminal's mode: %v", err)
	}
	const cooked = syscall.ECHO | syscall.ICANON | syscall.ISIG
	return state.Lflag&cooked == cooked && state.Oflag&syscall.OPOST != 0
}

func (t *Terminal) readOutput() {
	defer close(t.ended)
	chunk := make([]byte, 64<<10)
	for {
		n, err := t.conn.Read(chunk)
		t.recordOutput(chunk[:n])
		if err != nil {
			break // EOF or, on Linux, EIO: the program's end is closed.
		}
	}
	if t.cmd != nil {
		_ = t.cmd.Wait() // Terminal.Wait reports how it ended.
	}
}

func (t *Terminal) recordOutput(output []byte) {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.output, t.lastOutput = append(t.output, output...), time.Now()
	_, _ = t.emulator.Write(output) // It fails only when closed, which it never is.
	select {
	case t.changed <- struct{}{}:
	default:
	}
}

// forwardReplies never stops reading, because the emulator stalls on a reply
// that nobody takes.
func (t *Terminal) forwardReplies(silent bool) {
	if !silent {
		_, _ = io.Copy(writerFunc(t.write), t.emulator)
	}
	_, _ = io.Copy(io.Discard, t.emulator)
}

func (t *Terminal) close() {
	select {
	case <-t.ended:
	default:
		if t.cmd == nil {
			t.HangUp()
			break
		}
		// The whole group, since a child that ignores SIGHUP would keep the terminal open.
		_ = syscall.Kill(-t.Pid(), syscall.SIGKILL)
		t.Wait()
	}
	// Emulator.Close would race with the Read in forwardReplies; its pipe does not.
	if replies, ok := t.emulator.InputPipe().(io.Closer); ok {
		_ = replies.Close()
	}
	_ = t.conn.Close()
}

func (t *Terminal) write(p []byte) (int, error) {
	t.writeMu.Lock()
	defer t.writeMu.Unlock()
	return t.conn.Write(p)
}

type writerFunc func([]byte) (int, error)

func (w writerFunc) Write(p []byte) (int, error) { return w(p) }

func winsize(width, height int) *pty.Winsize {
	return &pty.Winsize{Cols: uint16(width), Rows: uint16(height)}
}
