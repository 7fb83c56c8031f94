package ui

import (
	"errors"
	"fmt"
	"regexp"
	"strings"
	"testing"

	"github.com/charmbracelet/colorprofile"
	"github.com/charmbracelet/x/ansi"

	"arcade/ui/internal/kit"
	"arcade/ui/internal/text"
)

// area is a rectangle of the screen.
type area struct {
	name                     string
	left, top, right, bottom int
}

// touches reports whether no blank column or line lies between two areas.
func (a area) touches(b area) bool {
	return a.left <= b.right+1 && b.left <= a.right+1 && a.top <= b.bottom+1 && b.top <= a.bottom+1
}

// battleScreen finds the parts of a battle in the text of a window.
type battleScreen struct {
	lines []string
	// cells is the length of the boards' sides.
	cells int
}

func (s battleScreen) find(content string) (x, y int, found bool) {
	for y, line := range s.lines {
		if before, _, found := strings.Cut(line, content); found {
			return text.Width(before), y, true
		}
	}
	return 0, 0, false
}

// board returns the area of the board that has a title, once it has found every label under that.
func (s battleScreen) board(title string) (area, error) {
	x, y, found := s.find(title)
	if !found {
		return area{}, fmt.Errorf("no %q", title)
	}
	letters := ansi.Cut(s.lines[y+1], x, len(s.lines[y+1]))
	scale := text.Width(letters[:max(strings.Index(letters, "B"), 0)]) - strings.Index(letters, "A")
	for i := range s.cells {
		letter := strings.TrimSpace(ansi.Cut(letters, i*scale, (i+1)*scale))
		number := strings.TrimSpace(ansi.Cut(s.lines[y+2+i*scale/2+(scale/2-1)/2], x-3, x))
		if letter != string(rune('A'+i)) || number != fmt.Sprint(i+1) {
			return area{}, fmt.Errorf("%q has the labels %q and %q in place %d", title, letter, number, i+1)
		}
	}
	return area{title, x - 3, y, x + s.cells*scale - 1, y + 1 + s.cells*scale/2}, nil
}

// fleetTable returns its area, once it has found both fleets in the row of each ship.
func (s battleScreen) fleetTable(ships []string) (area, error) {
	const nameWidth, width = 11, 29
	x, y, found := s.find("Yours     Gull's")
	if !found {
		return area{}, errors.New("no headings for the fleets")
	}
	x -= nameWidth
	for i, ship := range ships {
		row := ansi.Cut(s.lines[y+1+i], x, x+width)
		if !regexp.MustCompile(`^` + ship + ` +(sunk|[●✕ ]+?)  +(sunk|[●✕ ]+?) *$`).MatchString(row) {
			return area{}, fmt.Errorf("the row of the %s is %q", ship, row)
		}
	}
	return area{"the fleets", x, y, x + width - 1, y + len(ships)}, nil
}

// check returns what is missing or touches, or nil.
func (s battleScreen) check(ships []string) error {
	own, ownErr := s.board("Your fleet")
	enemy, enemyErr := s.board("Gull's waters")
	table, tableErr := s.fleetTable(ships)
	if err := errors.Join(ownErr, enemyErr, tableErr); err != nil {
		return err
	}
	x, y, found := s.find("You fire at")
	if !found {
		return errors.New("no news")
	}
	areas := []area{own, enemy, table, {"the news", x, y, x + len("Gull fires at J1: miss."), y + 1}}
	if x, y, found := s.find("Latest shots"); found {
		areas = append(areas, area{"the log", x, y, x + len("Gull J10 miss") - 1, y + 3})
	}
	for i, a := range areas {
		for _, b := range areas[:i] {
			// Equal boards are worth the line between a board and the table, where the window has no other.
			isSqueezed := (a == table || a.name == "the log") && b == own && table.bottom == len(s.lines)-2
			if a.touches(b) && !isSqueezed {
				return fmt.Errorf("%s touches %s", a.name, b.name)
			}
		}
	}
	if own.right-own.left == enemy.right-enemy.left && own.top != enemy.top {
		return errors.New("two equal boards are not level")
	}
	return nil
}

func TestBattleHasEveryLabelAndBothFleetsAndNothingTouchesAtAnySize(t *testing.T) {
	for variant, want := range map[string]struct {
		cells int
		ships string
	}{
		"Classic": {10, "Carrier Battleship Cruiser Submarine Destroyer"},
		"Russian": {10, "Battleship Cruiser Destroyer Gunboat"},
		"Quick":   {7, "Battleship Cruiser Destroyer Frigate"},
	} {
		t.Run(variant, func(t *testing.T) {
			t.Parallel()
			play(t, func(d *driver) {
				d.placeIn(variant)
				d.keys("s⏎a1⏎g7⏎")
				// Glyphs are quicker to draw than pictures, and take the same places.
				d.root.look = kit.Look{Profile: colorprofile.ANSI}
				for width := 80; width <= 250; width += 1 + (width-80)/20 {
					for height := 24; height <= 70; height += 1 + (height-24)/12 {
						d.resize(width, height)
						screen := battleScreen{lines: strings.Split(d.screen(), "\n"), cells: want.cells}
						if err := screen.check(strings.Fields(want.ships)); err != nil {
							d.t.Fatalf("at %d×%d: %v\n%s", width, height, err, d.screen())
						}
					}
				}
			})
		})
	}
}

func TestBoardsAreEqualAt120By30AndStayAtTheEnd(t *testing.T) {
	play(t, func(d *driver) {
		d.battle()
		d.resize(120, 30)
		wantBoards := func() {
			if letters := "A   B   C   D   E   F   G   H   I   J"; strings.Count(d.screen(), letters) != 2 {
				d.t.Fatalf("there are not two large boards:\n%s", d.screen())
			}
		}
		wantBoards()
		d.keys("r→⏎")
		wantBoards()
		if strings.Count(d.screen(), "You lose") != 1 {
			d.t.Errorf("the result is not said once:\n%s", d.screen())
		}
	})
}

func TestFleetTableShowsYourDamageButOnlyTheEnemysSinkings(t *testing.T) {
	play(t, func(ann *driver) {
		bo := hostBattle(ann)
		placeFleets(ann, bo.driver)
		for _, cell := range []string{"b1", "a5", "b5"} {
			ann.do(cell + "⏎")
			bo.do("j" + cell[1:] + "⏎")
			bo.keys("↓⏎")
		}
		bo.want("Carrier    ●✕●●●     ●●●●●", "Destroyer  sunk      ●●")
		ann.want("Carrier    ●●●●●     ●●●●●", "Destroyer  ●●        sunk")
	})
}

func TestCursorsLabelsAreLit(t *testing.T) {
	play(t, func(d *driver) {
		d.battle()
		d.keys("g7")
		lit := d.root.theme.Selected()
		view := d.root.View().Content
		if !strings.Contains(view, lit.Render(" 7")) || !strings.Contains(view, string(lit)+" G ") {
			d.t.Errorf("G and 7 are not lit: %q", view)
		}
	})
}

func TestRussianShipHasItsClassesNameEverywhere(t *testing.T) {
	others := []string{"Submarine", "Frigate", "Corvette", "Cutter", "Launch", "Skiff"}
	play(t, func(d *driver) {
		d.placeIn("Russian")
		d.resize(120, 30)
		for range 10 {
			d.keys("p↑↑p")
			d.wantNo(others...)
		}
		d.keys("s⏎")
		for cell := range strings.SplitAfterSeq(sweepKeys(), "⏎") {
			d.keys(cell)
			d.wantNo(others...)
		}
		d.want("game over")
	})
}
