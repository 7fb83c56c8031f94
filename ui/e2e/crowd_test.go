//go:build linux

package e2e_test

import (
	"bytes"
	"fmt"
	"os"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"
	"time"

	"arcade/battleship"
	"arcade/ui/internal/testkit"
)

// These run a server and its guests on one machine, so the guests' share of the cores is
// in every figure. Run them with:
//
//	go test ./ui/e2e -run '^$' -bench 'Crowd|Meter|OneGuest' -benchtime 1x -timeout 20m
//
// With -baseline BINARY, another build takes turns with this one.

// bot is a guest that only looks for text in the bytes, to leave the cores to the server.
type bot struct {
	*testkit.Shell
	b *testing.B

	mu    sync.Mutex
	sent  []byte
	grown chan struct{}
}

func newBot(b *testing.B, login testkit.Login) *bot {
	b.Helper()
	shell, err := login.Open()
	if err != nil {
		b.Fatal(err)
	}
	b.Cleanup(func() { _ = shell.Close() })
	g := &bot{Shell: shell, b: b, grown: make(chan struct{}, 1)}
	go func() {
		for chunk := make([]byte, 8<<10); ; {
			n, err := shell.Read(chunk)
			if err != nil {
				return
			}
			g.mu.Lock()
			g.sent = append(g.sent, chunk[:n]...)
			g.mu.Unlock()
			select {
			case g.grown <- struct{}{}:
			default:
			}
		}
	}()
	return g
}

// await returns what has come since the last time, once it has a text. It is nil if that never comes.
func (g *bot) await(text string) []byte {
	for deadline := time.After(10 * time.Second); ; {
		g.mu.Lock()
		sent := g.sent
		found := bytes.Contains(sent, []byte(text))
		if found {
			g.sent = nil
		}
		g.mu.Unlock()
		if found {
			return sent
		}
		select {
		case <-g.grown:
		case <-deadline:
			g.b.Errorf("no %q in %q", text, sent[max(len(sent)-300, 0):])
			return nil
		}
	}
}

func (g *bot) send(keys string) { _, _ = g.Write([]byte(keys)) } // What never shows is reported.

func (g *bot) forget() {
	g.mu.Lock()
	defer g.mu.Unlock()
	g.sent = nil
}

func megabytesNow(b *testing.B, pid int) float64 {
	b.Helper()
	status, err := os.ReadFile(fmt.Sprintf("/proc/%d/status", pid))
	if err != nil {
		b.Fatal(err)
	}
	kilobytes, _ := strconv.ParseFloat(string(regexp.MustCompile(`VmRSS:\s+(\d+)`).FindSubmatch(status)[1]), 64)
	return kilobytes * 1024 / 1e6
}

// coreShare returns how much of a core a process takes while something is done.
func coreShare(pid int, during func()) float64 {
	const ticksASecond = 100
	ticks := func() float64 {
		stat, _ := os.ReadFile(fmt.Sprintf("/proc/%d/stat", pid))
		fields := strings.Fields(string(stat))
		user, _ := strconv.ParseFloat(fields[13], 64)
		system, _ := strconv.ParseFloat(fields[14], 64)
		return user + system
	}
	before, began := ticks(), time.Now()
	during()
	return (ticks() - before) / ticksASecond / time.Since(began).Seconds()
}

// eachBuild runs a benchmark on this build, and then on the one that -baseline names, if any.
func eachBuild(b *testing.B, name string, run func(b *testing.B, binary string)) {
	b.Helper()
	b.Run(name, func(b *testing.B) { run(b, binary) })
	if *baseline != "" {
		b.Run(name+"-baseline", func(b *testing.B) { run(b, *baseline) })
	}
}

// serveAll starts a build's server, open to anyone.
func serveAll(b *testing.B, binary, home string, flags ...string) (server *testkit.Terminal, address string) {
	b.Helper()
	args := append([]string{"serve", "--listen", "127.0.0.1:0", "--open"}, flags...)
	server = testkit.Start(b, testkit.Options{Binary: binary, Args: args, Env: []string{"ARCADE_HOME=" + home}})
	return server, addressOf(server)
}

// seatPair plays two guests up to the first shot. The first has a key, and the second an invitation.
func seatPair(b *testing.B, address string, isBaseline bool) [2]*bot {
	b.Helper()
	first := newBot(b, testkit.Login{Address: address, User: "a", Key: newKey(b)})
	invite, sitDown := toNewTable+testkit.Right+enter, "anchors"+enter+"Bo"+enter
	if isBaseline { // The 5 closes the page with the guest's own line.
		invite, sitDown = toTables+enter+enter+testkit.Down+enter, "Bo"+enter+"5"
	}
	first.await("Quit")
	first.send(invite + "Ann" + enter)
	line := invitationLine.FindSubmatch(first.await("SHA256"))
	if line == nil {
		b.Fatal("no invitation")
	}
	second := newBot(b, testkit.Login{Address: address, User: string(line[2])})
	first.send(enter + "s" + enter)
	second.send(sitDown + "s" + enter)
	if first.await("first.") == nil || second.await("first.") == nil {
		b.FailNow()
	}
	return [2]*bot{first, second}
}

