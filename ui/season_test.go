package ui

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"arcade/ui/internal/bowling/importer"
	"arcade/ui/internal/bowling/merge"
)

// importSeason stores two nights of five against five, and one game outside the league.
// The games are dated 1999, the year before synctest's clock starts.
func (d *driver) importSeason() {
	file := "date,name,league,team,g1,g2,g3\n1999-01-01,Ann,,,30,,\n"
	for night := range 2 {
		for i, name := range strings.Fields("Ann Bo Cy Di Ed Flo Gus Hal Ivy Joanna-Marie") {
			team := []string{"Pin Pals", "Gutter Rats"}[i/5]
			scores := fmt.Sprintf("%d,%d,%d", 150+i, 170-3*i, 130+night*10*i)
			file += fmt.Sprintf("1999-09-%d,%s,Tuesday Mixed,%s,%s\n", 2+7*night, name, team, scores)
		}
	}
	d.importFile(file)
}

func (d *driver) importFile(file string) {
	d.t.Helper()
	if err := d.tryImport(file); err != nil {
		d.t.Fatal(err)
	}
}

func (d *driver) tryImport(file string) error {
	read, err := importer.Read(file, importer.Options{Zone: time.UTC})
	if err != nil {
		return err
	}
	records := d.root.arcade.store
	plan, err := merge.NewPlan(d.t.Context(), records, read, false, nil)
	if err != nil {
		return err
	}
	return records.Apply(plan.Change)
}

func (d *driver) setUpLeague() {
	d.choose("Bowling")
	d.clickOn("‹ None ›")
}

func TestALeagueRemembersItsTeamsAndOnlyItsOwnAverages(t *testing.T) {
	play(t, func(d *driver) {
		d.importSeason()
		d.setUpLeague()
		// Ann's 30 outside the league is not in her average.
		d.want("Pin Pals", "Gutter Rats", "Joanna-Marie", "[Ann          ] [150 ] [63  ]")
		d.clickOn("‹ A ›")
		d.keys("←←")
		d.clickOn("Start")
		d.want("A Gutter Rats 425", "B Pin Pals 305", "Gus · frame 1") // Flo has a blind score.
		d.keys(strings.Repeat("9-", 90))
		d.want("Game Complete", "blind")
		d.leave()

		d.setUpLeague()
		d.want("[Bo           ] [151 ]") // Tonight's 90 is not in Bo's average yet.
		d.keys("⎋")
		d.openGames()
		d.keys("←←⏎←")
		d.want("week 3")
		d.keys("⎋←/ann⇥tue⏎⏎")
		d.want("Ann · traditional · 7 games")
	})
}

func TestANewLeagueWithAnEnteringAverage(t *testing.T) {
	play(t, func(d *driver) {
		d.choose("Bowling")
		d.clickOn("‹ None ›")
		d.clickOn("Start")
		d.want("Give the league a name.")
		d.keys("L⏎Reds⏎Blues⏎")
		d.clickOn("Player 1")
		d.keys("Ann⏎150⏎⏎Bo")
		d.clickOn("Start")
		d.want("A Reds 63", "B Blues 90") // Until Bo has bowled, his average is the vacancy score.
		d.keys(strings.Repeat("9-", 20))
		d.leave()

		d.choose("Bowling")
		d.wantNo("[Ann", "Basis") // A casual game inherits nothing from a league night.
		d.clickOn("‹ None ›")
		d.want("[Ann          ] [150 ] [63  ]", "[Bo           ] [90  ] [117 ]", "Reds")
		d.wantPoints("Blues 2, Reds 0")
	})
}

func TestANewLeagueStartsWithEvenTeams(t *testing.T) {
	play(t, func(d *driver) {
		d.choose("Bowling")
		d.keys("4⏎Ann⏎Bo")
		d.clickOn("‹ None ›")
		if got := strings.Count(d.screen(), "‹ A ›"); got != 2 {
			d.t.Errorf("%d of four are on A:\n%s", got, d.screen())
		}
	})
}

func TestEarlierLineupsAndCompletion(t *testing.T) {
	play(t, func(d *driver) {
		d.startLeague("Annabel", "Bo", "Cy")
		d.keys("x")
		d.leave()
		d.choose("Bowling")
		d.clickOn("Line-up")
		d.keys("←")
		d.wantNo("Annabel", "Hcp")
		d.clickOn("Players")
		d.keys("1⏎Di⏎⏎x")
		d.leave()

		d.choose("Bowling")
		d.clickOn("Line-up")
		d.keys("→")
		d.want("[Annabel", "[35  ]", "‹ On  ›")
		d.clickOn("Players")
		d.keys("4↓↓↓↓ann")
		d.want("completes it to Annabel")
		d.keys("⇥")
		d.want("4 [Annabel         ] [15  ]")
	})
}

func TestCorrectingAFinishedGame(t *testing.T) {
	play(t, func(d *driver) {
		d.bowl("Ann")
		d.keys(game167 + "n" + game167)
		d.leave()
		d.openGames()
		d.keys("↓⏎←2")
		d.want("frame 10 is now X 8 /", "168")
		d.keys("b⏎⏎10⏎⏎⎋")
		d.want("Records", "Ann 178")
		d.keys("⏎e14 Sept 1998⏎⏎")
		d.keys("/1998⏎")
		d.want("14 Sep 1998", "Game 2: Ann", " of 2")
		d.keys("⎋←←⏎")
		d.want("High series   335")
	})
}

func TestRenamingDuringASeriesAsks(t *testing.T) {
	for answer, want := range map[string][2]int{"⏎": {1, 2}, "↓⏎": {0, 3}, "↑⏎": {2, 1}} {
		play(t, func(d *driver) {
			d.bowl("Ann")
			d.keys(game167)
			d.leave()
			d.bowl("Ann")
			d.keys(game167 + "nb⏎Anna⏎⏎⏎")
			d.want("Is Anna the same person as Ann?")
			d.keys(answer + game167)
			d.leave()
			d.openGames()
			got := [2]int{strings.Count(d.screen(), "Ann 167"), strings.Count(d.screen(), "Anna 167")}
			if got != want {
				t.Errorf("%s: Ann and Anna have %v games, want %v", answer, got, want)
			}
		})
	}
}

func TestAddingMergingAndUndeleting(t *testing.T) {
	play(t, func(d *driver) {
		d.openGames()
		d.keys("a1/2/1999⏎Ann⏎141⏎160⏎⏎")
		d.want("ambiguous")
		d.keys("⌫⌫⌫⌫⌫⌫⌫⌫2 Jan 1999⏎⏎⏎⏎⏎301⏎⏎")
		d.want("0 to 300")
		d.keys("⌫⌫⌫X 7/ 9- X -8 8/ -6 X X X81⏎⏎")
		d.want("Added 167 for Ann on 2 January 1999.")
		time.Sleep(time.Minute) // On synctest's clock: games of one date are in the order added.
		d.keys("↑e⏎100⏎⏎⏎⎋←←")
		d.want("Anne", "154")
		d.keys("↓rAnn⏎")
		d.want("Merge")
		d.keys("⏎")
		d.wantNo("Anne")
		d.keys("⏎")
		d.want("3 games", "High series   308", "of 11")
		d.keys("→↓⏎b⏎⏎⏎120⏎⏎⎋")
		d.want("[ Bowlers ]", "142")
		d.keys("→→d→⏎d→⏎")
		d.want("1 of 1")
		d.keys("uu")
		d.want(" of 3")
	})
}
