//go:build unix

package testkit

import (
	"io"
	"os"
	"os/exec"
	"strings"
	"sync"
	"syscall"
	"testing"
	"time"

	"github.com/charmbracelet/x/ansi"
	"github.com/charmbracelet/x/term"
	"github.com/charmbracelet/x/vt"
	"github.com/creack/pty"
)

// Terminal is an emulated terminal with a program running on it, either on a local
// pseudo-terminal or over SSH.
type Terminal struct {
	tb testing.TB
	// conn is the pseudo-terminal or the SSH session. Over SSH, cmd and pty are nil.
	conn io.ReadWriteCloser
	cmd  *exec.Cmd
	pty  *os.File
	// changed holds a token if there has been output since the last token was taken.
	changed chan struct{}
	// ended is closed once the program has exited and all its output is in.
	ended chan struct{}

	answers map[string]string

	// started is when the program was launched.
	started time.Time

	// writeMu stops typed keys and the emulator's replies from interleaving on conn.
	writeMu sync.Mutex

	// mu guards the fields below.
	mu       sync.Mutex
	emulator *vt.Emulator
	output   []byte
	// lastOutput is when the latest output arrived, before it was parsed.
	lastOutput time.Time
	modes      map[ansi.Mode]bool
}

// Start runs a program, and kills it at the end of the test if it still runs.
func Start(tb testing.TB, options Options) *Terminal {
	tb.Helper()
	if err := dependOnSources(); err != nil {
		tb.Fatal(err)
	}
	width, height := options.size()
	t := newTerminal(tb, width, height)
	t.cmd = options.command(tb.TempDir())
	t.started = time.Now()
	var err error
	if t.pty, err = pty.StartWithSize(t.cmd, winsize(width, height)); err != nil {
		tb.Fatalf("starting %s: %v", options.Binary, err)
	}
	t.answers = options.Answers
	t.attach(t.pty, options.Silent || options.Answers != nil)
	return t
}

func newTerminal(tb testing.TB, width, height int) *Terminal {
	tb.Helper()
	t := &Terminal{
		tb:       tb,
		changed:  make(chan struct{}, 1),
		ended:    make(chan struct{}),
		emulator: vt.NewEmulator(width, height),
		modes:    map[ansi.Mode]bool{},
	}
	t.emulator.SetCallbacks(vt.Callbacks{
		EnableMode:  func(mode ansi.Mode) { t.modes[mode] = true },
		DisableMode: func(mode ansi.Mode) { t.modes[mode] = false },
	})
	return t
}

// attach connects the emulator to a program until the end of the test.
func (t *Terminal) attach(conn io.ReadWriteCloser, silent bool) {
	t.conn = conn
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
		t.answer(chunk[:n])
		t.recordOutput(chunk[:n])
		if err != nil {
			break // EOF or, on Linux, EIO: the program's end is closed.
		}
	}
	if t.cmd != nil {
		_ = t.cmd.Wait() // Terminal.Wait reports how it ended.
	}
}

// answer replies to the queries of [Options.Answers] in some output, in the order that they were asked.
func (t *Terminal) answer(output []byte) {
	for sequence := range strings.SplitSeq(string(output), "\x1b") {
		for query, reply := range t.answers {
			if strings.HasPrefix(sequence, query[1:]) {
				_, _ = t.write([]byte(reply)) // It fails only if the program has ended.
			}
		}
	}
}

// recordOutput stores the program's output, feeds it to the emulator, and wakes WaitUntil.
func (t *Terminal) recordOutput(output []byte) {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.output = append(t.output, output...)
	t.lastOutput = time.Now()
	_, _ = t.emulator.Write(output) // This fails only if the emulator is closed, which it never is.
	select {
	case t.changed <- struct{}{}:
	default:
	}
}

// forwardReplies sends the program the emulator's replies to its queries. If the terminal
// is silent or a write fails, it discards the replies but goes on reading, because the
// emulator stalls on a reply that nobody takes.
func (t *Terminal) forwardReplies(silent bool) {
	if !silent {
		_, _ = io.Copy(writerFunc(t.write), t.emulator)
	}
	_, _ = io.Copy(io.Discard, t.emulator)
}

// close ends the program if it is still running, and releases the terminal.
func (t *Terminal) close() {
	select {
	case <-t.ended:
	default:
		if t.cmd == nil {
			t.HangUp()
			break
		}
		// Kill the whole process group, since a child that ignores SIGHUP would keep the terminal open.
		_ = syscall.Kill(-t.Pid(), syscall.SIGKILL)
		t.Wait()
	}
	// Emulator.Close would race with the Read in forwardReplies. Closing its pipe does not.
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

// writerFunc makes an io.Writer of a function.
type writerFunc func([]byte) (int, error)

func (w writerFunc) Write(p []byte) (int, error) { return w(p) }

func winsize(width, height int) *pty.Winsize {
	return &pty.Winsize{Cols: uint16(width), Rows: uint16(height)}
}