// movePeriod is the time between two moves at a table.
const movePeriod = 2 * time.Second

func movesAtATable() int { return fullOrShort(15, 1) }

// playAtEveryTable returns the waits from a key to the opponent's paint, shortest first.
func playAtEveryTable(tables [][2]*bot) []time.Duration {
	var mu sync.Mutex
	var waits []time.Duration
	var players sync.WaitGroup
	began := time.Now()
	for i, pair := range tables {
		firstMove := began.Add(movePeriod * time.Duration(i) / time.Duration(len(tables)))
		players.Go(func() {
			for move := range movesAtATable() {
				time.Sleep(time.Until(firstMove.Add(time.Duration(move) * movePeriod)))
				shooter, target := pair[move%2], pair[1-move%2]
				target.forget()
				sent := time.Now()
				shooter.send(battleship.Cell(7*(move/2)).String() + enter)
				if target.await("Your turn") == nil {
					return
				}
				mu.Lock()
				waits = append(waits, time.Since(sent))
				mu.Unlock()
			}
		})
	}
	players.Wait()
	slices.Sort(waits)
	return waits
}

// crowdOf returns the benchmark of so many guests on a server with some flags.
func crowdOf(guests int, flags ...string) func(*testing.B, string) {
	return func(b *testing.B, binary string) {
		b.Helper()
		measureCrowd(b, binary, guests, flags)
	}
}

func measureCrowd(b *testing.B, binary string, guests int, flags []string) {
	b.Helper()
	server, address := serveAll(b, binary, b.TempDir(), flags...)
	memoryBefore := megabytesNow(b, server.Pid())
	tables := make([][2]*bot, fullOrShort(guests/2, 1))
	for i := range tables {
		tables[i] = seatPair(b, address, binary == *baseline)
	}
	rest := func() { time.Sleep(fullOrShort(5*time.Second, time.Millisecond)) }
	rest() // Every guest's program has to come to rest.
	b.ReportMetric(100*coreShare(server.Pid(), rest), "still-%core")

	var waits []time.Duration
	began := time.Now()
	share := coreShare(server.Pid(), func() { waits = playAtEveryTable(tables) })
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(100*share, "playing-%core")
	b.ReportMetric(share*time.Since(began).Seconds()*1000/float64(len(waits)), "cpu-ms/move")
	b.ReportMetric(float64(movesAtATable()*len(tables)-len(waits)), "moves-lost")
	b.ReportMetric(waits[len(waits)/2].Seconds()*1000, "p50-ms")
	b.ReportMetric(waits[len(waits)*99/100].Seconds()*1000, "p99-ms")
	b.ReportMetric((megabytesNow(b, server.Pid())-memoryBefore)/float64(guests), "MB/guest")
}

func BenchmarkCrowd(b *testing.B) {
	eachBuild(b, "1000-plain", crowdOf(1000, "--no-animation"))
	eachBuild(b, "400-animated", crowdOf(400))
	b.Run("1000-empty", func(b *testing.B) {
		guests := fullOrShort(1000, 2)
		server := testkit.Start(b, testkit.Options{Binary: build(b, "emptywish")})
		address := addressOf(server)
		memoryBefore := megabytesNow(b, server.Pid())
		for range guests {
			newBot(b, testkit.Login{Address: address, User: "a"}).await("Ready")
		}
		b.ReportMetric(0, "ns/op")
		rest := func() { time.Sleep(fullOrShort(10*time.Second, time.Millisecond)) }
		b.ReportMetric(100*coreShare(server.Pid(), rest), "still-%core")
		b.ReportMetric((megabytesNow(b, server.Pid())-memoryBefore)/float64(guests), "MB/guest")
	})
}

// BenchmarkMeterAtADistance releases on seeing the needle in the middle, at a round trip of
// 200 ms, and counts the releases that are told as on time, which is within one frame.
func BenchmarkMeterAtADistance(b *testing.B) {
	throws := fullOrShort(10, 1) // Every game has more balls than this, so the game is never over first.
	_, address := serve(b, b.TempDir(), "--open")
	slowLine := withRoundTrip(200 * time.Millisecond)
	bo := testkit.Connect(b, testkit.Login{Address: address, User: "a", WrapConn: slowLine})
	bo.WaitFor("Quit")
	bo.ClickOn("The lane")
	bo.ClickOn("Alone")
	told, onTime := regexp.MustCompile(`on time|a touch|released`), 0
	for range throws {
		bo.WaitFor("enter throw")
		bo.Send(enter)
		bo.WaitFor("▒▒██▒▒")
		bo.Send(enter)
		bo.WaitFor("any key skip")
		if told.FindString(bo.WaitUntil("the timing", told.MatchString)) == "on time" {
			onTime++
		}
		bo.Send(" ")
	}
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(float64(onTime), "on-time-of-10")
}
