package screens

import (
	"image"
	"slices"
	"testing"
	"time"

	"github.com/charmbracelet/colorprofile"

	"arcade/bowling"
	"arcade/ui/internal/bowling/match"
	"arcade/ui/internal/game"
	"arcade/ui/internal/kit"
)

// BenchmarkThrowFrame draws the whole screen at each frame of a strike, at 120×30 in true colour. It
// also reports the median time of the frame that is slowest to draw.
func BenchmarkThrowFrame(b *testing.B) {
	b.Run("half-blocks", func(b *testing.B) { drawThrow(b, image.Point{}) })
	b.Run("pixels", func(b *testing.B) { drawThrow(b, image.Pt(10, 20)) })
}

func drawThrow(b *testing.B, cellPixels image.Point) {
	b.Helper()
	ball := throwAt(bowling.FullRack, 0)
	ball.Before.Drill = nil
	ball.Before.Order = []bowling.Seat{0}
	ball.Before.Series = bowling.Series{{{}}}
	client := &game.Client[match.Move, match.View]{}
	client.View = match.View{Sheet: ball.Before}
	roll := newRollAnimation(ball, callout{word: "STRIKE!", strikes: 1})
	screen := &laneScreen{session: &session{client: client, shots: newShotControls(nil)}, activity: roll}
	window := kit.Frame{
		Size:  kit.Size{Width: 120, Height: 30 - kit.ChromeHeight},
		Theme: kit.NewTheme(kit.Look{Profile: colorprofile.TrueColor, CellPixels: cellPixels}),
	}

	timesByFrame := make([][]time.Duration, roll.outcomeFrame+holdFramesWithCallout)
	for i := 0; b.Loop(); i++ {
		frame := i % len(timesByFrame)
		roll.frame = float64(frame)
		began := time.Now()
		screen.View(window)
		timesByFrame[frame] = append(timesByFrame[frame], time.Since(began))
	}

	var slowest time.Duration
	for _, times := range timesByFrame {
		if len(times) > 0 {
			slices.Sort(times)
			slowest = max(slowest, times[len(times)/2])
		}
	}
	b.ReportMetric(slowest.Seconds()*1000, "slowest-frame-ms")
}
