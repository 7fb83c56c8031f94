package cli_test

import (
	"strings"
	"testing"
)

func TestEveryExportImportsBackToTheSameRecords(t *testing.T) {
	storeGame(t, homeWithSeason(t), marks167, "Zoë", "=1+1", "1/2")
	exports := map[string]string{}
	for _, format := range []string{"csv", "json", "excel"} {
		exports[format] = runLine("", "bowling export --format "+format).out
		wantInOrder(t, runLine(exports[format], "bowling import -").out,
			"Imported 0 games; 8 already in the records.\n")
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
			original = before
		}
		edited := strings.Replace(original, ",133,", ",139,", 1)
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
	storeGame(t, tempHome(t), marks167, "Ann", "Bo")
	rows := strings.Split(runLine("", "bowling export").out, "\n")
	runLine(rows[0]+"\n"+strings.Replace(rows[2], marks167+",167", marks300+",300", 1), "bowling import - --replace")
	wantInOrder(t, exportSummary(t), "Ann 167", "Bo 300")
}

func TestAFileThatHasGrownAddsOnlyItsNewRows(t *testing.T) {
	homeWithSeason(t)
	grown := season + "2031-09-09,Una,Pin Pals,0,101,102,\n2031-09-16,Una,Pin Pals,0,103,,\n"
	wantInOrder(t, runLine(grown, "bowling import - --league Tuesday").out,
		"Imported 3 games; 12 already in the records.\n")
	got := runLine(grown, "bowling import - --league Tuesday").out
	if got != "Imported 0 games; 15 already in the records.\n" {
		t.Errorf("got %s", got)
	}
	wantInOrder(t, runLine("", "bowling standings Tuesday --to 2031-09-09").out, "Pin Pals     5.5   2.5  68.8  1484",
		"Una", "101  102  a91")
}
