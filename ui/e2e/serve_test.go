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

// toTables holds the keys that lead from the menu's first line, through Play a friend, to Battleship's tables.
const toTables = testkit.Up + testkit.Up + testkit.Up + testkit.Up + enter + enter + enter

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
	ann.Send(toTables + testkit.Down + enter + "Ann" + enter)
	line := invitation(ann)
	bo := joinAs(t, line, "Bo")
	ann.WaitFor("here")
	bosOwnLine := invitation(bo, line)
	if _, err := line.Dial(); err == nil {
		t.Error("the line that Ann saw still works")
	}

	server.Signal(syscall.SIGTERM)
	for _, guest := range []*testkit.Terminal{ann, bo} {
		guest.WaitFor("The server is stopping")
		if guest.AltScreen() || guest.MouseOn() || guest.CursorHidden() {
			t.Error("a guest's terminal was not restored")
		}
	}
	ann.WaitFor("Every move has been saved.")
	waitForAll(bo, "This line brings you back:", bosOwnLine.User)
	code := server.Wait()
	log := server.Output()
	hasInvitation := strings.Contains(log, line.User) || strings.Contains(log, bosOwnLine.User)
	if code != 0 || hasInvitation || !strings.Contains(log, "msg=connected") {
		t.Errorf("it ended with %d, and logged:\n%s", code, log)
	}
	_, bosOwnLine.Address = serve(t, home, "--authorized-keys", keys)
	waitForAll(testkit.Connect(t, bosOwnLine), "Place your Carrier", "Ann away")
}

func TestPlayersOnAServerShareAGameWithoutBeingThereAtOnce(t *testing.T) {
	t.Parallel()
	home := t.TempDir()
	_, address := serve(t, home, "--open", "--no-animation")
	annsLogin := testkit.Login{Address: address, User: "a", Key: newKey(t)}
	bosLogin := testkit.Login{Address: address, User: "a", Key: newKey(t)}
	ann := testkit.Connect(t, annsLogin)
	ann.Send(toTables + enter + "Ann" + enter + enter + stackedFleet)
	ann.WaitFor("Waiting")
	ann.HangUp()

	bo := testkit.Connect(t, bosLogin)
	if strings.Contains(bo.WaitFor("Quit"), "Continue") {
		t.Error("Bo has Ann's game")
	}
	bo.Send(toTables)
	bo.WaitUntil("Ann's table", regexp.MustCompile(`Ann +classic +1 free seat`).MatchString)
	bo.Send(testkit.Down + testkit.Down + enter + "Bo" + enter + stackedFleet)
	bo.WaitFor("Ann fires first.")
	bo.HangUp()

	watcher := testkit.Connect(t, testkit.Login{Address: address, User: "visitor"})
	watcher.Send(toTables + testkit.Down + testkit.Down + enter + "Cy" + enter)
	watcher.WaitFor("Ann's turn")

	ann = testkit.Connect(t, annsLogin)
	waitForAll(ann, "You v Bo", "your turn")
	ann.Send(enter + "ry")
	watcher.WaitFor("Ann resigned.")
	ann.Send("x")
	ann.WaitUntil("the menu without the game", func(screen string) bool {
		return strings.Contains(screen, "Quit") && !strings.Contains(screen, "Continue")
	})
	ann.ClickOn("Records")
	ann.WaitFor("Resigned")
	ann.Send("dy")
	ann.WaitFor("No finished games yet.")

	bo = testkit.Connect(t, bosLogin)
	bo.ClickOn("Records")
	waitForAll(bo, "You v Ann", "Won: they resigned")
	bo.Send(enter)
	bo.WaitFor("You win")
	stored, _ := filepath.Glob(filepath.Join(home, "served", "*", "history", "*.json"))
	if owners, _ := filepath.Glob(filepath.Join(home, "history", "*")); len(stored) != 1 || len(owners) != 0 {
		t.Errorf("the game is in %v, and the owner has %v", stored, owners)
	}
}
