package ui

import (
	"bytes"
	"errors"
	"flag"
	"image"
	"image/draw"
	"image/png"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	tea "charm.land/bubbletea/v2"
	uv "github.com/charmbracelet/ultraviolet"
	"github.com/charmbracelet/x/ansi"
)

// showPixels answers as a terminal that has Sixel, and cells of a size in pixels.
func (d *driver) showPixels(width, height int) {
	d.send(uv.CellSizeEvent{Width: width, Height: height})
	d.send(tea.ImageSupportMsg{Protocol: tea.ImageProtocolSixel, CellWidth: width, CellHeight: height})
}

func TestEveryScreenHasTheSameLayoutAndClicksInPixels(t *testing.T) {
	for name := range strings.FieldsSeq("menu title placement battle-odds battle-end lane-first league-pins daily") {
		play(t, func(d *driver) {
			scenes[name](d)
			before := d.root.compose()
			d.showPixels(7, 15)
			after := d.root.compose()
			if len(after.Images()) == 0 {
				t.Fatalf("%s has no pictures", name)
			}
			linesBefore := strings.Split(ansi.Strip(before.String()), "\n")
			for y, line := range strings.Split(ansi.Strip(after.String()), "\n") {
				for x, char := range []rune(line) {
					isCovered := char == '\u00a0'
					hasChanged := !isCovered && char != []rune(linesBefore[y])[x]
					if hasChanged || !reflect.DeepEqual(before.Click(x, y), after.Click(x, y)) {
						t.Fatalf("%s differs at %d, %d:\n%s", name, x, y, d.screen())
					}
				}
			}
		})
	}
}

func TestNoPictureCoversText(t *testing.T) {
	for name, scene := range scenes {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			play(t, func(d *driver) {
				scene(d)
				d.showPixels(4, 8)
				for _, keys := range []string{"", "r", "?"} { // R asks a question on some screens.
					d.keys(keys)
					lines := strings.Split(d.screen(), "\n")
					for _, picture := range d.root.compose().Images() {
						for _, line := range lines[picture.Visible.Min.Y:picture.Visible.Max.Y] {
							hidden := ansi.Cut(line, picture.Visible.Min.X, picture.Visible.Max.X)
							if strings.TrimSpace(hidden) != "" {
								t.Fatalf("a picture hides %q:\n%s", hidden, d.screen())
							}
						}
					}
				}
			})
		})
	}
}

func TestSettingsTurnPixelsOffAndThatIsKept(t *testing.T) {
	play(t, func(d *driver) {
		d.showPixels(10, 20)
		d.choose("Settings")
		d.keys("↓→")
		_ = d.root.close()
		for _, d := range []*driver{d, launch(d.t, d.dir)} {
			d.showPixels(10, 20)
			if d.root.theme.HasPixels() {
				t.Error("pixels are on")
			}
		}
	})
}

func TestAGuestIsNeitherAskedForPixelsNorSentThem(t *testing.T) {
	play(t, func(d *driver) {
		d.root.remote = true
		d.root.pixels.asked = false
		d.showPixels(10, 20)
		if d.root.pixels.asked || len(d.root.View().Images) > 0 {
			t.Error("a guest has pixels")
		}
	})
}

func TestALargeWindowIsPaintedWithFewerPixels(t *testing.T) {
	play(t, func(d *driver) {
		d.resize(192, 54)
		d.showPixels(20, 40)
		if cell := d.root.theme.CellPixels; cell.X == 0 || cell.X*cell.Y*192*54 > maxPixels {
			t.Errorf("a cell has %v pixels", cell)
		}
	})
}

func TestAMoveOfTheCursorChangesFewTiles(t *testing.T) {
	play(t, func(d *driver) {
		d.battle()
		d.showPixels(10, 20)
		before := d.root.View().Images
		d.keys("→")
		changed := 0
		for i, tile := range d.root.View().Images {
			if tile.Key != before[i].Key {
				changed++
			}
			if tile.Height*20%6 != 0 && tile.Y+tile.Height != tile.Clip.Max.Y {
				t.Errorf("Sixel would leave a seam under the tile at %d, %d", tile.X, tile.Y)
			}
		}
		if changed == 0 || changed > 4 {
			t.Errorf("%d of %d tiles changed", changed, len(before))
		}
	})
}

// TestScreensInPixels compares the pictures of a few screens with testdata/pixels, which -update rewrites.
// Processors round differently, so a few pixels may differ.
func TestScreensInPixels(t *testing.T) {
	const cellWidth, cellHeight = 6, 12
	for _, name := range []string{"title", "battle-odds", "battle-sinking", "lane-first", "lane-rolling"} {
		play(t, func(d *driver) {
			scenes[name](d)
			d.showPixels(cellWidth, cellHeight)
			got := image.NewNRGBA(image.Rect(0, 0, 80*cellWidth, 24*cellHeight))
			for _, tile := range d.root.View().Images {
				area := tile.Image.Bounds().Add(image.Pt(tile.X*cellWidth, tile.Y*cellHeight))
				draw.Draw(got, area, tile.Image, image.Point{}, draw.Src)
			}
			want := goldenPicture(t, filepath.Join("testdata", "pixels", name+".png"), got)
			differing := 0
			for i, channel := range got.Pix {
				if max(channel, want.Pix[i])-min(channel, want.Pix[i]) > 16 {
					differing++
				}
			}
			if differing > 100 {
				t.Errorf("%s differs in %d channels of its pixels", name, differing)
			}
		})
	}
}

func goldenPicture(t *testing.T, path string, got *image.NRGBA) *image.NRGBA {
	t.Helper()
	if flag.Lookup("update").Value.String() == "true" {
		var file bytes.Buffer
		if err := errors.Join(png.Encode(&file, got), os.WriteFile(path, file.Bytes(), 0o644)); err != nil {
			t.Fatal(err)
		}
	}
	file, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	stored, err := png.Decode(bytes.NewReader(file))
	if err != nil {
		t.Fatal(err)
	}
	return stored.(*image.NRGBA)
}
