package art

import (
	"image"
	"image/color"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/charmbracelet/colorprofile"
	"github.com/charmbracelet/x/ansi"

	"arcade/assets"
	"arcade/ui/internal/kit"
)

// halfAndHalf is a scene of sea and then flame, whose edge runs through the second column.
func halfAndHalf(x, _ float64) Tone {
	if x < 1.5 {
		return Tone{Material: kit.Sea, Light: 0.5}
	}
	return Tone{Material: kit.Flame, Light: 0.5}
}

func TestPictureKeepsToItsMaterialsAmong256Colours(t *testing.T) {
	theme := kit.NewTheme(kit.Look{Profile: colorprofile.ANSI256})
	p := NewPicture(theme, 3, 2)
	p.Paint(p.Bounds(), Smooth, halfAndHalf)
	sea, flame := theme.Shade(kit.Sea, 0.5).Index, theme.Shade(kit.Flame, 0.5).Index
	got := p.indices[:3]
	if got[0] != sea || got[2] != flame || !slices.Contains([]ansi.IndexedColor{sea, flame}, got[1]) {
		t.Errorf("painted %v", got)
	}
	if text := p.Block().String(); strings.Contains(text, "8;2;") {
		t.Errorf("true colour in %q", text)
	}
}

func TestPictureBlendsAnEdgeInTrueColour(t *testing.T) {
	p := NewPicture(kit.NewTheme(kit.Look{Profile: colorprofile.TrueColor}), 3, 2)
	p.Paint(p.Bounds(), Smooth, halfAndHalf)
	sea, edge, flame := p.pixels.RGBAAt(0, 0).R, p.pixels.RGBAAt(1, 0).R, p.pixels.RGBAAt(2, 0).R
	if sea >= edge || edge >= flame {
		t.Errorf("red runs %d, %d, %d", sea, edge, flame)
	}
}

func TestTransparentPixelsLeaveTheTerminalsBackground(t *testing.T) {
	p := NewPicture(kit.NewTheme(kit.Look{Profile: colorprofile.ANSI256}), 3, 2)
	p.Fill(image.Rect(0, 1, 1, 2), Tone{Material: kit.Sea, Light: 1})
	p.Fill(image.Rect(2, 0, 3, 1), Tone{Material: kit.Sea, Light: 1})
	p.Fill(image.Rect(3, 0, 4, 1), Tone{Material: kit.Sea, Light: 1})
	if text := p.Block().String(); ansi.Strip(text) != "▄ ▀" || strings.Contains(text, "48;") {
		t.Errorf("got %q", text)
	}
}

func TestCachePaintsOnceAndStaysSmall(t *testing.T) {
	theme := kit.NewTheme(kit.Look{})
	painted := 0
	for i := range 200 {
		Cached(theme, 300, 300, i/2, func(*Picture) { painted++ })
	}
	if painted != 100 || len(cache.pictures)*300*300 > maxCachedPixels {
		t.Errorf("painted %d, and keeps %d", painted, len(cache.pictures))
	}
}

func TestRealPixelsHaveSmoothEdgesAndNoneIsHalfThere(t *testing.T) {
	look := kit.Look{Profile: colorprofile.TrueColor, CellPixels: image.Pt(9, 19), Background: color.RGBA{A: 255}}
	p := NewPicture(kit.NewTheme(look), 4, 4)
	p.Paint(p.Bounds(), Crisp, func(x, y float64) Tone { return ToneIf(Length(x-2, y-2) < 1.5, kit.Ivory, 1) })
	block := p.Block()
	pixels := block.Images()[0].Pixels
	if block.Size() != (kit.Size{Width: 4, Height: 2}) || pixels.Rect != image.Rect(0, 0, 36, 38) {
		t.Fatalf("%v of cells has %v", block.Size(), pixels.Rect)
	}
	reds := map[uint8]bool{}
	for pixel := range slices.Chunk(pixels.Pix, 4) {
		reds[pixel[0]] = true
		if pixel[3] != 0 && pixel[3] != 255 {
			t.Fatalf("a pixel is %v", pixel)
		}
	}
	if len(reds) < 4 {
		t.Errorf("the disc has only the shades %v", reds)
	}
}

func TestEveryDrawingIsWellFormed(t *testing.T) {
	files, _ := filepath.Glob("../../../assets/art/*.txt")
	wellFormed := regexp.MustCompile(`^(#.*|(polygon|curve|oval|line) [a-z]+( -?[\d.]+,-?[\d.]+){3,}|\d+,\d+)$`)
	if len(files) < 2 {
		t.Fatalf("found only %v", files)
	}
	for _, file := range files {
		name := strings.TrimSuffix(filepath.Base(file), ".txt")
		if name == "font" {
			continue
		}
		for line := range strings.Lines(assets.Drawing(name)) {
			if !wellFormed.MatchString(strings.TrimSpace(line)) {
				t.Errorf("%s: %q", name, line)
			}
		}
		for _, s := range NewDrawing(name).shapes {
			if s.material == kit.Nothing {
				t.Errorf("%s has a %s of no material", name, s.kind)
			}
		}
	}
}
