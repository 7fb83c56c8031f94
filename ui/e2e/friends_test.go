//go:build unix

package e2e_test

import (
	"io"
	"math/rand/v2"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/charmbracelet/x/vt"

	"arcade/ui/internal/testkit"
)

// invitationLine finds the port and the code. The alias is optional so that the Crowd benchmark can
// run against an earlier release.
var invitationLine = regexp.MustCompile(`ssh -p (\d+) (?:-oHostKeyAlias=\w+ (?:\\\s+)?)?([a-z-]+)@127\.0\.0\.1`)

// invitation waits until the Friends page shows an invitation that is not among others, and returns its login.
func invitation(term *testkit.Terminal, others ...testkit.Login) (login testkit.Login) {
	term.WaitUntil("an invitation", func(screen string) bool {
		line := invitationLine.FindStringSubmatch(screen)
		if line == nil || strings.Count(line[2], "-") != 4 || !strings.Contains(screen, "Its fingerprint is") {
			return false
		}
		login = testkit.Login{Address: "127.0.0.1:" + line[1], User: line[2]}
		return !slices.ContainsFunc(others, func(other testkit.Login) bool { return other.User == login.User })
	})
	return login
}

// hostAsAnn starts a game with a friend, and returns the invitations for the friend and for a watcher.
func hostAsAnn(t *testing.T, home string, args ...string) (ann *testkit.Terminal, friend, watcher testkit.Login) {
	t.Helper()
	ann = startIn(t, home, append(args, "--host", "--listen", "127.0.0.1:0")...)
	ann.WaitFor("What is your name?")
	ann.Send("Ann" + enter)
	friend = invitation(ann)
	ann.Send(testkit.Down)
	ann.WaitFor("d withdraw · ↑↓")
	watcher = invitation(ann, friend)
	ann.Send(enter)
	ann.WaitFor("t talk")
	return ann, friend, watcher
}

func joinAs(t *testing.T, login testkit.Login, name string) *testkit.Terminal {
	t.Helper()
	term := testkit.Connect(t, login)
	term.WaitFor("What is your name?")
	term.Send(name + enter)
	term.WaitUntil("the game", func(screen string) bool { return !strings.Contains(screen, "your name") })
	return term
}

// stackedCells are the cells of the fleet that stackedFleet places.
var stackedCells = strings.Fields("A1 B1 C1 D1 E1 A2 B2 C2 D2 A3 B3 C3 A4 B4 C4 A5 B5")

// stackedFleet holds the keys that place a fleet across the top five rows and start the battle.
const stackedFleet = "ppppp" + enter

// fire shoots at a cell, and waits until the target has seen the shot and the turn has passed.
func fire(shooter, target *testkit.Terminal, cell string) {
	shooter.WaitFor("Your shot")
	shooter.Send(cell + enter)
	target.WaitUntil("the shot at "+cell, func(screen string) bool {
		return regexp.MustCompile(`fires at ` + cell + `:|: ` + cell + `, \w+ sunk`).MatchString(screen)
	})
	shooter.WaitUntil("the turn to pass", func(screen string) bool { return !strings.Contains(screen, "Your turn") })
}

func TestBattleOutlivesDroppedLinesAndAKilledHost(t *testing.T) {
	t.Parallel()
	home := t.TempDir()
	rng := rand.New(rand.NewPCG(1, 1))
	ann, line, _ := hostAsAnn(t, home, "battleship", "--no-animation")
	bo := joinAs(t, line, "Bo")
	bo.Send(stackedFleet)
	ann.Send(stackedFleet)
	for i, cell := range stackedCells {
		fire(ann, bo, cell)
		if i == len(stackedCells)-1 {
			break
		}
		if rng.IntN(3) == 0 {
			bo.Send(strings.Repeat("6", rng.IntN(20)))
			bo.HangUp()
			ann.WaitFor("Bo away")
			bo = testkit.Connect(t, line)
		}
		fire(bo, ann, string("IJ"[i/10])+strconv.Itoa(i%10+1))
		if i%6 == 4 { // Ann has seen Bo's shot, so it must be on disk.
			ann.Signal(os.Kill)
			ann.Wait()
			ann = startIn(t, home, "battleship", "--continue", "--no-animation")
			if again := invitation(ann); again.User != line.User || again.Address != line.Address {
				t.Fatalf("the line has become %v", again)
			}
			ann.Send(enter)
			bo = testkit.Connect(t, line)
			bo.WaitFor("turn " + strconv.Itoa(i+2))
		}
	}
	waitForAll(ann, "You win", "17 shots")
	waitForAll(bo, "You lose", "16 shots")

	bo.Send("r")
	ann.WaitFor("Bo wants a rematch.")
	ann.Send("r" + stackedFleet)
	bo.WaitFor("Place your Carrier")
	bo.Send(stackedFleet)
	ann.WaitFor("Bo fires first.")
	bo.WaitFor("Your shot")
	bo.Send("ou")
	bo.WaitFor("against a person cannot be")

	ann.Send("x")
	ann.WaitFor("Leaving disconnects Bo.")
	ann.Send(confirm)
	bo.WaitFor("The host has left")
	if bo.AltScreen() || bo.MouseOn() || bo.CursorHidden() {
		t.Error("the guest's terminal was not restored")
	}
	if _, err := line.Dial(); err == nil {
		t.Error("it still listens")
	}
	ann.WaitFor("You v Bo") // Continue moves the menu down
	ann.ClickOn("Records")
	ann.Send(testkit.Right)
	ann.WaitFor("Won in 17")
	ann.Send(testkit.Right)
	ann.WaitUntil("the score against Bo", regexp.MustCompile(`Bo, a friend +1-0`).MatchString)
}

