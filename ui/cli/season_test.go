package cli_test

import (
	"encoding/json"
	"fmt"
	"os"
	"strings"
	"testing"
)

const season = `Date,Bowler,Team,Hcp,Game 1,Game 2,Game 3
2031-09-02,Odile,Pin Pals,20,167,182,151
2031-09-02,Tobin,<b>Rats</b>,47,140,133,200
2031-09-09,Tobin,<b>Rats</b>,50,150,150,150
2031-09-09,Odile,Pin Pals,20,190,190,190
`

func withSeason(t *testing.T) string {
	t.Helper()
	dir := home(t)
	runLine(season, "bowling import - --league Tuesday")
	runLine("date,name,score\n2030-01-05,Odile,90", "bowling import -")
	return dir
}

func TestStandings(t *testing.T) {
	withSeason(t)
	wantInOrder(t, runLine("", "bowling standings tuesday").out, "Tuesday, week 2", "90% of 220",
		"1  Pin Pals     5.5   2.5  1190     1070", "2  <b>Rats</b>  2.5   5.5  1214      923",
		"9 September 2031", "200  200  200     600    0", "Odile   Pin Pals         6      178        37        190          570")
	var doc struct{ Teams []struct{ Won float64 } }
	if err := json.Unmarshal([]byte(runLine("", "bowling standings Tuesday --format json --to 2031-09-08").out), &doc); err != nil || fmt.Sprint(doc) != "{[{2.5} {1.5}]}" {
		t.Errorf("got %v, %v", doc, err)
	}
	if page := runLine("", "bowling standings Tuesday --format html").out; !strings.Contains(page, "<td>&lt;b&gt;Rats&lt;/b&gt;</td>") || strings.Contains(page, "<b>") {
		t.Errorf("got %s", page)
	}
	wantInOrder(t, runLine("", "bowling standings Monday").err, `no league called "Monday"; there is Tuesday`)
}

func TestChoosingGames(t *testing.T) {
	withSeason(t)
	for flags, want := range map[string]string{
		"": "7 games", "--league TUESDAY": "6 games", "--to 2030": "1 game", "--from 2031-09-03 --to 2031-09": "3 games",
	} {
		wantInOrder(t, runLine("", "bowling stats Odile "+flags).out, want)
		if got := strings.Count(runLine("", "bowling export "+flags).out, "Odile"); fmt.Sprint(got) != want[:1] {
			t.Errorf("%s: exported %d", flags, got)
		}
	}
	wantInOrder(t, runLine("", "bowling stats --table").out, "1  Odile       7      165   190     570        -", "2  Tobin")
	for _, line := range []string{"stats --from 2032 --to 2031", "export --from soon", "stats --table --json", "standings", "rename Odile"} {
		if got := runLine("", "bowling "+line); got.code != 2 {
			t.Errorf("%s: got %+v", line, got)
		}
	}
}

func TestRenameMergesOrRefusesWhole(t *testing.T) {
	bowled(t, withSeason(t), marks300, "Odil")
	before := runLine("", "bowling export").out
	wantInOrder(t, runLine("", "bowling rename Odile tobin").err, "on 2 September 2031 both names are in one game", "nothing was renamed")
	if runLine("", "bowling export").out != before {
		t.Error("something was renamed")
	}
	wantInOrder(t, runLine("", "bowling rename odile Odil").out, "odile is now Odil, in 7 games.")
	if got := runLine("", "bowling export").out; got != strings.ReplaceAll(before, "Odile", "Odil") {
		t.Errorf("more than the name has changed:\n%s", got)
	}
}

func TestEveryExportImportsBackToTheSameRecords(t *testing.T) {
	bowled(t, withSeason(t), marks167, "Zoë", "=1+1", "1/2")
	exports := map[string]string{}
	for _, format := range []string{"csv", "json", "excel"} {
		exports[format] = runLine("", "bowling export --format "+format).out
		wantInOrder(t, runLine(exports[format], "bowling import -").out, "Imported 0 games; 8 already in the records.\n")
	}
	for format, export := range exports {
		home(t)
		runLine(export, "bowling import -")
		if got := runLine("", "bowling export").out; got != exports["csv"] {
			t.Errorf("%s came back as:\n%s", format, got)
		}
	}
}

func TestAnEditedRowIsReportedAndReplaceAppliesIt(t *testing.T) {
	for _, original := range []func() string{func() string { return season }, func() string { return runLine("", "bowling export").out }} {
		withSeason(t)
		before, edited := runLine("", "bowling export").out, strings.Replace(original(), ",133,", ",139,", 1)
		for _, flags := range []string{"", "--replace --dry-run"} {
			got := runLine(edited, "bowling import - "+flags)
			wantInOrder(t, got.err+got.out, `score is "139", and "133" in the records`, " 0 games", "1 edited game")
			if runLine("", "bowling export").out != before {
				t.Fatalf("%q changed the records", flags)
			}
		}
		wantInOrder(t, runLine(edited, "bowling import - --replace").out, "Replaced 1 edited game.")
		if got := runLine("", "bowling export").out; got != strings.Replace(before, ",133,", ",139,", 1) {
			t.Errorf("got:\n%s", got)
		}
	}
}

func TestReplacingOneRowKeepsTheRestOfItsSheet(t *testing.T) {
	bowled(t, home(t), marks167, "Ann", "Bo")
	rows := strings.Split(runLine("", "bowling export").out, "\n")
	runLine(rows[0]+"\n"+strings.Replace(rows[2], marks167+",167", marks300+",300", 1), "bowling import - --replace")
	wantInOrder(t, exported(t), "Ann 167", "Bo 300")
}

func TestAFileThatHasGrownAddsOnlyItsNewRows(t *testing.T) {
	withSeason(t)
	grown := season + "2031-09-09,Una,Pin Pals,0,101,102,\n2031-09-16,Una,Pin Pals,0,103,,\n"
	wantInOrder(t, runLine(grown, "bowling import - --league Tuesday").out, "Imported 3 games; 12 already in the records.\n")
	if got := runLine(grown, "bowling import - --league Tuesday").out; got != "Imported 0 games; 15 already in the records.\n" {
		t.Errorf("got %s", got)
	}
	wantInOrder(t, runLine("", "bowling standings Tuesday --to 2031-09-09").out, "Pin Pals     5.5   2.5  1393")
}

func TestADryRunStoresNothing(t *testing.T) {
	dir := home(t)
	wantInOrder(t, runLine(season, "bowling import - --dry-run").out, "Would import 12 games")
	if files, _ := os.ReadDir(dir); len(files) > 0 {
		t.Errorf("got %v", files)
	}
}

func BenchmarkImport(b *testing.B) {
	var file strings.Builder
	file.WriteString("date,player,marks\n")
	for game := range 10_000 {
		fmt.Fprintf(&file, "%d-%d-%d,Ann,%s\n", 2000+game/300, 1+game/25%12, 1+game%25, marks167)
	}
	for b.Loop() {
		b.Setenv("ARCADE_HOME", b.TempDir())
		if got := runLine(file.String(), "bowling import -"); !strings.HasPrefix(got.out, "Imported 10000 games") {
			b.Fatal(got)
		}
	}
}
