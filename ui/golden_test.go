package ui

import (
	"fmt"
	"strings"
	"testing"

	"github.com/charmbracelet/colorprofile"
	"github.com/charmbracelet/x/exp/golden"

	"arcade/ui/internal/kit"
)

const openingShots = "a1⏎b2⏎c3⏎d3⏎b3⏎c2⏎e5⏎h8⏎j4⏎↑"

// scenes has, for every screen, a function that leads to the screen from the menu.
var scenes = map[string]func(d *driver){
	"menu":         func(*driver) {},
	"menu-friend":  func(d *driver) { d.choose("Play a friend") },
	"title":        func(d *driver) { d.choose("Battleship") },
	"instructions": func(d *driver) { d.choose("Battleship"); d.keys(" ") },
	"placement":    func(d *driver) { d.place(); d.keys("pp85") },
	"battle":       func(d *driver) { d.battle(); d.keys(openingShots) },
	"battle-setup": func(d *driver) { d.setUpBattle() },
	"battle-odds":  func(d *driver) { d.battle(); d.keys(openingShots + "o→⏎") },
	"battle-salvo": func(d *driver) {
		d.setUpBattle()
		d.keys("↑↑↑⏎↓↓↓⏎s⏎a1⏎b2⏎c3⏎d4⏎e5⏎f6⏎g7")
	},
	"quick-battle":      func(d *driver) { d.placeIn("Quick"); d.keys("s⏎" + openingShots) },
	"quick-review":      func(d *driver) { d.placeIn("Quick"); d.keys("s⏎"); d.sweep(); d.keys("vw") },
	"russian-setup":     func(d *driver) { d.setUpBattle(); d.keys("↑↑↑↑←") },
	"russian-placement": func(d *driver) { d.placeIn("Russian"); d.keys("ppppppp") },
	"russian-battle":    func(d *driver) { d.placeIn("Russian"); d.keys("s⏎" + sweepKeys()[:5*45]) },
	"admiral-ending":    func(d *driver) { d.loseToAdmiral(4) },
	"admiral-habits":    func(d *driver) { d.loseToAdmiral(4); d.keys("m") },
	"two-players-named": func(d *driver) { d.setUpBattle(); d.keys("↓↓↓↓↓↓↓⏎Max⏎A") },
	"records-rivalry": func(d *driver) {
		d.winIn(30)
		d.leave()
		d.winIn(20)
		d.leave()
		d.openGames()
		d.keys("→⏎")
	},
	"daily":             func(d *driver) { d.openThursdaysSea(); d.keys("j1→wa7⏎i3⏎j7→") },
	"daily-result":      func(d *driver) { d.playDailySeas(1) },
	"daily-review":      func(d *driver) { d.openThursdaysSea(); d.keys("b7⏎r→⏎v") },
	"battle-review":     func(d *driver) { d.battle(); d.sweep(); d.keys("vw") },
	"hand-over-placing": func(d *driver) { d.startTwoPlayers(); d.keys("s⏎") },
	"hand-over-firing":  func(d *driver) { d.startTwoPlayers(); d.keys("s⏎rs⏎re5⏎") },
	"battle-end":        func(d *driver) { d.battle(); d.sweep() },
	"battle-lost":       func(d *driver) { d.battle(); d.keys(openingShots + "r→⏎") },
	"battle-no-touch":   func(d *driver) { d.setUpBattle(); d.keys("↑→↓⏎s⏎" + sweepKeys()[:5*45]) },
	"battle-sinking": func(d *driver) {
		d.startTwoPlayers()
		d.keys(stacked + "⏎r" + stacked + "⏎ra5⏎rj9⏎r")
		d.animate()
		d.keys("b5⏎")
		d.tickTimes(20)
	},
	"friends-name": func(d *driver) { d.setUpBattle(); d.clickOn("Play a friend") },
	"friends-battle": func(d *driver) {
		bo := hostBattle(d)
		bo.keys("s⏎tGood luck⏎")
		d.settle()
		d.keys("s⏎e5⏎t")
	},
	"bowling-setup": func(d *driver) { d.choose("Bowling"); d.keys("3⏎Ann⏎") },
	"sheet-two":     func(d *driver) { d.bowl("Ann", "Bo"); d.keys("x817/6/9-xxx-87") },
	"sheet-nine":    func(d *driver) { d.bowl(nineNames...); d.keys(strings.Repeat("x7/9-f3", 6) + "8") },
	"menu-continue": func(d *driver) {
		d.finishThreeGames()
		d.bowl("Ann", "Bo")
		d.keys("xx7")
		d.leave()
		d.battle()
		d.keys("⏎")
		d.leave()
	},
	"records-overview":   func(d *driver) { d.finishThreeGames(); d.choose("Records") },
	"lane-rivals":        func(d *driver) { d.choose("The lane"); d.keys("↓↓") },
	"records-games":      func(d *driver) { d.finishThreeGames(); d.openGames() },
	"records-battleship": func(d *driver) { d.finishThreeGames(); d.openGames(); d.keys("→") },
	"records-bowlers":    func(d *driver) { d.finishThreeGames(); d.openGames(); d.keys("←←") },
	"records-sheet":      func(d *driver) { d.finishThreeGames(); d.openGames(); d.keys("↓⏎") },
	"records-boards":     func(d *driver) { d.finishThreeGames(); d.openGames(); d.keys("⏎") },
	"league-setup":       func(d *driver) { d.choose("Bowling"); d.keys("9↑←↑→") },
	"league-sheet":       func(d *driver) { d.startLeague(nineNames...); d.keys("x8s1kp70⏎0") },
	"league-pins":        func(d *driver) { d.startLeague("Ann", "Bo"); d.keys("xp470⏎0") },
	"league-correction":  func(d *driver) { d.startLeague("Ann", "Bo", "Cy"); d.keys("7/x81←←6") },
	"league-roster":      func(d *driver) { d.startLeague("Ann", "Bo", "Cy"); d.keys("xkb↑") },
	"league-editor":      func(d *driver) { d.startLeague("Ann"); d.keys("ba") },
	"league-series": func(d *driver) {
		d.startLeague("Ann", "Bo")
		d.keys(perfect + perfect + "n" + strings.Repeat("9-8/", 10) + "7")
	},
	"records-career": func(d *driver) {
		d.finishThreeGames()
		d.bowl("Ann")
		d.keys("p0⏎⏎70⏎0⏎0⏎0⏎245⏎⏎p" + perfect[:8])
		d.leave()
		d.openGames()
		d.keys("←←⏎")
	},
	"season-setup": func(d *driver) { d.importSeason(); d.setUpLeague(); d.clickOn("‹ B ›") },
	"season-new":   func(d *driver) { d.choose("Bowling"); d.keys("0"); d.clickOn("‹ None ›") },
	"season-sheet": func(d *driver) {
		d.importSeason()
		d.setUpLeague()
		d.clickOn("‹ A ›")
		d.keys("←")
		d.clickOn("Start")
		d.keys("x817/x9")
	},
	"season-standings": func(d *driver) { d.importSeason(); d.openGames(); d.keys("←←⏎") },
	"season-bowlers":   func(d *driver) { d.importSeason(); d.openGames(); d.keys("←←⏎→→") },
	"season-matches":   func(d *driver) { d.importSeason(); d.openGames(); d.keys("←←⏎→") },
	"season-highs":     func(d *driver) { d.importSeason(); d.openGames(); d.keys("←←⏎←←") },
	"season-terms":     func(d *driver) { d.importSeason(); d.openGames(); d.keys("←←⏎←") },
	"season-term":      func(d *driver) { d.importSeason(); d.openGames(); d.keys("←←⏎←↓↓⏎") },
	"season-team":      func(d *driver) { d.importSeason(); d.openGames(); d.keys("←←⏎⏎") },
	"season-match":     func(d *driver) { d.importSeason(); d.openGames(); d.keys("←←⏎n") },
	"recap-substitute": func(d *driver) { d.smallLeague(); d.keys("150+Eve") },
	"recap-forfeit":    func(d *driver) { d.smallLeague(); d.keys("*→") },
	"recap-untidy":     func(d *driver) { d.smallLeague(); d.keys("-210+Eve⏎180⏎⏎190200160180170110") },
	"season-filter":    func(d *driver) { d.importSeason(); d.openGames(); d.keys("/ann⇥tu⇥⇥1999-09-09") },
	"season-games":     func(d *driver) { d.importSeason(); d.openGames(); d.keys("←←←⏎→") },
	"season-rename":    func(d *driver) { d.importSeason(); d.openGames(); d.keys("←←←rBo") },
	"recap-stored":     func(d *driver) { d.importSeason(); d.openGames(); d.keys("⏎") },
	"records-add":      func(d *driver) { d.openGames(); d.keys("a⏎Ann") },
	"records-mend":     func(d *driver) { d.finishThreeGames(); d.openGames(); d.keys("↓⏎←") },
	"same-person": func(d *driver) {
		d.bowl("Ann")
		d.keys(perfect + "⎋")
		d.openGames()
		d.keys("⏎nb⏎Anna⏎⏎⏎")
	},
	"settings":      func(d *driver) { d.choose("Settings") },
	"lane-setup":    func(d *driver) { d.choose("Bowling"); d.clickOn("Keep score"); d.clickOn("Person") },
	"lane-first":    func(d *driver) { d.startLane("Ann") },
	"lane-nine":     func(d *driver) { d.startLane(nineNames...); d.keys("a⏎a⏎a⏎a⏎⏎") },
	"lane-sheet":    func(d *driver) { d.startLane(nineNames...); d.keys("⏎⇥") },
	"lane-oil":      func(d *driver) { d.startLane("Ann"); d.keys("⏎⏎⏎↓↓o") },
	"lane-practice": func(d *driver) { d.startPractice(); d.keys("⏎⏎⏎") },
	"lane-picker":   func(d *driver) { d.startPractice(); d.keys("p24") },
	"lane-meter":    func(d *driver) { d.startLane("Ann"); d.animate(); d.keys("a⏎"); d.tickTimes(6) },
	"lane-rolling":  func(d *driver) { d.startLane("Ann"); d.throwOnTime(); d.tickTimes(55) },
	"sheet-turkey":  func(d *driver) { d.bowl("Ann", "Bo"); d.keys("x81x9/x") },
	"sheet-perfect": func(d *driver) { d.bowl("Ann"); d.keys(perfect) },
	"sheet-podium":  func(d *driver) { d.bowl(nineNames[:4]...); d.keys(strings.Repeat("72814513", 10)) },
	"sheet-end":     func(d *driver) { d.bowl("Ann"); d.keys(game167) },
}