// Every byte sent is played into a terminal, which must at no moment show a hidden ship.
func TestNoByteToAGuestOrAWatcherRevealsAFleet(t *testing.T) {
	t.Parallel()
	ann, line, watching := hostAsAnn(t, t.TempDir(), "battleship")
	line.Term, watching.Term = "vt100", "vt100" // Without colour, ships are glyphs.
	bo := joinAs(t, line, "Bo")
	cy := joinAs(t, watching, "Cy")
	ann.WaitFor("1 watching")
	ann.Send("22222" + stackedFleet)
	bo.Send(stackedFleet)
	bo.WaitFor("Ann fires first.")
	placing := len(bo.Output())
	for _, cell := range []string{"A6", "C8", "J1"} {
		fire(ann, bo, cell)
		fire(bo, ann, cell)
	}
	cy.WaitFor("Bo fires at J1")
	for name, c := range map[string]struct {
		sent     string
		from     int
		ownBoard bool
	}{
		"guest":   {sent: bo.Output(), from: placing, ownBoard: true},
		"watcher": {sent: cy.Output()},
	} {
		if strings.Contains(c.sent[c.from:], "across") {
			t.Errorf("the %s was sent a placement", name)
		}
		screen := vt.NewEmulator(80, 24)
		go func() { _, _ = io.Copy(io.Discard, screen) }()
		for i := range len(c.sent) {
			_, _ = screen.Write([]byte{c.sent[i]})
			if i < c.from || c.sent[i] != 0x1b {
				continue
			}
			for y := 2; y < 22; y++ {
				for x := range 80 {
					hidden := x >= 40 || x < 30 && y < 12 && !c.ownBoard
					cell := screen.CellAt(x, y)
					if hidden && cell != nil && strings.ContainsAny(cell.Content, "■◆●▲═") {
						t.Fatalf("the %s was shown a ship:\n%s", name, screen.String())
					}
				}
			}
		}
		_ = screen.InputPipe().(io.Closer).Close()
	}
}

func TestInvitationOpensOneSeatAndNothingElse(t *testing.T) {
	t.Parallel()
	home := t.TempDir()
	ann, line, _ := hostAsAnn(t, home, "battleship", "--no-animation")
	for _, user := range []string{"ann", line.User[1:], "acorn-acorn-acorn-acorn-acorn"} {
		if _, err := (testkit.Login{Address: line.Address, User: user}).Dial(); err == nil {
			t.Errorf("%s was let in", user)
		}
	}
	first := joinAs(t, line, "Bo\u202e")
	line.User = strings.ToUpper(line.User)
	second := testkit.Connect(t, line)
	first.WaitFor("taken over by a newer connection")
	second.WaitFor("Place your Carrier")
	second.Send("t\x1b[200~hi\x1b]0;owned\x07\u009b2J\x1b[201~" + enter)
	ann.WaitFor("Bo: hi")
	if sent := ann.Output(); strings.Contains(sent, "\x1b]0;owned") || strings.ContainsAny(sent, "\u009b\u202e") {
		t.Error("a guest's text steered the host's terminal")
	}
	second.Send("x")
	second.WaitFor("The same line brings you back.")
	if strings.Contains(second.Output(), "Records") {
		t.Error("the guest was shown a menu")
	}

	third := testkit.Connect(t, line)
	third.WaitFor("Place your Carrier")
	ann.Send("w" + testkit.Up + "d" + confirm)
	third.WaitFor("withdrawn your invitation")
	if _, err := line.Dial(); err == nil {
		t.Error("a withdrawn line still works")
	}
	ann.Send("p" + confirm + enter + stackedFleet)
	ann.WaitFor("Your shot")
	ann.Send("a1" + enter)
	ann.WaitFor("Computer fires at")

	files, _ := filepath.Glob(filepath.Join(home, "saves", "*.json"))
	for _, file := range append(files, filepath.Join(home, "host_key")) {
		if info, err := os.Stat(file); err != nil || info.Mode().Perm() != 0o600 {
			t.Errorf("%s: %v, %v", file, info, err)
		}
	}
}

