package sshd

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	uv "github.com/charmbracelet/ultraviolet"
	"github.com/charmbracelet/x/vt"
	gossh "golang.org/x/crypto/ssh"

	"arcade/ui/internal/testkit"
)

// newSession opens a session that has not started. Its connection is cut if the test hangs.
func newSession(t *testing.T, login testkit.Login) (*gossh.Client, *gossh.Session) {
	t.Helper()
	client, err := login.Dial()
	if err != nil {
		t.Fatal(err)
	}
	watchdog := time.AfterFunc(patience, func() { _ = client.Close() })
	t.Cleanup(func() {
		watchdog.Stop()
		_ = client.Close()
	})
	session, err := client.NewSession()
	if err != nil {
		t.Fatal(err)
	}
	return client, session
}

// changeWindowOften sends more window changes than the library can hold unread, ending at 100×30.
func changeWindowOften(session *gossh.Session) {
	for width := 51; width <= 100; width++ {
		_ = session.WindowChange(30, width)
	}
}

func TestWindowChangesBeforeTheShellAreKept(t *testing.T) {
	login, _ := startServer(t, func(*Limits) {})
	_, session := newSession(t, login)
	out, _ := session.StdoutPipe()
	_ = session.RequestPty("xterm", 24, 80, nil)
	changeWindowOften(session)
	if err := session.Shell(); err != nil {
		t.Fatal(err)
	}
	readUntil(t, out, "{100 30}")
}

func TestARefusedSessionStillAnswersAfterWindowChanges(t *testing.T) {
	login, _ := startServer(t, func(*Limits) {})
	for term, command := range map[string]string{"xterm": "ls", "dumb": ""} {
		client, session := newSession(t, login)
		_ = session.RequestPty(term, 24, 80, nil)
		changeWindowOften(session)
		if err := session.Start(command); err != nil {
			t.Fatal(err)
		}
		changeWindowOften(session)
		if exitErr, ok := errors.AsType[*gossh.ExitError](session.Wait()); !ok || exitErr.ExitStatus() != 1 {
			t.Errorf("%s: the session ended with %v", term, exitErr)
		}
		if _, _, err := client.SendRequest("ping", true, nil); err != nil {
			t.Errorf("%s: %v", term, err)
		}
	}
}

func TestAClientThatSendsOnStandardErrorIsCutOff(t *testing.T) {
	login, _ := startServer(t, func(*Limits) {})
	client, err := login.Dial()
	if err != nil {
		t.Fatal(err)
	}
	channel, _, err := client.OpenChannel("session", nil)
	if err != nil {
		t.Fatal(err)
	}
	watchdog := time.AfterFunc(patience, func() { _ = client.Close() })
	_, _ = channel.Stderr().Write([]byte("x"))
	_ = client.Wait()
	if !watchdog.Stop() {
		t.Error("the connection stayed open")
	}
}

func TestCellsAreGivenBackOnLeaving(t *testing.T) {
	_, login := serve(t, func(config *Config) {
		config.Limits.ExtraCells = Size{100, 30}.extraCells()
		config.Play = func(_ context.Context, g *Guest) string { return fmt.Sprint(g.Size) }
	})
	for range 2 {
		_, session := newSession(t, login)
		_ = session.RequestPty("xterm", 60, 200, nil)
		if output, err := session.Output(""); string(output) != "{100 30}\r\n" {
			t.Errorf("got %q, %v", output, err)
		}
	}
}

func TestAKeyAfterAHugePasteArrivesThoughTheProgramWasNotReading(t *testing.T) {
	mayRead := make(chan struct{})
	_, login := serve(t, func(config *Config) {
		config.Play = func(ctx context.Context, g *Guest) string {
			select {
			case <-mayRead:
			case <-ctx.Done():
			}
			input, _ := io.ReadAll(g)
			return string(input)
		}
	})
	_, session := newSession(t, login)
	var output bytes.Buffer
	session.Stdout = &output
	in, _ := session.StdinPipe()
	if err := errors.Join(session.RequestPty("xterm", 24, 80, nil), session.Shell()); err != nil {
		t.Fatal(err)
	}
	// This is more than the channel's window, so the write ends only if the server reads on.
	_, _ = io.WriteString(in, "a"+bracketed(strings.Repeat("p", 2<<20))+"b")
	_ = in.Close()
	close(mayRead)
	if err := session.Wait(); err != nil || output.String() != "ab\r\n" {
		t.Errorf("the program read %.80q: %v", output.String(), err)
	}
}

func TestBulkInputIsCheapAndSmallPacketsAreNot(t *testing.T) {
	const framing = 36 // What a packet adds to its input, in bytes.
	timeToRead := func(packets, inputEach int) (took time.Duration) {
		synctest.Test(t, func(t *testing.T) {
			traffic := newTrafficLimiter(DefaultLimits.TrafficRate)
			began := time.Now()
			for range packets {
				traffic.wait(t.Context())
				traffic.chargeRead(framing + inputEach)
				traffic.discountInput(inputEach)
			}
			took = time.Since(began)
		})
		return took
	}
	if took := timeToRead(1000, 1000); took > time.Second {
		t.Errorf("a megabyte took %v", took)
	}
	if took := timeToRead(10_000, 1); took < 10*time.Second {
		t.Errorf("10,000 small packets took only %v", took)
	}
}

// The documentation of rate.Limiter does not say what a negative reservation does.
func TestADiscountRepaysDebtAndNeverPassesTheBurst(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		traffic := newTrafficLimiter(1000)
		traffic.charge(-trafficBurst)
		traffic.charge(trafficBurst)
		if wait := traffic.charge(2000); wait != 2*time.Second {
			t.Errorf("a debt of two seconds takes %v", wait)
		}
		if wait := traffic.charge(-1000); wait != time.Second {
			t.Errorf("half of it takes %v", wait)
		}
	})
}

func TestCostlyKeyExchangesAreNotOffered(t *testing.T) {
	_, login := serve(t, func(*Config) {})
	_, err := gossh.Dial("tcp", login.Address, &gossh.ClientConfig{
		Config:          gossh.Config{KeyExchanges: []string{gossh.KeyExchangeDH14SHA256, gossh.KeyExchangeECDHP521}},
		HostKeyCallback: gossh.InsecureIgnoreHostKey(),
	})
	if _, ok := errors.AsType[*gossh.AlgorithmNegotiationError](err); !ok {
		t.Errorf("the handshake gave %v", err)
	}
}

func TestScreensAreWholeWhateverTheHostRuns(t *testing.T) {
	const staircase = "\n   a\n    b\n     c"
	for _, goos := range []string{"linux", "windows"} {
		var output bytes.Buffer
		renderer := uv.NewTerminalRenderer(&output, []string{"TERM=xterm-256color"})
		renderer.SetFullscreen(true)
		renderer.SetMapNewline(goos != "windows") // As Bubble Tea sets it for a guest.
		screen := uv.NewScreenBuffer(20, 5)
		uv.NewStyledString(staircase).Draw(screen, screen.Bounds())
		renderer.Render(screen.RenderBuffer)
		if err := renderer.Flush(); err != nil {
			t.Fatal(err)
		}
		terminal := vt.NewEmulator(20, 5)
		_, _ = terminal.Write(replaceLineFeeds(output.Bytes(), lineFeedFor(goos)))
		if got := strings.TrimRight(terminal.String(), " \n"); got != staircase {
			t.Errorf("%s: %q drew %q", goos, output.String(), got)
		}
	}
}
