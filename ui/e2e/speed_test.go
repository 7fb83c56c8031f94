//go:build linux

package e2e_test

import (
	"fmt"
	"math"
	"os"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"arcade/ui/internal/testkit"
)

// The benchmarks take turns between arcade and an empty Bubble Tea program, so that
// both run under the same load. Run them with:
//
//	go test ./ui/e2e -run '^$' -bench 'Launch|KeyToPaint' -benchtime 200x

// fullOrShort returns the size of a benchmark, which under -short is only enough to show that it still runs.
func fullOrShort[N int | time.Duration](full, short N) N {
	if testing.Short() {
		return short
	}
	return full
}

func manyGames() int { return fullOrShort(10_000, 20) }

// timings holds the times of arcade, of the empty program, and of any build that -baseline names.
type timings struct{ arcade, empty, baseline []time.Duration }

func (p timings) report(b *testing.B, percentiles ...int) {
	b.Helper()
	b.ReportMetric(0, "ns/op")
	for _, percentile := range percentiles {
		b.ReportMetric(milliseconds(p.arcade, percentile), fmt.Sprintf("p%d-ms", percentile))
		b.ReportMetric(milliseconds(p.empty, percentile), fmt.Sprintf("p%d-empty-ms", percentile))
		if p.baseline != nil {
			b.ReportMetric(milliseconds(p.baseline, percentile), fmt.Sprintf("p%d-baseline-ms", percentile))
		}
	}
}

func timeLaunch(b *testing.B, options testkit.Options, text string) time.Duration {
	b.Helper()
	term := testkit.Start(b, options)
	term.WaitFor(text)
	defer term.Wait()
	defer term.Signal(os.Kill)
	return term.LastOutput().Sub(term.Started())
}

func BenchmarkLaunch(b *testing.B) {
	empty := build(b, "empty")
	for _, c := range []struct {
		name    string
		options testkit.Options
	}{
		{"fresh", testkit.Options{}},
		{"10000-games", testkit.Options{Env: []string{"ARCADE_HOME=" + homeWith(b, soloGame, manyGames())}}},
		{"silent-terminal", testkit.Options{Silent: true}},
	} {
		b.Run(c.name, func(b *testing.B) {
			var times timings
			for b.Loop() {
				c.options.Binary = binary
				times.arcade = append(times.arcade, timeLaunch(b, c.options, "? help"))
				c.options.Binary = empty
				times.empty = append(times.empty, timeLaunch(b, c.options, "Pressed 0"))
				if c.options.Binary = *baseline; *baseline != "" {
					times.baseline = append(times.baseline, timeLaunch(b, c.options, "? help"))
				}
			}
			times.report(b, 50)
		})
	}
}

// timeKey returns the time from a key to the last byte of the paint that it causes.
// A build whose paint waits for the next frame is timed fairly: the keys are spread evenly over a frame.
func timeKey(term *testkit.Terminal, nth int, key string) (elapsed time.Duration, bytes int) {
	const frame, goldenRatio = time.Second / 120, 0.6180339887
	_, phase := math.Modf(float64(nth) * goldenRatio)
	time.Sleep(2*frame - time.Since(term.LastOutput())%frame + time.Duration(phase*float64(frame)))
	before := term.Screen()
	written := len(term.Output())
	sent := time.Now()
	term.Send(key)
	term.WaitUntil("a paint", func(screen string) bool { return screen != before })
	time.Sleep(3 * time.Millisecond)
	return term.LastOutput().Sub(sent), len(term.Output()) - written
}

var peakMemoryLine = regexp.MustCompile(`VmHWM:\s+(\d+)`)

func peakMegabytes(b *testing.B, term *testkit.Terminal) float64 {
	b.Helper()
	status, err := os.ReadFile(fmt.Sprintf("/proc/%d/status", term.Pid()))
	if err != nil {
		b.Fatal(err)
	}
	kilobytes, _ := strconv.ParseFloat(string(peakMemoryLine.FindSubmatch(status)[1]), 64)
	return kilobytes * 1024 / 1e6
}