func TestBusyPortIsNamedAndLeavesNoGame(t *testing.T) {
	t.Parallel()
	busy, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	defer busy.Close() //nolint:errcheck // Nothing was written.
	home := t.TempDir()
	term := startIn(t, home, "bowling", "--host", "--listen", busy.Addr().String())
	waitForAll(term, "Cannot listen on "+busy.Addr().String(), "--listen")
	if files, _ := filepath.Glob(filepath.Join(home, "saves", "*")); len(files) > 0 {
		t.Errorf("it left %v", files)
	}
}

func TestFriendsKeepOneSheetThroughASeries(t *testing.T) {
	t.Parallel()
	ann, line, _ := hostAsAnn(t, t.TempDir(), "bowling", "--no-animation")
	bo := testkit.Connect(t, line)
	bo.Send("ANN" + enter)
	bo.WaitFor("Someone at this table has that name.")
	bo.Send(strings.Repeat(testkit.Backspace, 3) + "Bo" + enter)
	ann.WaitFor("● Bo")
	bo.Send("x")
	bo.WaitFor("That is for another bowler")
	for frame := 1; frame <= 10; frame++ {
		ann.WaitFor("Ann · frame " + strconv.Itoa(frame))
		ann.Send("11")
		scorer := bo
		if frame == 5 { // The host may enter anyone's ball.
			scorer = ann
		}
		scorer.WaitFor("Bo · frame " + strconv.Itoa(frame))
		scorer.Send("9-")
	}
	waitForAll(bo, "Bo wins.")
	ann.WaitFor("Game Complete")
	ann.Send("n")
	waitForAll(bo, "Game 2", "Ann's turn")
}

// delayedConn is a connection that delays its data by half a round trip each way.
type delayedConn struct {
	net.Conn
	in  io.Reader
	out io.Writer
}

func (s delayedConn) Read(p []byte) (int, error)  { return s.in.Read(p) }
func (s delayedConn) Write(p []byte) (int, error) { return s.out.Write(p) }

func delayReader(from io.Reader, by time.Duration) io.Reader {
	type packet struct {
		data []byte
		due  time.Time
	}
	packets := make(chan packet, 4096)
	r, w := io.Pipe()
	go func() {
		defer close(packets)
		for {
			data := make([]byte, 32<<10)
			n, err := from.Read(data)
			if err != nil {
				return
			}
			packets <- packet{data[:n], time.Now().Add(by)}
		}
	}()
	go func() {
		for p := range packets {
			time.Sleep(time.Until(p.due))
			_, _ = w.Write(p.data)
		}
		_ = w.Close()
	}()
	return r
}

func withRoundTrip(roundTrip time.Duration) func(net.Conn) net.Conn {
	return func(conn net.Conn) net.Conn {
		typed, out := io.Pipe()
		go func() { _, _ = io.Copy(conn, delayReader(typed, roundTrip/2)) }()
		return delayedConn{Conn: conn, in: delayReader(conn, roundTrip/2), out: out}
	}
}

func TestOnTheLaneEachThrowsTheirOwnBallOverASlowLine(t *testing.T) {
	t.Parallel()
	ann, line, _ := hostAsAnn(t, t.TempDir(), "bowling", "--lane", "--no-animation", "--seed", "1")
	line.WrapConn = withRoundTrip(100 * time.Millisecond)
	bo := joinAs(t, line, "Bo")
	ann.WaitFor("● Bo")
	ann.Send(enter + enter + enter + enter)
	ann.WaitFor("Waiting for Bo.")
	waitForAll(bo, "Your turn", "Frame 1, ball 1")
	bo.Send(enter)
	ann.WaitUntil("Bo's ball", regexp.MustCompile(`Bo: .*(on time|early|late)`).MatchString)
}

func TestOpenSSHIsAllThatAGuestNeeds(t *testing.T) {
	t.Parallel()
	ssh, err := exec.LookPath("ssh")
	if err != nil {
		t.Skip("OpenSSH's client is not installed")
	}
	ann, line, _ := hostAsAnn(t, t.TempDir(), "battleship", "--no-animation")
	_, port, _ := net.SplitHostPort(line.Address)
	bo := testkit.Start(t, testkit.Options{Binary: ssh, Args: []string{
		"-F", "none",
		"-o", "StrictHostKeyChecking=no",
		"-o", "UserKnownHostsFile=" + os.DevNull,
		"-o", "IdentityFile=none",
		"-p", port,
		line.User + "@127.0.0.1",
	}})
	bo.WaitFor("What is your name?")
	bo.Send("Bo" + enter + stackedFleet)
	ann.Send(stackedFleet)
	for i, cell := range stackedCells {
		fire(ann, bo, string("IJ"[i/10])+strconv.Itoa(i%10+1))
		fire(bo, ann, cell)
	}
	bo.WaitFor("You win")
	bo.Send("q")
	wantCleanExit(t, bo, 0)
}
