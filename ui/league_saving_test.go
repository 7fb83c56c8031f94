package ui

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"arcade/bowling"
	"arcade/ui/internal/text"
)

func TestEscDoesNotPretendToCallOffASave(t *testing.T) {
	play(t, func(d *driver) {
		d.newLeague("L")
		d.keys("aBlues⏎Cy⏎170⏎")
		d.stalled = true
		d.clickOn("Save")
		d.keys("⎋")
		d.catchUp()
		d.want("Blues", "Matches")
		d.wantNo("Save")
	})
}

func TestAMatchThatCannotBeKeptAsADraftIsNotLostInSilence(t *testing.T) {
	play(t, func(d *driver) {
		if err := os.WriteFile(filepath.Join(d.dir, "settings.json"), []byte("{"), 0o600); err != nil {
			t.Fatal(err)
		}
		d = launch(d.t, d.dir)
		d.smallLeague()
		d.keys("150160170")
		d.want("Settings not saved")
		d.keys("q")
		d.want("Quit, with this match not yet saved?")
		if d.quit {
			d.t.Error("it quit without asking")
		}
	})
}

func TestAnImportWaitsForAMatchThatIsBeingKept(t *testing.T) {
	play(t, func(d *driver) {
		d.leagueWithTeams("Ann:200", "Cy:170")
		d.startNight()
		d.keys("9-")
		d.leave()
		const file = "league,week,date,team,name,score\nL,1,1999-01-01,Reds,Ann,150\nL,1,1999-01-01,Blues,Cy,160\n"
		if err := d.tryImport(file); err == nil || !strings.Contains(err.Error(), "has a game under Continue") {
			d.t.Errorf("the import gave %v", err)
		}
	})
}

func TestTheLeaguesFormsSayWhatIsMissingOrImpossible(t *testing.T) {
	play(t, func(d *driver) {
		d.newLeague("")
		d.want("Give the league a name")
		d.keys("L")
		d.clickOn("Totals, teams, terms")
		d.keys("n")
		d.want("A match needs a team")
		d.keys("a")
		d.clickOn("Save")
		d.want("Give the team a name")
	})
	play(t, func(d *driver) {
		d.smallLeague()
		d.keys("301")
		d.want(text.Sentence(bowling.ErrScore))
		d.keys("⎋+⏎⏎⏎")
		d.want("A bowler needs a name")
	})
}

func TestAMatchIsDeletedFromItsLeagueAndBroughtBackInRecords(t *testing.T) {
	play(t, func(d *driver) {
		d.saveFirstMatch()
		d.keys("d")
		d.want("Delete week 1's Reds v Blues?")
		d.keys("→⏎")
		d.want("No matches yet", "U in Records brings it back.")
		d.keys("⎋⎋lu")
		d.wantPoints("Reds 3, Blues 1")
	})
}

func TestALeagueIsTwoKeysFromTheMenuAndOneMorePrintsItsSheet(t *testing.T) {
	play(t, func(d *driver) {
		d.wantNo("leagues")
		d.newLeague("Tuesday Mixed/../x")
		d.addTeam("Reds", "Ann")
		d.addTeam("Blues", "Cy")
		d.openGrid("Reds", "Blues", "1", "")
		d.keys("150150150140140140⏎⎋⎋")
		d.want("l leagues")
		d.keys("l⏎p")
		d.want("To print, open")
		pages, _ := filepath.Glob(filepath.Join(d.dir, "sheets", "tuesday-mixed-x-*-week-1.html"))
		if len(pages) != 1 || !strings.Contains(contentsOf(d.dir)["sheets/"+filepath.Base(pages[0])], ">Ann<") {
			d.t.Errorf("the pages are %v", pages)
		}
	})
}
