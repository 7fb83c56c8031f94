//go:build unix

package sshd

import (
	"context"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"net"
	"net/netip"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	gossh "golang.org/x/crypto/ssh"

	"arcade/ui/internal/testkit"
)

// start serves a program that tells its window, and then does what its user name says.
func start(t *testing.T, change func(*Limits)) (login testkit.Login, ended chan string) {
	t.Helper()
	listener, address, err := Address{Host: "127.0.0.1"}.Listen(0)
	if err != nil {
		t.Fatal(err)
	}
	key, err := LoadHostKey(t.TempDir())
	if err != nil {
		t.Fatal(err)
	}
	limits, ended := DefaultLimits, make(chan string, 10)
	change(&limits)
	s, err := Serve(listener, Config{
		HostKey: key, Limits: limits, Log: slog.New(slog.DiscardHandler),
		Knows: func(user string) bool { return user != "stranger" }, Keyless: func(string) bool { return true },
		Play: func(ctx context.Context, g *Guest) string {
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
		},
	})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { s.Close(io.EOF)() })
	return testkit.Login{Address: address.String(), User: "guest"}, ended
}

func open(t *testing.T, login testkit.Login, user string) *testkit.Shell {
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
	login, _ := start(t, func(*Limits) {})
	for name, c := range map[string]struct {
		try  func(*gossh.Session) ([]byte, error)
		want string
	}{
		"a command":   {func(s *gossh.Session) ([]byte, error) { return s.CombinedOutput("ls") }, "runs no commands"},
		"no terminal": {func(s *gossh.Session) ([]byte, error) { return s.CombinedOutput("") }, "needs a terminal"},
		"sftp":        {func(s *gossh.Session) ([]byte, error) { return nil, s.RequestSubsystem("sftp") }, ""},
	} {
		client, err := login.Dial()
		if err != nil {
			t.Fatal(err)
		}
		session, _ := client.NewSession()
		if said, err := c.try(session); err == nil || !strings.Contains(string(said), c.want) || strings.Count(string(said), "\n") > 1 {
			t.Errorf("%s: %q, %v", name, said, err)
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

func TestWindowIsClampedAndTheEnvironmentIsNotBelieved(t *testing.T) {
	login, _ := start(t, func(*Limits) {})
	client, err := login.Dial()
	if err != nil {
		t.Fatal(err)
	}
	defer client.Close() //nolint:errcheck // The test is over.
	session, _ := client.NewSession()
	out, _ := session.StdoutPipe()
	if err := errors.Join(session.Setenv("TEA_TRACE", "trace"), session.Setenv("NO_COLOR", "1"), session.RequestPty("xterm", 2000, 2000, nil), session.Shell()); err != nil {
		t.Fatal(err)
	}
	readUntil(t, out, "{250 70} [NO_COLOR=1 TERM=xterm]")
	_ = session.WindowChange(30, 9000)
	readUntil(t, out, "{250 30}")
}

func TestAGuestWhoPanicsOrStopsReadingAffectsNobodyElse(t *testing.T) {
	login, ended := start(t, func(l *Limits) { l.Silence = 2 * time.Second })
	bystander, faulty := open(t, login, "guest"), open(t, login, "faulty")
	open(t, login, "chatty")
	readUntil(t, faulty, "{80 24}")
	_ = faulty.Session.WindowChange(30, 90)
	readUntil(t, faulty, "Something went wrong")
	if gone := []string{<-ended, <-ended}; !slices.Contains(gone, "faulty") || !slices.Contains(gone, "chatty") {
		t.Fatalf("%v have gone", gone)
	}
	_ = bystander.Session.WindowChange(30, 90)
	readUntil(t, bystander, "{90 30}")
}

func TestIdleGuestsAndSlowLoginsAreSeenOut(t *testing.T) {
	login, _ := start(t, func(l *Limits) { l.Idle, l.Silence = time.Millisecond, time.Second })
	readUntil(t, open(t, login, "guest"), "nothing has happened")

	login, _ = start(t, func(l *Limits) { l.Login = time.Millisecond })
	conn, err := net.Dial("tcp", login.Address)
	if err != nil {
		t.Fatal(err)
	}
	if _, err := io.Copy(io.Discard, conn); errors.Join(err, conn.Close()) != nil {
		t.Error(err)
	}
}

// from is a connection that seems to come from an address.
type from struct {
	net.Conn
	address string
}

func (f from) RemoteAddr() net.Addr {
	return net.TCPAddrFromAddrPort(netip.MustParseAddrPort(f.address))
}

func pretend(address string) (server, client net.Conn) {
	server, client = net.Pipe()
	return from{server, address}, client
}

func TestDoorCountsConnectionsForEachAddressAndInAll(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		limits := DefaultLimits
		limits.Connections, limits.FromAnAddress = 5, 2
		d := &connLimiter{limits: limits, addresses: map[netip.Prefix]*addressState{}}
		var in []*limitedConn
		for i, address := range []string{"192.0.2.1:1", "192.0.2.1:2", "192.0.2.1:3", "[2001:db8::1]:1", "[2001:db8::2]:1", "[2001:db8::3]:1", "192.0.2.9:1", "192.0.2.8:1"} {
			conn, _ := pretend(address)
			v := d.add(conn)
			if refused := i == 2 || i == 5 || i == 7; (v == nil) != refused {
				t.Fatalf("%s was refused: %t", address, v == nil)
			}
			if v != nil {
				in = append(in, v)
			}
		}
		time.Sleep(limits.Login + time.Second)
		d.mu.Lock()
		if d.total != 0 {
			t.Errorf("%d of %d never logged in, and are still counted", d.total, len(in))
		}
		d.mu.Unlock()
	})
}

func TestGuessingIsSlowedForItsAddressAndInputForEachGuest(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		d := &connLimiter{limits: DefaultLimits, addresses: map[netip.Prefix]*addressState{}}
		enter := func(address string) (*limitedConn, net.Conn) {
			conn, client := pretend(address)
			v := d.add(conn)
			t.Cleanup(func() { _ = v.Close() })
			return v, client
		}
		seated, typing := enter("192.0.2.1:1")
		seated.finishLogin()
		began := time.Now()
		for range d.limits.FreeGuesses + 20 {
			guess, _ := enter("192.0.2.1:2")
			guess.pauseIfGuessing()
			guess.recordWrongLogin()
		}
		other, _ := enter("192.0.2.2:1")
		other.pauseIfGuessing()
		if time.Since(began) != 20*d.limits.GuessPause {
			t.Errorf("the guesses took %v", time.Since(began))
		}

		began = time.Now()
		flood := make([]byte, seated.input.Burst()+10*d.limits.InputRate)
		go func() { _, _ = typing.Write(flood) }()
		if _, err := io.ReadFull(seated, make([]byte, len(flood))); err != nil || time.Since(began).Round(time.Second) != 10*time.Second {
			t.Errorf("the flood took %v: %v", time.Since(began), err)
		}
	})
}

func TestAddressesAsPeopleTypeThem(t *testing.T) {
	for text, want := range map[string]string{"2222": ":2222", ":2222": ":2222", " localhost ": "localhost:23234", "::1": "[::1]:23234", "[::1]:22": "[::1]:22"} {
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
