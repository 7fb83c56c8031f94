//go:build unix

package e2e_test

import (
	"crypto/ed25519"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"syscall"
	"testing"

	"golang.org/x/crypto/ssh"

	"arcade/ui/internal/testkit"
)

var listeningLine = regexp.MustCompile(`listening on (127\.0\.0\.1:\d+)\n`)

func addressOf(server *testkit.Terminal) string {
	return listeningLine.FindStringSubmatch(server.WaitUntil("an address", listeningLine.MatchString))[1]
}

func serve(tb testing.TB, home string, args ...string) (server *testkit.Terminal, address string) {
	tb.Helper()
	server = startIn(tb, home, append([]string{"serve", "--listen", "127.0.0.1:0"}, args...)...)
	return server, addressOf(server)
}

func newKey(tb testing.TB) ssh.Signer {
	tb.Helper()
	_, private, _ := ed25519.GenerateKey(nil)
	key, err := ssh.NewSignerFromKey(private)
	if err != nil {
		tb.Fatal(err)
	}
	return key
}

// These keys lead from the menu's first line to Play a friend, and on to who may join a new table
// of Battleship.
const (
	toTables   = testkit.Up + testkit.Up + testkit.Up + testkit.Up + enter
	toNewTable = toTables + testkit.Home + enter + enter + enter
)

func TestServeSaysWhoMayComeIn(t *testing.T) {
	t.Parallel()
	for args, want := range map[string]string{
		"--listen 192.0.2.1:2222":         "--authorized-keys FILE or --open",
		"--listen 2222":                   "--authorized-keys FILE or --open",
		"--open --authorized-keys keys":   "not both",
		"--authorized-keys " + os.DevNull: "no public key",
		"--listen here:there":             "no port",
	} {
		got := pipe(t, "", strings.Fields("serve "+args)...)
		if got.code == 0 || got.out != "" || !strings.Contains(got.err, want) {
			t.Errorf("%s: %+v", args, got)
		}
	}
	alone, address := serve(t, t.TempDir())
	waitForAll(alone, "connect with: ssh -p", "Only this machine can connect")
	testkit.Connect(t, testkit.Login{Address: address, User: "me"}).WaitFor("You are a visitor, so nothing is kept.")
}

func TestOnlyAuthorizedKeysAndInvitationsGetIn(t *testing.T) {
	t.Parallel()
	home := t.TempDir()
	key := newKey(t)
	keys := filepath.Join(home, "keys")
	contents := append([]byte("# Ours\r\n\r\n"), ssh.MarshalAuthorizedKey(key.PublicKey())...)
	if err := os.WriteFile(keys, contents, 0o600); err != nil {
		t.Fatal(err)
	}
	server, address := serve(t, home, "--authorized-keys", keys)
	for _, stranger := range []ssh.Signer{nil, newKey(t)} {
		if _, err := (testkit.Login{Address: address, User: "me", Key: stranger}).Dial(); err == nil {
			t.Error("a stranger was let in")
		}
	}
	ann := testkit.Connect(t, testkit.Login{Address: address, User: "me", Key: key})
	ann.Send(toNewTable + testkit.Right + enter + "Ann" + enter)
	line := invitation(ann)
	bo := testkit.Connect(t, line)
	bo.Send("anchors" + enter + "Bo" + enter)
	bo.WaitFor("Place your Carrier")
	ann.WaitFor("here")

	server.Signal(syscall.SIGTERM)
	for _, guest := range []*testkit.Terminal{ann, bo} {
		guest.WaitFor("The server is stopping")
		if guest.AltScreen() || guest.MouseOn() || guest.CursorHidden() {
			t.Error("a guest's terminal was not restored")
		}
	}
	ann.WaitFor("Every move has been saved.")
	bo.WaitFor("The same line brings you back, with your password.")
	code := server.Wait()
	log := server.Output()
	hasSecret := strings.Contains(log, line.User) || strings.Contains(log, "anchors")
	if code != 0 || hasSecret || !strings.Contains(log, "msg=connected") {
		t.Errorf("it ended with %d, and logged:\n%s", code, log)
	}
	_, line.Address = serve(t, home, "--authorized-keys", keys)
	bo = testkit.Connect(t, line)
	bo.WaitFor("password")
	bo.Send("anchors" + enter)
	waitForAll(bo, "Place your Carrier", "Ann away")
}

func TestPlayersOnAServerShareAGameWithoutBeingThereAtOnce(t *testing.T) {
	t.Parallel()
	home := t.TempDir()
	_, address := serve(t, home, "--open", "--no-animation")
	annsLogin := testkit.Login{Address: address, User: "a", Key: newKey(t)}
	bosLogin := testkit.Login{Address: address, User: "a", Key: newKey(t)}
	ann := testkit.Connect(t, annsLogin)
	ann.Send(toNewTable + enter + "Ann" + enter + enter + stackedFleet)
	ann.WaitFor("Waiting")
	ann.HangUp()

	bo := testkit.Connect(t, bosLogin)
	if strings.Contains(bo.WaitFor("Quit"), "Continue") {
		t.Error("Bo has Ann's game")
	}
	bo.Send(toTables)
	bo.WaitUntil("Ann's table", regexp.MustCompile(`Ann +Battleship, classic +1 free seat`).MatchString)
	bo.Send(enter + "Bo" + enter + stackedFleet)
	bo.WaitFor("Ann fires first.")
	bo.HangUp()

	watcher := testkit.Connect(t, testkit.Login{Address: address, User: "visitor"})
	watcher.Send(toTables + testkit.Down + enter + "Cy" + enter)
	watcher.WaitFor("Ann's turn")

	ann = testkit.Connect(t, annsLogin)
	waitForAll(ann, "You v Bo", "your turn")
	ann.Send(enter + "r" + confirm)
	watcher.WaitFor("Ann resigned.")
	ann.Send("x")
	ann.WaitUntil("the menu without the game", func(screen string) bool {
		return strings.Contains(screen, "Quit") && !strings.Contains(screen, "Continue")
	})
	ann.ClickOn("Records")
	ann.Send(testkit.Right)
	ann.WaitFor("Resigned")
	ann.Send("d" + confirm)
	ann.WaitFor("No finished games yet.")

	bo = testkit.Connect(t, bosLogin)
	bo.ClickOn("Records")
	bo.Send(testkit.Right)
	waitForAll(bo, "You v Ann", "Won: they resigned")
	bo.Send(enter)
	bo.WaitFor("You win")
	stored, _ := filepath.Glob(filepath.Join(home, "served", "*", "history", "*.json"))
	if owners, _ := filepath.Glob(filepath.Join(home, "history", "*")); len(stored) != 1 || len(owners) != 0 {
		t.Errorf("the game is in %v, and the owner has %v", stored, owners)
	}
}

func TestAServerUnderNohupSurvivesAHangUp(t *testing.T) {
	script := `trap '' HUP; exec "$0" serve --listen 127.0.0.1:0`
	server := testkit.Start(t, testkit.Options{Binary: "sh", Args: []string{"-c", script, binary}})
	address := addressOf(server)
	server.Signal(syscall.SIGHUP)
	guest := testkit.Connect(t, testkit.Login{Address: address, User: "ann"})
	guest.WaitFor("Battleship")
	guest.Send(enter)
	guest.WaitFor("any key continue")
}
