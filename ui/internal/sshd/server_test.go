package sshd

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"net"
	"net/netip"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	gossh "golang.org/x/crypto/ssh"
	"golang.org/x/sync/semaphore"

	"arcade/ui/internal/testkit"
)

// patience is how long a test waits for something that should happen at once.
const patience = 20 * time.Second

// serve starts a server on loopback that lets anyone in without a key, once change has altered
// its configuration. It returns the server and a login for it.
func serve(t *testing.T, change func(*Config)) (*Server, testkit.Login) {
	t.Helper()
	listener, address, err := Address{Host: "127.0.0.1"}.Listen(0)
	if err != nil {
		t.Fatal(err)
	}
	key, err := LoadHostKey(t.TempDir())
	if err != nil {
		t.Fatal(err)
	}
	config := Config{
		HostKey: key,
		Limits:  DefaultLimits,
		Log:     slog.New(slog.DiscardHandler),
		Admit:   func(string) (bool, error) { return true, nil },
	}
	change(&config)
	server := Serve(listener, config)
	t.Cleanup(func() { server.Close(io.EOF)() })
	return server, testkit.Login{Address: address.String(), User: "guest"}
}

// startServer serves a program that prints its window's size and its environment, and then does what
// its user name says. The channel receives the user name of each program that ends.
func startServer(t *testing.T, change func(*Limits)) (login testkit.Login, ended chan string) {
	t.Helper()
	ended = make(chan string, 10)
	_, login = serve(t, func(config *Config) {
		change(&config.Limits)
		config.Play = func(ctx context.Context, g *Guest) string {
			defer func() { ended <- g.User }()
			fmt.Fprintln(g, g.Size, g.Env)
			for g.User == "chatty" && ctx.Err() == nil {
				_, _ = g.Write(make([]byte, 1<<16))
			}
			for {
				select {
				case size := <-g.Resizes:
					if g.User == "faulty" {
						panic("a fault")
					}
					fmt.Fprintln(g, size)
				case <-ctx.Done():
					return context.Cause(ctx).Error()
				}
			}
		}
	})
	return login, ended
}

func openShell(t *testing.T, login testkit.Login, user string) *testkit.Shell {
	t.Helper()
	login.User = user
	shell, err := login.Open()
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = shell.Close() })
	return shell
}

func readUntil(t *testing.T, r io.Reader, text string) {
	t.Helper()
	var got []byte
	for chunk := make([]byte, 256); !strings.Contains(string(got), text); {
		n, err := r.Read(chunk)
		if got = append(got, chunk[:n]...); err != nil {
			t.Fatalf("no %q in %q: %v", text, got, err)
		}
	}
}

func TestThereIsNoCommandTransferOrForwarding(t *testing.T) {
	login, _ := startServer(t, func(*Limits) {})
	for name, c := range map[string]struct {
		try  func(*gossh.Session) ([]byte, error)
		want string
	}{
		"a command": {
			try:  func(s *gossh.Session) ([]byte, error) { return s.CombinedOutput("ls") },
			want: "runs no commands",
		},
		"no terminal": {
			try:  func(s *gossh.Session) ([]byte, error) { return s.CombinedOutput("") },
			want: "needs a terminal",
		},
		"sftp": {
			try: func(s *gossh.Session) ([]byte, error) { return nil, s.RequestSubsystem("sftp") },
		},
	} {
		client, err := login.Dial()
		if err != nil {
			t.Fatal(err)
		}
		session, _ := client.NewSession()
		output, err := c.try(session)
		if err == nil || !bytes.Contains(output, []byte(c.want)) || bytes.Count(output, []byte("\n")) > 1 {
			t.Errorf("%s: %q, %v", name, output, err)
		}
		_, second := client.NewSession()
		_, outward := client.Dial("tcp", login.Address)
		_, inward := client.Listen("tcp", "127.0.0.1:0")
		if second == nil || outward == nil || inward == nil {
			t.Errorf("a second session, and forwarding each way, gave %v, %v and %v", second, outward, inward)
		}
		_ = client.Close()
	}
}

