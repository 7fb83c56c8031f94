package ui

import (
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/charmbracelet/colorprofile"

	"arcade/ui/internal/kit"
)

var menuLines = []string{
	"Battleship", "Bowling", "Daily sea", "The lane", "Play a friend", "Records", "Settings", "Quit",
}

func TestEachLineOfTheMenuHasItsOwnPictureInEveryLook(t *testing.T) {
	const listWidth = 22
	for _, profile := range []colorprofile.Profile{colorprofile.ANSI256, colorprofile.ANSI, colorprofile.ASCII} {
		play(t, func(d *driver) {
			d.root.look = kit.Look{Profile: profile}
			d.resize(80, 24)
			seen := map[string]string{}
			for _, name := range menuLines {
				d.want("▸  " + name)
				var picture string
				for _, line := range strings.Split(d.screen(), "\n")[5:20] {
					picture += string([]rune(line)[listWidth:])
				}
				if other, repeated := seen[picture]; repeated || strings.TrimSpace(picture) == "" {
					t.Errorf("in %v, %s has no picture, or that of %q", profile, name, other)
				}
				seen[picture] = name
				d.keys("↓")
			}
			d.want("▸  Battleship")
		})
	}
}

func TestTheMenuFillsTheWindowAndKeepsEveryLine(t *testing.T) {
	play(t, func(d *driver) {
		for range 2 {
			for _, size := range [][2]int{{80, 24}, {100, 30}, {120, 30}, {160, 44}, {200, 55}} {
				d.resize(size[0], size[1])
				for range len(menuLines) + 1 {
					d.want(menuLines...)
					d.keys("↓")
				}
				f := d.root.frame()
				if body := d.root.screen.View(f).Size(); body.Width < f.Width*9/10 || body.Height < f.Height*9/10 {
					t.Errorf("the menu takes %v of %v", body, f.Size)
				}
			}
			for range 7 {
				d.bowl("Ann")
				d.keys("x")
				d.leave()
			}
		}
	})
}

func TestKeysToTheFirstShotOrBall(t *testing.T) {
	const (
		shot  = "⏎⏎⏎⏎s⏎⏎"
		sheet = "↓⏎⏎⏎⏎⏎7"
	)
	for name, way := range map[string]struct {
		// before is played first, in the same run, and then the cursor goes back to Battleship.
		before, keys string
		// most is the number of keys that the way may take, counting the one that fires or bowls.
		most int
	}{
		"shot":        {keys: shot, most: 7},
		"shot again":  {before: shot, keys: "⏎⏎s⏎⏎", most: 6},
		"sheet":       {keys: sheet, most: 7},
		"sheet again": {before: sheet, keys: sheet, most: 7},
		"lane":        {keys: "↓↓↓⏎⏎⏎", most: 6},
		"lane again":  {before: "↓↓↓⏎⏎⏎", keys: "↓↓↓⏎⏎⏎", most: 6},
	} {
		t.Run(name, func(t *testing.T) {
			if count := utf8.RuneCountInString(way.keys); count > way.most {
				t.Errorf("%d keys, want at most %d", count, way.most)
			}
			play(t, func(d *driver) {
				if way.before != "" {
					d.keys(way.before)
					d.leave()
					d.keys("d→⏎")
				}
				d.want("▸  Battleship")
				d.wantNo("Continue")
				d.keys(way.keys)
				d.leave()
				d.want("Continue") // A game is kept only once it has a move.
			})
		})
	}
}

func TestBattleshipsTitleShowsOnceInARun(t *testing.T) {
	play(t, func(d *driver) {
		d.keys("⏎")
		d.want("any key continue")
		d.keys("⎋⏎")
		d.want("How to play")
		d.keys("⏎⎋⏎")
		d.want("Choose your opponent")
	})
}

func TestTheLaneAndTheSheetEachOpenTheirOwnSetUpAndHelp(t *testing.T) {
	play(t, func(d *driver) {
		d.choose("The lane")
		d.want("Several players")
		d.keys("?")
		d.want("follow the oil")
		d.keys("⎋↑↑↑Ann⏎⏎⏎")
		d.leave()
		d.choose("Bowling")
		d.want("‹ Keep score ›", "Ann")
		d.keys("?")
		d.want("Ten frames")
	})
}

func TestPlayAFriendListensOnlyOnceAGameIsChosen(t *testing.T) {
	for game, keys := range map[string]string{"Battleship": "⏎", "Bowling": "↓⏎", "The lane": "↓↓⏎"} {
		play(t, func(d *driver) {
			d.choose("Play a friend")
			d.wantNo("Daily sea")
			d.keys(keys)
			d.want("› "+game, "[ Play a friend ]")
			if d.hosted != nil {
				t.Fatalf("listening before %s is set up", game)
			}
			d.keys("⏎⏎")
			d.want("Type a name")
			d.keys("Ann⏎")
			d.want("ssh ")
		})
	}
}

func TestAnEmptyNameThatIsRefusedSaysSo(t *testing.T) {
	for _, keys := range []string{"←←r⌫⏎⏎", "←←r ⏎⏎", "a⏎⏎⏎⏎"} {
		play(t, func(d *driver) {
			d.finishThreeGames()
			d.openGames()
			d.keys(keys)
			d.want("needs a name")
		})
	}
}
