//go:build linux

package e2e_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"arcade/battleship"
	"arcade/ui/internal/testkit"
)

// The largest window that a server draws.
const maxWidth, maxHeight = 250, 70

// flood is something that a guest can send over and over, within the limit on input.
type flood struct {
	name string
	// lead takes the guest from the menu to where the flood costs most, which shows the text in at.
	lead, at string
	// keys is sent at each step. With none, the window is resized.
	keys string
}

// toRecords leads up from the menu's first line, past Quit and Settings, and on to the list of games.
const toRecords = testkit.Up + testkit.Up + testkit.Up + enter + testkit.Right

var floods = []flood{
	{name: "ctrl+l", lead: toRecords + enter, at: "waters", keys: "\x0c"},
	{name: "focus", lead: toRecords + enter, at: "waters", keys: "\x1b[I\x1b[O"},
	{name: "unknown", lead: toRecords + enter, at: "waters", keys: "\x1b[99z"},
	{name: "resize", lead: toRecords + enter, at: "waters"},
	{name: "analysis", lead: toRecords, at: "Russian", keys: enter + "\x1b[27u"},
	{name: "undelete", lead: toRecords, at: "Russian", keys: "u"},
}

// BenchmarkOneGuest measures the share of a core that one guest's flood takes from a server.
func BenchmarkOneGuest(b *testing.B) {
	const step = 2 * time.Millisecond
	warmUp, measured := fullOrShort(3*time.Second, 0), fullOrShort(10*time.Second, step)
	for _, f := range floods {
		eachBuild(b, f.name, func(b *testing.B, binary string) {
			b.Helper()
			home := b.TempDir()
			server, address := serveAll(b, binary, home)
			login := testkit.Login{Address: address, User: "a", Key: newKey(b)}
			storeHistory(b, login, home)

			guest := newBot(b, login)
			_ = guest.Session.WindowChange(maxHeight, maxWidth)
			guest.await("Quit")
			guest.send(f.lead)
			guest.await(f.at)
			sendFor := func(period time.Duration) {
				for i, end := 0, time.Now().Add(period); time.Now().Before(end); i++ {
					if f.keys == "" {
						_ = guest.Session.WindowChange(maxHeight-i%7, maxWidth-i%31)
					}
					guest.send(f.keys)
					guest.forget()
					time.Sleep(step)
				}
			}
			sendFor(warmUp)
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(100*coreShare(server.Pid(), func() { sendFor(measured) }), "%core")
		})
	}
}

// storeHistory gives a player on a server 2,000 finished games, and then a Russian one against Gull.
func storeHistory(b *testing.B, login testkit.Login, home string) {
	b.Helper()
	term := testkit.Connect(b, login)
	term.Send(enter + "  ")
	term.ClickOn("Variant")
	for !strings.Contains(term.WaitFor("‹ "), "‹ Russian") {
		before := term.Screen()
		term.Send(testkit.Right)
		term.WaitUntil("another variant", func(screen string) bool { return screen != before })
	}
	term.ClickOn("[ Gull")
	term.Send("s" + enter)
	for cell := range battleship.Cell(battleship.CellCount) {
		term.Send(cell.String() + enter)
	}
	term.WaitFor("v Review")
	term.Send("q")
	term.HangUp()

	folders, _ := filepath.Glob(filepath.Join(home, "served", "players", "*"))
	if len(folders) != 1 {
		b.Fatalf("the players' folders are %v", folders)
	}
	if err := os.CopyFS(folders[0], os.DirFS(homeWith(b, samplesOf("v2"), fullOrShort(2000, 2)))); err != nil {
		b.Fatal(err)
	}
}
