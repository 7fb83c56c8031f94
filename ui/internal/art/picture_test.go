package art

import (
	"slices"
	"strings"
	"testing"

	"github.com/charmbracelet/colorprofile"
	"github.com/charmbracelet/x/ansi"

	"arcade/ui/internal/kit"
)

// halfAndHalf is a scene of sea and then flame, whose edge runs through the second column.
func halfAndHalf(x, _ float64) Tone {
	if x < 1.6 {
		return Tone{kit.Sea, 0.5}
	}
	return Tone{kit.Flame, 0.5}
}

func TestPictureKeepsToItsMaterialsAmong256Colours(t *testing.T) {
	theme := kit.NewTheme(kit.Look{Profile: colorprofile.ANSI256})
	p := NewPicture(theme, 3, 2)
	p.Paint(p.Bounds(), 3, halfAndHalf)
	sea, flame := theme.Shade(kit.Sea, 0.5).Index, theme.Shade(kit.Flame, 0.5).Index
	got := []ansi.IndexedColor{p.pixels[0].Index, p.pixels[1].Index, p.pixels[2].Index}
	if want := []ansi.IndexedColor{sea, sea, flame}; !slices.Equal(got, want) {
		t.Errorf("painted %v", got)
	}
	if text := p.Block().String(); strings.Contains(text, "8;2;") {
		t.Errorf("true colour in %q", text)
	}
}

func TestPictureBlendsAnEdgeInTrueColour(t *testing.T) {
	p := NewPicture(kit.NewTheme(kit.Look{Profile: colorprofile.TrueColor}), 3, 2)
	p.Paint(p.Bounds(), 3, halfAndHalf)
	sea, edge, flame := p.pixels[0].R, p.pixels[1].R, p.pixels[2].R
	if sea >= edge || edge >= flame {
		t.Errorf("red runs %d, %d, %d", sea, edge, flame)
	}
}

func TestTransparentPixelsLeaveTheTerminalsBackground(t *testing.T) {
	p := NewPicture(kit.NewTheme(kit.Look{Profile: colorprofile.ANSI256}), 3, 2)
	p.Plot(0, 1, Tone{kit.Sea, 1})
	p.Plot(2, 0, Tone{kit.Sea, 1})
	p.Plot(3, 0, Tone{kit.Sea, 1})
	if text := p.Block().String(); ansi.Strip(text) != "▄ ▀" || strings.Contains(text, "48;") {
		t.Errorf("got %q", text)
	}
}

func TestCachePaintsOnceAndStaysSmall(t *testing.T) {
	var cache Cache[int]
	theme := kit.NewTheme(kit.Look{})
	painted := 0
	for i := range 200 {
		cache.Get(theme, i/2, func() *Picture {
			painted++
			return NewPicture(theme, 100, 100)
		})
	}
	if painted != 100 || cache.pixels > 2*maxCachedPixels {
		t.Errorf("painted %d, and keeps %d pixels", painted, cache.pixels)
	}
}