func BenchmarkKeyToPaint(b *testing.B) {
	empty := build(b, "empty")
	nine := strings.Fields(strings.ReplaceAll("bowling,Ann,Bo,Cy,Di,Ed,Flo,Gus,Hal,Ivy", ",", " --player "))
	moves := []string{testkit.Right, testkit.Down, testkit.Left, testkit.Up}
	toEarlierBall := testkit.Left + testkit.Left + testkit.Up
	for _, c := range []struct {
		name           string
		args           []string
		opening, ready string
		keys           []string
	}{
		{"battle-cursor", []string{"battleship", "--level", "admiral"}, "s\re5\rc3\rg7", "Your shot: G7", moves},
		{"placing-cursor", []string{"battleship", "--level", "easy"}, "222", "A4 across", moves},
		{"nine-player-cursor", nine, strings.Repeat("81", 40) + toEarlierBall, "Correcting", moves},
		{"two-player-cursor", nine[:5], strings.Repeat("7281", 6) + toEarlierBall, "Correcting", moves},
		{"nine-player-ball", nine, strings.Repeat("81", 40), "frame 5 · ball 1", []string{"7", "2", "u", "u"}},
		{
			name:    "lane-aim",
			args:    []string{"bowling", "--lane", "--player", "Ann"},
			opening: "a",
			ready:   "Frame 1, ball 1",
			keys:    []string{testkit.Right, testkit.Left},
		},
	} {
		for _, size := range [][2]int{{80, 24}, {120, 40}, {200, 55}} {
			b.Run(fmt.Sprintf("%s/%dx%d", c.name, size[0], size[1]), func(b *testing.B) {
				open := func(binary string) *testkit.Terminal {
					options := testkit.Options{Binary: binary, Args: c.args, Width: size[0], Height: size[1]}
					term := testkit.Start(b, options)
					term.WaitFor("? help")
					term.Send(c.opening)
					term.WaitFor(c.ready)
					return term
				}
				term := open(binary)
				emptyTerm := testkit.Start(b, testkit.Options{Binary: empty, Width: size[0], Height: size[1]})
				var baselineTerm *testkit.Terminal
				if *baseline != "" {
					baselineTerm = open(*baseline)
				}
				var times timings
				maxBytes := 0
				for i := 0; b.Loop(); i++ {
					elapsed, bytes := timeKey(term, i, c.keys[i%len(c.keys)])
					times.arcade = append(times.arcade, elapsed)
					maxBytes = max(maxBytes, bytes)
					elapsed, _ = timeKey(emptyTerm, i, "x")
					times.empty = append(times.empty, elapsed)
					if baselineTerm != nil {
						elapsed, _ = timeKey(baselineTerm, i, c.keys[i%len(c.keys)])
						times.baseline = append(times.baseline, elapsed)
					}
				}
				times.report(b, 50, 95)
				b.ReportMetric(float64(maxBytes), "most-bytes")
				b.ReportMetric(peakMegabytes(b, term), "peak-MB")
				written := len(term.Output())
				time.Sleep(fullOrShort(time.Second, 0))
				b.ReportMetric(float64(len(term.Output())-written), "idle-bytes")
			})
		}
	}
}

func BenchmarkInterruptBehindAFlood(b *testing.B) {
	for b.Loop() {
		b.StopTimer()
		term := testkit.Start(b, testkit.Options{
			Binary: binary,
			Args:   []string{"battleship", "--level", "easy"},
			Width:  120,
			Height: 40,
		})
		term.WaitFor("? help")
		term.Send("s" + enter + "e5")
		term.WaitFor("Your shot: E5")
		b.StartTimer()
		term.Send(strings.Repeat("46", 10_000) + testkit.CtrlC)
		term.Wait()
	}
}

// BenchmarkThrowBytes counts all that is sent from the start of the meter to the next
// bowler's aim, at 80×24 in 256 colours.
func BenchmarkThrowBytes(b *testing.B) {
	maxBytes := 0
	for i := 0; b.Loop(); i++ {
		term := testkit.Start(b, testkit.Options{
			Binary: binary,
			Args:   []string{"bowling", "--lane", "--player", "Ann", "--seed", strconv.Itoa(i)},
			Env:    []string{"COLORTERM="},
		})
		term.WaitFor("? help")
		before := len(term.Output())
		term.Send(enter)
		term.WaitFor("██▒▒")
		term.Send(enter)
		term.WaitFor("r replay")
		maxBytes = max(maxBytes, len(term.Output())-before)
	}
	b.ReportMetric(float64(maxBytes)/1000, "most-KB")
}

// BenchmarkPixelCursor times a move of the battle's cursor in Sixel at 120×30, to its last byte.
func BenchmarkPixelCursor(b *testing.B) {
	options := testkit.Options{Answers: xtermAnswers(), Width: 120, Height: 30, Args: []string{"--no-animation"}}
	term := placeOn(b, options)
	waitForOutput(term, sixelPicture)
	term.Send("s\re5\rc3\rg7")
	term.WaitFor("Your shot: G7")
	moves := []string{testkit.Right, testkit.Down, testkit.Left, testkit.Up}
	var times []time.Duration
	for i := 0; b.Loop(); i++ {
		time.Sleep(50 * time.Millisecond)
		sent := time.Now()
		term.Send(moves[i%len(moves)])
		time.Sleep(50 * time.Millisecond)
		times = append(times, term.LastOutput().Sub(sent))
	}
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(milliseconds(times, 50), "p50-ms")
	b.ReportMetric(milliseconds(times, 95), "p95-ms")
}

func milliseconds(times []time.Duration, percentile int) float64 {
	return slices.Sorted(slices.Values(times))[len(times)*percentile/100].Seconds() * 1000
}

// BenchmarkPixelMemory throws a ball in Sixel in a window that fills a screen, and reports the peak.
func BenchmarkPixelMemory(b *testing.B) {
	for name, cellSize := range map[string]string{"1920x1080": "20;10", "3840x2160": "40;20"} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				term := testkit.Start(b, testkit.Options{
					Binary:  binary,
					Args:    []string{"bowling", "--lane", "--player", "Ann", "--seed", "1"},
					Answers: with(xtermAnswers(), cellSizeQuery, "\x1b[6;"+cellSize+"t"),
					Width:   192,
					Height:  54,
				})
				waitForOutput(term, sixelPicture)
				term.Send(enter)
				term.WaitFor("██▒▒")
				term.Send(enter)
				term.WaitFor("r replay")
				b.ReportMetric(peakMegabytes(b, term), "peak-MB")
			}
		})
	}
}