func TestWindowIsClampedAndTheEnvironmentIsFiltered(t *testing.T) {
	login, _ := startServer(t, func(*Limits) {})
	client, err := login.Dial()
	if err != nil {
		t.Fatal(err)
	}
	defer client.Close() //nolint:errcheck // The test is over.
	session, _ := client.NewSession()
	out, _ := session.StdoutPipe()
	err = errors.Join(
		session.Setenv("TEA_TRACE", "trace"),
		session.Setenv("NO_COLOR", "1"),
		session.RequestPty("xterm", 2000, 2000, nil),
		session.Shell(),
	)
	if err != nil {
		t.Fatal(err)
	}
	readUntil(t, out, "{250 70} [NO_COLOR=1 TERM=xterm]")
	_ = session.WindowChange(30, 9000)
	readUntil(t, out, "{250 30}")
}

func TestAGuestWhoPanicsOrStopsReadingAffectsNobodyElse(t *testing.T) {
	login, ended := startServer(t, func(l *Limits) { l.Silence = 2 * time.Second })
	bystander := openShell(t, login, "guest")
	faulty := openShell(t, login, "faulty")
	openShell(t, login, "chatty")
	readUntil(t, faulty, "{80 24}")
	_ = faulty.Session.WindowChange(30, 90)
	readUntil(t, faulty, "Something went wrong")
	if gone := []string{<-ended, <-ended}; !slices.Contains(gone, "faulty") || !slices.Contains(gone, "chatty") {
		t.Fatalf("%v have gone", gone)
	}
	_ = bystander.Session.WindowChange(30, 90)
	readUntil(t, bystander, "{90 30}")
}

func TestIdleGuestsAndSlowLoginsAreDisconnected(t *testing.T) {
	login, _ := startServer(t, func(l *Limits) {
		l.Idle = time.Millisecond
		l.Silence = time.Second
	})
	readUntil(t, openShell(t, login, "guest"), "nothing has happened")

	login, _ = startServer(t, func(l *Limits) { l.Login = time.Millisecond })
	conn, err := net.Dial("tcp", login.Address)
	if err != nil {
		t.Fatal(err)
	}
	if _, err := io.Copy(io.Discard, conn); errors.Join(err, conn.Close()) != nil {
		t.Error(err)
	}
}

// fakeAddrConn is a connection that seems to come from an address.
type fakeAddrConn struct {
	net.Conn
	address string
}

func (f fakeAddrConn) RemoteAddr() net.Addr {
	return net.TCPAddrFromAddrPort(netip.MustParseAddrPort(f.address))
}

func pipeFrom(address string) (server, client net.Conn) {
	server, client = net.Pipe()
	return fakeAddrConn{Conn: server, address: address}, client
}

func TestLimiterCountsConnectionsForEachAddressAndInAll(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		limits := DefaultLimits
		limits.Connections = 5
		limits.FromAnAddress = 2
		limiter := newConnLimiter(limits)
		var in []*limitedConn
		addresses := []string{
			"192.0.2.1:1", "192.0.2.1:2", "192.0.2.1:3",
			"[2001:db8::1]:1", "[2001:db8::2]:1", "[2001:db8::3]:1",
			"192.0.2.9:1", "192.0.2.8:1",
		}
		for i, address := range addresses {
			conn, _ := pipeFrom(address)
			limited, refusal := limiter.add(conn)
			want := map[int]string{2: addressFullMessage, 5: addressFullMessage, 7: serverFullMessage}[i]
			if refusal != want || (limited == nil) != (want != "") {
				t.Fatalf("%s was told %q", address, refusal)
			}
			if limited != nil {
				in = append(in, limited)
			}
		}
		time.Sleep(limits.Login + time.Second)
		limiter.mu.Lock()
		if limiter.total != 0 {
			t.Errorf("%d of %d never logged in, and are still counted", limiter.total, len(in))
		}
		limiter.mu.Unlock()
	})
}

func TestThereIsTimeToCheckTheFingerprint(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		server, _ := pipeFrom("192.0.2.1:1")
		began := time.Now()
		conn, _ := newConnLimiter(DefaultLimits).add(server)
		<-conn.ctx.Done()
		if allowed := time.Since(began); allowed != 2*time.Minute {
			t.Errorf("logging in may take %v", allowed)
		}
	})
}

