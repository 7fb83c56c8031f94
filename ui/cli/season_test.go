package cli_test

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

const season = `Date,Bowler,Team,Hcp,Game 1,Game 2,Game 3
2031-09-02,Odile,Pin Pals,20,167,182,151
2031-09-02,Tobin,<b>Rats</b>,47,140,133,200
2031-09-09,Tobin,<b>Rats</b>,50,150,150,150
2031-09-09,Odile,Pin Pals,20,190,190,190
`

// homeWithSeason gives a test a data folder that holds the season, as the league Tuesday, and one other game.
func homeWithSeason(t *testing.T) string {
	t.Helper()
	dir := tempHome(t)
	runLine(season, "bowling import - --league Tuesday")
	runLine("date,name,score\n2030-01-05,Odile,90", "bowling import -")
	return dir
}

func TestStandings(t *testing.T) {
	homeWithSeason(t)
	wantInOrder(t, runLine("", "bowling standings tuesday").out, "Tuesday, week 2, 9 Sep 2031", "90% of 220",
		"1  Pin Pals     5.5   2.5  68.8  1190     1070", "2  <b>Rats</b>  2.5   5.5  31.3  1214      923",
		"<b>Rats</b>     0-4  Pin Pals  600-630",
		"This week's games", "With handicap", "210  210  210     630",
		"Pin Pals     Odile     6  1070  178   190     570   37   178",
		"Series + hcp       630 Odile        614 Tobin")
	var doc struct{ Teams []struct{ Won float64 } }
	output := runLine("", "bowling standings Tuesday --format json --to 2031-09-08").out
	if err := json.Unmarshal([]byte(output), &doc); err != nil || fmt.Sprint(doc) != "{[{2.5} {1.5}]}" {
		t.Errorf("got %v, %v", doc, err)
	}
	page := runLine("", "bowling standings Tuesday --format html").out
	if !strings.Contains(page, ">&lt;b&gt;Rats&lt;/b&gt;</td>") || strings.Contains(page, "<b>") {
		t.Errorf("got %s", page)
	}
	wantInOrder(t, runLine("", "bowling standings Tuesday --week 1").out, "Tuesday, week 1", "2.5   1.5")
	wantInOrder(t, runLine("", "bowling standings Tuesday --week 3").err, "no match in week 3")
	wantInOrder(t, runLine("", "bowling standings Monday").err, `no league called "Monday"; there is Tuesday`)
}

func TestChoosingGames(t *testing.T) {
	homeWithSeason(t)
	for flags, want := range map[string]string{
		"":                               "7 games",
		"--league TUESDAY":               "6 games",
		"--to 2030":                      "1 game",
		"--from 2031-09-03 --to 2031-09": "3 games",
	} {
		wantInOrder(t, runLine("", "bowling stats Odile "+flags).out, want)
		if got := strings.Count(runLine("", "bowling export "+flags).out, "Odile"); fmt.Sprint(got) != want[:1] {
			t.Errorf("%s: exported %d", flags, got)
		}
	}
	wantInOrder(t, runLine("", "bowling stats --table").out,
		"1  Odile       7      165   190     570        -",
		"2  Tobin")
	for _, line := range []string{
		"stats --from 2032 --to 2031",
		"export --from soon",
		"stats --table --json",
		"standings",
		"rename Odile",
	} {
		if got := runLine("", "bowling "+line); got.code != 2 {
			t.Errorf("%s: got %+v", line, got)
		}
	}
}

func TestRenameMergesOrRefusesWhole(t *testing.T) {
	storeGame(t, homeWithSeason(t), marks300, "Odil")
	before := runLine("", "bowling export").out
	wantInOrder(t, runLine("", "bowling rename Odile tobin").err,
		"on 2 September 2031 both names are in one game",
		"nothing was renamed")
	if runLine("", "bowling export").out != before {
		t.Error("something was renamed")
	}
	wantInOrder(t, runLine("", "bowling rename odile Odil").out, "odile is now Odil, in 7 games.")
	if got := runLine("", "bowling export").out; got != strings.ReplaceAll(before, "Odile", "Odil") {
		t.Errorf("more than the name has changed:\n%s", got)
	}
}

func TestStats(t *testing.T) {
	tempHome(t)
	file := "date,player,marks,leaves\n" +
		"2026-03-04,Ann," + marks167 + ",3a:10 6a:7-10\n" +
		"2026-03-04,ann," + marks300 + ",\n"
	runLine(file, "bowling import -")
	runLine("Ann: X X X X X X X X X X", "bowling import - --rules current-frame")
	wantInOrder(t, runLine("", "bowling stats ANN").out,
		"ann · traditional · 2 games", "Average       233", "High series   467", "Strikes       74%  17 of 23",
		"from 2 first balls", "7-10", "made 0/1", "made 1/1", "Ann · current-frame · 1 game")

	var careers []struct {
		Average    int
		LeaveBalls int `json:"leave_balls"`
	}
	output := runLine("", "bowling stats --json").out
	if err := json.Unmarshal([]byte(output), &careers); err != nil || fmt.Sprint(careers) != "[{233 2} {300 0}]" {
		t.Errorf("got %v, %v", careers, err)
	}
	if got := runLine("", "bowling stats Bo"); got.code != 1 {
		t.Errorf("got %+v", got)
	}
}

func TestRenameSaysWhatItDidToABowlerWithNoGame(t *testing.T) {
	tempHome(t)
	const file = "date,team,name,entering average,game 1\n" +
		"2026-03-04,Reds,Ann,150,160\n2026-03-04,Blues,Bo,140,130\n"
	runLine(file, "bowling import - --league L")
	runLine(strings.Replace(file, "150", "155", 1), "bowling import - --league L --replace")
	wantInOrder(t, runLine("", "bowling undo --dry-run").out, "the import of corrections")
	if err := os.RemoveAll(filepath.Join(os.Getenv("ARCADE_HOME"), "history")); err != nil {
		t.Fatal(err)
	}
	wantInOrder(t, runLine("", "bowling rename Bo Rob").out, "Bo is now Rob, in their league.")
	wantInOrder(t, runLine("", "bowling rename Bo Rob").err, `nobody called "Bo"`)
}
