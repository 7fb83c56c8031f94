//go:build linux

package e2e_test

import (
	"bytes"
	"encoding/json"
	"flag"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"runtime/debug"
	"slices"
	"strings"
	"syscall"
	"testing"
	"time"

	"arcade/ui/internal/testkit"
)

var baseline = flag.String("baseline", "", "another build of arcade, for Records to take turns with")

// soloGame is one bowler's game, as format 1 stored it.
func soloGame(testing.TB) []string {
	var moves []string
	for pins := range strings.FieldsSeq("10 7 3 9 0 10 0 8 8 2 0 6 10 10 10 8 1") {
		moves = append(moves, `{"roll": {"pins": `+pins+`}}`)
	}
	var file bytes.Buffer
	game := `{"version": 1, "updated": "2000-01-01T00:00:00Z", "bowling": {
		"rules": "traditional",
		"players": [{"name": "Ann"}],
		"series_id": "bowling-20000101-000000-abcdefgh",
		"moves": [` + strings.Join(moves, ",") + `]}}`
	_ = json.Indent(&file, []byte(game), "", "  ")
	return []string{file.String()}
}

// samplesOf returns the finished samples that every format has: two sheets of two, and a battle.
func samplesOf(format string) func(testing.TB) []string {
	return func(tb testing.TB) (games []string) {
		tb.Helper()
		files, _ := filepath.Glob(filepath.Join("../internal/store/testdata", format, "history", "*-20000101-*"))
		for _, file := range files {
			game, err := os.ReadFile(file)
			if err != nil {
				tb.Fatal(err)
			}
			games = append(games, string(game))
		}
		return games
	}
}

// homeWith returns a data folder with the given number of finished games. Each game is a copy of
// one of the templates, with its own time, identity and series.
func homeWith(tb testing.TB, templates func(testing.TB) []string, games int) string {
	tb.Helper()
	home := tb.TempDir()
	originals := templates(tb)
	anyTime := regexp.MustCompile(`2000-01-01T[^"]+`)
	anyID := regexp.MustCompile(`-20000101-\d{6}-\w{8}`)
	err := os.Mkdir(filepath.Join(home, "history"), 0o700)
	for i := 0; i < games && err == nil; i++ {
		game := originals[i%len(originals)]
		at := time.Date(2020, 1, 1, 0, i, 1, 0, time.UTC)
		kind := "bowling"
		if strings.Contains(game, "fleets") {
			kind = "battleship"
		}
		id := at.Format("-20060102-150405") + "-abcdefgh"
		game = anyID.ReplaceAllString(anyTime.ReplaceAllString(game, at.Format(time.RFC3339)), id)
		err = os.WriteFile(filepath.Join(home, "history", kind+id+".json"), []byte(game), 0o600)
	}
	if err != nil {
		tb.Fatal(err)
	}
	return home
}

var histories = []struct {
	name      string
	templates func(testing.TB) []string
}{{"solo-format-1", soloGame}, {"mixed-format-1", samplesOf("v1")}, {"mixed-format-2", samplesOf("v2")}}

func medianMilliseconds(times []time.Duration) float64 {
	return slices.Sorted(slices.Values(times))[len(times)/2].Seconds() * 1000
}

func openRecords(b *testing.B, binary, home string) (elapsed time.Duration, megabytes float64) {
	b.Helper()
	term := testkit.Start(b, testkit.Options{Binary: binary, Env: []string{"ARCADE_HOME=" + home}})
	defer term.Wait()
	defer term.Signal(os.Kill)
	term.ClickOn("Records")
	clicked := time.Now()
	term.WaitFor("/ find")
	return term.LastOutput().Sub(clicked), peakMegabytes(b, term)
}

func BenchmarkHistoryInRecords(b *testing.B) {
	for _, history := range histories {
		b.Run(history.name, func(b *testing.B) {
			home := homeWith(b, history.templates, manyGames())
			var times, baselineTimes []time.Duration
			var maxPeak, maxBaselinePeak float64
			for b.Loop() {
				elapsed, peak := openRecords(b, binary, home)
				times = append(times, elapsed)
				maxPeak = max(maxPeak, peak)
				if *baseline != "" && strings.HasSuffix(history.name, "1") {
					elapsed, peak = openRecords(b, *baseline, home)
					baselineTimes = append(baselineTimes, elapsed)
					maxBaselinePeak = max(maxBaselinePeak, peak)
				}
			}
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(medianMilliseconds(times), "open-ms")
			b.ReportMetric(maxPeak, "peak-MB")
			if baselineTimes != nil {
				b.ReportMetric(medianMilliseconds(baselineTimes), "baseline-ms")
				b.ReportMetric(maxBaselinePeak, "baseline-MB")
			}
		})
	}
}

// resetOwnPeakMemory lowers this process's peak memory, which Linux counts toward a child's.
func resetOwnPeakMemory(b *testing.B) {
	b.Helper()
	debug.FreeOSMemory()
	if err := os.WriteFile("/proc/self/clear_refs", []byte("5"), 0o600); err != nil {
		b.Fatal(err)
	}
}

func BenchmarkHistoryOfAHundredThousand(b *testing.B) {
	for _, history := range histories {
		b.Run(history.name, func(b *testing.B) {
			env := []string{"ARCADE_HOME=" + homeWith(b, history.templates, 10*manyGames())}
			for b.Loop() {
				for _, command := range []string{"stats", "export"} {
					resetOwnPeakMemory(b)
					cmd := exec.Command(binary, "bowling", command)
					began := time.Now()
					cmd.Env = env
					if err := cmd.Run(); err != nil {
						b.Fatal(err)
					}
					b.ReportMetric(time.Since(began).Seconds(), command+"-s")
					peakKilobytes := cmd.ProcessState.SysUsage().(*syscall.Rusage).Maxrss
					b.ReportMetric(float64(peakKilobytes)*1024/1e6, command+"-MB")
				}
				term := testkit.Start(b, testkit.Options{Binary: binary, Env: env})
				term.ClickOn("Records")
				term.WaitFor("› Records")
				pressed := time.Now()
				term.Send(testkit.Esc + testkit.Esc) // A single Esc waits to see whether a sequence follows.
				term.WaitFor("Settings")
				b.ReportMetric(term.LastOutput().Sub(pressed).Seconds()*1000, "esc-ms")
			}
			b.ReportMetric(0, "ns/op")
		})
	}
}
