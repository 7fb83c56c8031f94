//go:build unix

package testkit

import (
	"fmt"
	"strings"
	"time"
)

const frameInterval = time.Second / 12

// Film is a moving picture in the making.
type Film struct {
	Columns, Rows int
	// frames has each row of each, drawn.
	frames [][]string
}

// Shoot adds what a terminal shows for a while.
func (f *Film) Shoot(t *Terminal, length time.Duration) {
	shutter := time.NewTicker(frameInterval)
	defer shutter.Stop()
	for range length / frameInterval {
		<-shutter.C
		frame := make([]string, f.Rows)
		for y := range frame {
			frame[y] = svgRow(t, f.Columns, y)
		}
		f.frames = append(f.frames, frame)
	}
}

// SVG returns the film as a loop. A row is drawn once for as long as it stays the same, and a
// viewer that cannot animate shows the first frame.
func (f *Film) SVG() string {
	var body strings.Builder
	count := len(f.frames)
	for y := range f.Rows {
		for from, to := 0, 1; from < count; to++ {
			if to < count && f.frames[to][y] == f.frames[from][y] {
				continue
			}
			atRest := "none"
			if from == 0 {
				atRest = "inline"
			}
			if row := f.frames[from][y]; row != "" {
				fmt.Fprintf(&body, `<g display="%s">%s<animate attributeName="display" values="none;inline;none" keyTimes="0;%.4f;%.4f" calcMode="discrete" dur="%.2fs" repeatCount="indefinite"/></g>`+"\n",
					atRest, row, float64(from)/float64(count), float64(to)/float64(count), float64(count)*frameInterval.Seconds())
			}
			from = to
		}
	}
	return svgDocument(f.Columns, f.Rows, body.String())
}