var goldenSizes = []kit.Size{{Width: 80, Height: 24}, {Width: 120, Height: 30}, {Width: 120, Height: 40}}

// TestScreens compares each screen at three sizes with its golden file, and puts it through the
// checks that all must pass. Rewrite the files with:
//
//	go test ./ui -run TestScreens -update
func TestScreens(t *testing.T) {
	for name, scene := range scenes {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			var pictures strings.Builder
			play(t, func(d *driver) {
				scene(d)
				for _, size := range goldenSizes {
					d.resize(size.Width, size.Height)
					fmt.Fprintf(&pictures, "── %d×%d\n", size.Width, size.Height)
					for line := range strings.Lines(d.screen() + "\n") {
						fmt.Fprintln(&pictures, strings.TrimRight(line, " \u00a0\n"))
					}
				}
				d.resize(80, 24)
				d.wantEverySizeSurvived()
				d.wantASCIIForms()
				d.resize(80, 24)
				d.wantStrayKeysToDoNothing()
				d.wantHelpToFitAndTimersToStop()
			})
			golden.RequireEqual(t, pictures.String())
		})
	}
}

// TestScreensInColour keeps the escapes of the screens that are pictures, so "cat" shows
// a file as it should look.
func TestScreensInColour(t *testing.T) {
	dark := kit.Look{Profile: colorprofile.ANSI256}
	light := kit.Look{Profile: colorprofile.TrueColor, Light: true}
	sixteen := kit.Look{Profile: colorprofile.ANSI}
	for name, looks := range map[string][]kit.Look{
		"title":           {dark},
		"placement":       {dark},
		"battle-no-touch": {dark, light, sixteen},
		"battle-odds":     {dark},
		"battle-sinking":  {dark},
		"battle-end":      {dark},
		"battle-lost":     {dark},
		"league-pins":     {dark, sixteen},
		"sheet-perfect":   {dark},
		"sheet-podium":    {dark},
		"lane-nine":       {dark, sixteen},
		"lane-rolling":    {dark, sixteen},
		"lane-oil":        {dark},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			var pictures strings.Builder
			play(t, func(d *driver) {
				scenes[name](d)
				for _, look := range looks {
					d.root.look = look
					d.resize(80, 24)
					fmt.Fprintln(&pictures, d.root.View().Content)
				}
			})
			golden.RequireEqual(t, pictures.String())
		})
	}
}
