//go:build unix

package testkit

import (
	"fmt"
	"strings"
	"time"
)

const frameInterval = time.Second / 12

// Film records a terminal's screen over time, to make an animated SVG.
type Film struct {
	Columns, Rows int
	// frames holds the SVG of each row of each frame.
	frames [][]string
}

// Record records a terminal for a length of time, adding frames to the film.
func (f *Film) Record(t *Terminal, length time.Duration) {
	ticker := time.NewTicker(frameInterval)
	defer ticker.Stop()
	for range length / frameInterval {
		<-ticker.C
		frame := make([]string, f.Rows)
		for y := range frame {
			frame[y] = svgRow(t, f.Columns, y)
		}
		f.frames = append(f.frames, frame)
	}
}

// SVG returns the film as a looping animation. A row is drawn once for as long as it stays
// the same, and a viewer that cannot animate shows the first frame.
func (f *Film) SVG() string {
	var body strings.Builder
	count := len(f.frames)
	for y := range f.Rows {
		for from, to := 0, 1; from < count; to++ {
			if to < count && f.frames[to][y] == f.frames[from][y] {
				continue
			}
			if row := f.frames[from][y]; row != "" {
				f.writeTimedRow(&body, row, from, to)
			}
			from = to
		}
	}
	return svgDocument(f.Columns, f.Rows, body.String())
}

// writeTimedRow writes a row that is visible from one frame up to, but not including, another.
func (f *Film) writeTimedRow(out *strings.Builder, row string, from, to int) {
	const format = `<g display="%s">%s` +
		`<animate attributeName="display" values="none;inline;none" keyTimes="0;%.4f;%.4f"` +
		` calcMode="discrete" dur="%.2fs" repeatCount="indefinite"/></g>` + "\n"
	displayWhenStill := "none"
	if from == 0 {
		displayWhenStill = "inline"
	}
	count := float64(len(f.frames))
	start, end := float64(from)/count, float64(to)/count
	fmt.Fprintf(out, format, displayWhenStill, row, start, end, count*frameInterval.Seconds())
}
