package draw

import (
	"fmt"
	"math"
	"strings"
	"testing"

	"github.com/charmbracelet/colorprofile"
	"github.com/charmbracelet/x/ansi"

	"arcade/bowling"
	"arcade/bowling/lane"
	"arcade/ui/internal/kit"
)

// lanePictureSizes returns sizes from the picture of the smallest window to that of the largest.
func lanePictureSizes() []kit.Size {
	var sizes []kit.Size
	for height := 14; height <= 44; height++ {
		for width := 61; width <= 5*height; width += 23 {
			sizes = append(sizes, kit.Size{Width: width, Height: height})
		}
	}
	return sizes
}

func TestTheViewFromAboveShowsEachStandingPin(t *testing.T) {
	for _, profile := range []colorprofile.Profile{colorprofile.ASCII, colorprofile.ANSI256} {
		for height := 14; height <= 44; height++ {
			for _, standing := range []bowling.Leave{bowling.FullRack, bowling.LeaveOf(2, 8), bowling.LeaveOf(7, 10)} {
				scene := LaneScene{Frame: lane.Racked(standing, 20), Aim: straightPath()}
				size := kit.Size{Width: OverheadWidth(height), Height: height}
				drawn := scene.DrawOverhead(kit.NewTheme(kit.Look{Profile: profile}), size).String()
				if strings.Count(drawn, "●") != int(standing.Count()) {
					t.Fatalf("the %v in %v:\n%s", standing, size, drawn)
				}
			}
		}
	}
}

func straightPath() []lane.Point {
	return new(lane.Oil).Path(lane.Shot{Line: lane.Line{Stand: 17, Aim: 17}}.Perfect(lane.House))
}

func TestTheAimRunsIntoAFullRack(t *testing.T) {
	for _, size := range lanePictureSizes() {
		cam := newLaneCamera(LaneFromBehind, size)
		_, headPinRow := cam.project(lane.Spot(1), 0)
		for row := math.Floor(headPinRow) + 0.5; row < float64(cam.height)*0.9; row++ {
			at, _, onFloor := cam.floorAt(cam.centreX, row)
			if _, found := follow(straightPath())(at.Y); !found || !onFloor {
				t.Fatalf("in %v the aim is missing from row %v", size, row)
			}
		}
	}
}

var (
	strikeBanners = []string{"STRIKE!", "DOUBLE!", "TURKEY!", "11 IN A ROW!", "300!"}
	otherBanners  = []string{"SPARE", "SPLIT", "GUTTER", "MADE IT"}
)

func TestStrikeIsTheBiggestBanner(t *testing.T) {
	for _, look := range []kit.Look{{}, {ASCII: true}} {
		theme := kit.NewTheme(look)
		for _, size := range lanePictureSizes() {
			cam := newLaneCamera(LaneCloseUp, size)
			for _, word := range strikeBanners {
				strike := LaneBanner{Word: word, Strike: true}.lettering(theme, &cam)
				for _, other := range otherBanners {
					lettering := LaneBanner{Word: other}.lettering(theme, &cam)
					if lettering.Scale >= strike.Scale || max(lettering.Width(), strike.Width()) > cam.width {
						t.Fatalf("in %v: %+v against %+v", size, lettering, strike)
					}
				}
			}
		}
	}
}

func TestNoBannerReachesThePins(t *testing.T) {
	theme := kit.NewTheme(kit.Look{Profile: colorprofile.ANSI256})
	standing := lane.Racked(bowling.FullRack, 0)
	fallen := standing
	for i := range fallen.Pins {
		fallen.Pins[i].Tilt = 1
		fallen.Pins[i].Toward = lane.Point{X: 1}
	}
	for _, size := range lanePictureSizes() {
		cam := newLaneCamera(LaneCloseUp, size)
		check := func(banner LaneBanner, frame lane.Frame) {
			shadowRow := bannerTop + banner.lettering(theme, &cam).Height()
			for _, pin := range pinShapes(kit.NewTheme(kit.Look{}), &cam, frame) {
				for y := pin.area.Min.Y; y <= shadowRow; y++ {
					for x := pin.area.Min.X; x < pin.area.Max.X; x++ {
						if pin.toneAt(float64(x)+0.5, float64(y)+0.5).Material != kit.Nothing {
							t.Fatalf("in %v %s reaches a pin at %d, %d", size, banner.Word, x, y)
						}
					}
				}
			}
		}
		for _, word := range otherBanners {
			check(LaneBanner{Word: word}, standing)
		}
		for _, word := range strikeBanners {
			check(LaneBanner{Word: word, Strike: true}, fallen)
		}
	}
}

func TestStripKeepsEveryMarkAndScoreInItsOwnCell(t *testing.T) {
	game, err := bowling.Parse("X S8/ F3 9- X X 72 7/ X X S8 1", bowling.Traditional)
	if err != nil {
		t.Fatal(err)
	}
	marks := []string{"X", "(8)/", "F 3", "9 -", "X", "X", "7 2", "7 /", "X", "X(8)1"}
	theme := kit.NewTheme(kit.Look{})
	for _, name := range []string{"CPU %d", "Christopher Maximilian the %dth", "王小明王小明王小明 %d"} {
		for count := 1; count <= 10; count++ {
			var names []string
			for i := range count {
				names = append(names, fmt.Sprintf(name, i+1))
			}
			sheet := Sheet{Bowlers: bowlersNamed(names...), Up: new(bowling.Seat(0))}
			for i := range sheet.Bowlers {
				sheet.Bowlers[i].Game = game
			}
			for width := 80; width <= 200; width += 3 {
				room := kit.Size{Width: width, Height: 5 + width%7}
				drawn := sheet.Strip(theme, room, 1)
				plain := ansi.Strip(drawn.String())
				if drawn.Size().Width > width || drawn.Size().Height > max(room.Height, 6) {
					t.Fatalf("the strip overflows %v:\n%s", room, plain)
				}
				lines := strings.Split(plain, "\n")
				markCells, totalCells := strings.Split(lines[1], "│"), strings.Split(lines[2], "│")
				for i, total := range game.Totals() {
					gotMarks, gotTotal := strings.TrimSpace(markCells[i+2]), strings.TrimSpace(totalCells[i+2])
					if gotMarks != marks[i] || gotTotal != fmt.Sprint(total) {
						t.Fatalf("frame %d is wrong in %v:\n%s", i+1, room, plain)
					}
				}
				score := fmt.Sprint(game.Score())
				inRows := strings.Count(plain, "(8)1")
				listed := strings.Count(plain, ": "+score+" ")
				if inRows != count && listed != count {
					t.Fatalf("in %v a total is missing, or runs into a name:\n%s", room, plain)
				}
			}
		}
	}
}
