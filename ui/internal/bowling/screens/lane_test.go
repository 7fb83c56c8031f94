package screens

import (
	"slices"
	"testing"
	"time"

	"github.com/charmbracelet/colorprofile"

	"arcade/bowling"
	"arcade/ui/internal/bowling/match"
	"arcade/ui/internal/game"
	"arcade/ui/internal/kit"
)

// BenchmarkThrowFrame draws the whole screen at each frame of a strike, at 120×40 in true colour.
func BenchmarkThrowFrame(b *testing.B) {
	ball := thrown(bowling.FullRack, 0)
	ball.Before.Drill, ball.Before.Order, ball.Before.Series = nil, []bowling.Seat{0}, bowling.Series{{{}}}
	seat := &game.Client[match.Move, match.View]{}
	seat.View = match.View{Sheet: ball.Before}
	r := newRollAnimation(ball, callout{word: "STRIKE!", run: 1})
	s := &laneScreen{session: &session{client: seat, shots: newShotControls(nil)}, activity: r}
	f := kit.Frame{Size: kit.Size{Width: 120, Height: 40 - kit.ChromeHeight}, Theme: kit.NewTheme(kit.Look{Profile: colorprofile.TrueColor})}
	times := make([][]time.Duration, r.decided+bannerFrames)
	for i := 0; b.Loop(); i++ {
		r.frame = float64(i % len(times))
		began := time.Now()
		s.View(f)
		times[i%len(times)] = append(times[i%len(times)], time.Since(began))
	}
	var slowest time.Duration
	for _, frame := range times {
		if len(frame) > 0 {
			slowest = max(slowest, slices.Sorted(slices.Values(frame))[len(frame)/2])
		}
	}
	b.ReportMetric(slowest.Seconds()*1000, "slowest-frame-ms")
}