func TestGuessingIsSlowedForItsAddressAndTrafficForEachGuest(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		limiter := newConnLimiter(DefaultLimits)
		connect := func(address string) (*limitedConn, net.Conn) {
			conn, client := pipeFrom(address)
			limited, _ := limiter.add(conn)
			t.Cleanup(func() { _ = limited.Close() })
			return limited, client
		}
		loggedIn, typing := connect("192.0.2.1:1")
		loggedIn.finishLogin()
		began := time.Now()
		for range limiter.limits.FreeGuesses + 20 {
			guess, _ := connect("192.0.2.1:2")
			guess.pauseIfGuessing()
			guess.recordWrongLogin()
		}
		other, _ := connect("192.0.2.2:1")
		other.pauseIfGuessing()
		if time.Since(began) != 20*limiter.limits.GuessPause {
			t.Errorf("the guesses took %v", time.Since(began))
		}

		began = time.Now()
		flood := make([]byte, trafficBurst+10*limiter.limits.TrafficRate)
		go func() { _, _ = typing.Write(flood) }()
		_, err := io.ReadFull(loggedIn, make([]byte, len(flood)))
		if err != nil || time.Since(began).Round(time.Second) != 10*time.Second {
			t.Errorf("the flood took %v: %v", time.Since(began), err)
		}
	})
}

func TestAFullServerSaysSo(t *testing.T) {
	login, _ := startServer(t, func(l *Limits) { l.Connections = 1 })
	openShell(t, login, "guest")
	if _, err := login.Dial(); err == nil || !strings.Contains(err.Error(), serverFullMessage) {
		t.Errorf("the second guest got %v", err)
	}
}

func TestOnlyAFewRejectedClientsAreWaitedForAndNotForLong(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		waits := semaphore.NewWeighted(maxRejectWaits)
		var waiting atomic.Int32
		for range 3 * maxRejectWaits {
			server, client := net.Pipe()
			waiting.Add(1)
			go io.Copy(io.Discard, client) //nolint:errcheck // The client reads, and never hangs up.
			go func() {
				reject(server, serverFullMessage, waits)
				_ = server.Close()
				waiting.Add(-1)
			}()
		}
		synctest.Wait()
		if waiting.Load() != maxRejectWaits {
			t.Errorf("%d are waited for", waiting.Load())
		}
		time.Sleep(maxRejectTime)
		synctest.Wait()
		if waiting.Load() != 0 {
			t.Errorf("%d are still waited for", waiting.Load())
		}
	})
}

func TestCloseEndsConnectionsThatAreLoggingIn(t *testing.T) {
	server, login := serve(t, func(*Config) {})
	conn, err := net.Dial("tcp", login.Address)
	if err != nil {
		t.Fatal(err)
	}
	readUntil(t, conn, "SSH-2.0-arcade")
	server.Close(io.EOF)()
	_ = conn.SetDeadline(time.Now().Add(patience))
	if _, err := io.Copy(io.Discard, conn); errors.Join(err, conn.Close()) != nil {
		t.Error(err)
	}
}

func TestAddressesAsPeopleTypeThem(t *testing.T) {
	for text, want := range map[string]string{
		"2222":        ":2222",
		":2222":       ":2222",
		" localhost ": "localhost:23234",
		"::1":         "[::1]:23234",
		"[::1]:22":    "[::1]:22",
	} {
		if got, err := ParseAddress(text); err != nil || got.String() != want {
			t.Errorf("%q is %v, %v", text, got, err)
		}
	}
}

func TestBusyPortGivesWayToTheNextFreeOne(t *testing.T) {
	busy, address, err := Address{Host: "127.0.0.1"}.Listen(0)
	if err != nil {
		t.Fatal(err)
	}
	next, moved, err := address.Listen(20)
	if err != nil || moved.Port <= address.Port || errors.Join(busy.Close(), next.Close()) != nil {
		t.Errorf("%v became %v: %v", address, moved, err)
	}
}
