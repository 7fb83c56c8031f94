package cli_test

import (
	"fmt"
	"strings"
	"testing"
)

func TestEveryExportImportsBackToTheSameRecords(t *testing.T) {
	storeGame(t, homeWithSeason(t), marks167, "Zoë", "=1+1", "1/2")
	exports := map[string]string{}
	for _, format := range []string{"csv", "json", "excel"} {
		exports[format] = runLine("", "bowling export --format "+format).out
		wantInOrder(t, runLine(exports[format], "bowling import -").out,
			"Imported 0 games; 16 already in the records.\n")
	}
	for format, export := range exports {
		tempHome(t)
		runLine(export, "bowling import -")
		if got := runLine("", "bowling export").out; got != exports["csv"] {
			t.Errorf("%s came back as:\n%s", format, got)
		}
	}
}

func TestAnEditedRowIsReportedAndReplaceAppliesIt(t *testing.T) {
	for _, editExport := range []bool{false, true} {
		homeWithSeason(t)
		before := runLine("", "bowling export").out
		original := season
		if editExport {
			original = runLine("", "bowling export --league Tuesday").out
		}
		edited := strings.Replace(original, ",133,", ",139,", 1)
		for _, flags := range []string{"", "--replace --dry-run"} {
			got := runLine(edited, "bowling import - --league Tuesday "+flags)
			wantInOrder(t, got.err+got.out, "Tobin's game 2 is 139 in the file, and 133 in the records.",
				" 0 games; 11 already", "1 edited game")
			if runLine("", "bowling export").out != before {
				t.Fatalf("%q changed the records", flags)
			}
		}
		wantInOrder(t, runLine(edited, "bowling import - --league Tuesday --replace").out, "Replaced 1 edited game.")
		if got := runLine("", "bowling export").out; got != strings.Replace(before, ",133,", ",139,", 1) {
			t.Errorf("got:\n%s", got)
		}
	}
}

func TestReplacingOneRowKeepsTheRestOfItsSheet(t *testing.T) {
	storeGame(t, tempHome(t), marks167, "Ann", "Bo")
	rows := strings.Split(runLine("", "bowling export").out, "\n")
	runLine(rows[0]+"\n"+strings.Replace(rows[2], marks167+",167", marks300+",300", 1), "bowling import - --replace")
	wantInOrder(t, exportSummary(t), "Ann 167", "Bo 300")
}

func TestAFileThatHasGrownAddsItsNewMatchesAndReplacesOnlyIfAsked(t *testing.T) {
	homeWithSeason(t)
	grown := season + "2031-09-09,Una,Pin Pals,0,101,102,\n2031-09-16,Una,Pin Pals,0,103,,\n"
	wantInOrder(t, runLine(grown, "bowling import - --league Tuesday").out,
		"Imported 1 game; 12 already in the records.\nPassed over 2 edited games;")
	wantInOrder(t, runLine(grown, "bowling import - --league Tuesday --replace").out,
		"Imported 2 games; 13 already in the records.\n")
	got := runLine(grown, "bowling import - --league Tuesday").out
	if got != "Imported 0 games; 15 already in the records.\n" {
		t.Errorf("got %s", got)
	}
	wantInOrder(t, runLine("", "bowling standings Tuesday --to 2031-09-09").out, "Pin Pals     5.5   2.5  68.8  1484",
		"Una", "101  102  a91")
}

func TestTwoLeaguesNeverShareAGame(t *testing.T) {
	tempHome(t)
	runLine(annsNight, "bowling import - --league Early")
	got := runLine(strings.ReplaceAll(annsNight, "0\n", "5\n"), "bowling import - --league Late --replace")
	if got.out != "Imported 3 games; 0 already in the records.\n" || strings.Count(exportSummary(t), "Ann") != 6 {
		t.Errorf("got %+v, and %s", got, exportSummary(t))
	}
}

func TestASecondGameMayHaveTheScoreOfTheFirst(t *testing.T) {
	tempHome(t)
	for _, number := range []string{"1", "2"} {
		got := runLine("date,player,game,score\n2026-03-02,Ann,"+number+",150\n", "bowling import -")
		wantInOrder(t, got.out, "Imported 1 game; 0 already")
	}
}

func TestReplacingARespeltNameLeavesNoTraceOfTheOldOne(t *testing.T) {
	homeWithSeason(t)
	before := runLine("", "bowling standings Tuesday").out
	respelt := strings.ReplaceAll(season, "Odile", "Odyle")
	wantInOrder(t, runLine(respelt, "bowling import - --league Tuesday").out, "Imported 0 games", "--replace")
	runLine(respelt, "bowling import - --league Tuesday --replace")
	if got := runLine("", "bowling standings Tuesday").out; got != strings.ReplaceAll(before, "Odile", "Odyle") {
		t.Errorf("got:\n%s", got)
	}
}

func TestAnExportIsHeldToNoLimitOfSize(t *testing.T) {
	storeGame(t, tempHome(t), marks167, "Ann")
	padded := runLine("", "bowling export --format json").out + strings.Repeat(" ", 17<<20)
	wantInOrder(t, runLine(padded, "bowling import -").out, "1 already in the records")
}

func BenchmarkImportAgain(b *testing.B) {
	sizes := []int{1000, 2000, 4000}
	if testing.Short() {
		sizes = []int{10}
	}
	for _, leagues := range sizes {
		b.Run(fmt.Sprint(leagues, " leagues"), func(b *testing.B) {
			b.Setenv("ARCADE_HOME", b.TempDir())
			var file strings.Builder
			file.WriteString("date,league,team,player,score\n")
			for n := range leagues {
				fmt.Fprintf(&file, "2026-03-02,League %d,Reds,Ann,%d\n", n, 100+n%150)
			}
			runLine(file.String(), "bowling import -")
			for b.Loop() {
				if got := runLine(file.String(), "bowling import -"); !strings.HasPrefix(got.out, "Imported 0 games") {
					b.Fatal(got)
				}
			}
		})
	}
}
