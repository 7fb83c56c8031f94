package cli_test

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

// exportSummary returns the date, player and score of every exported row.
func exportSummary(t *testing.T) string {
	t.Helper()
	var rows []struct {
		Date, Player string
		Score        int
	}
	if err := json.Unmarshal([]byte(runLine("", "bowling export --format json").out), &rows); err != nil {
		t.Fatal(err)
	}
	var lines []string
	for _, row := range rows {
		lines = append(lines, fmt.Sprint(row.Date[:10], " ", row.Player, " ", row.Score))
	}
	return strings.Join(lines, "; ")
}

func twoGamesCSV(first, second string) string {
	return "date,player,marks\n" + first + ",Ann," + marks167 + "\n" + second + ",Zoë," + marks300 + "\n"
}

func TestImportAsSpreadsheetsSaveIt(t *testing.T) {
	clean := twoGamesCSV("2026-03-04", "2026-03-14")
	for _, text := range []string{
		clean,
		"\ufeffTuesday league;;\r\n;;\r\n DATE ;Player;MARKS\r\n" +
			"04.03.2026;Ann;" + marks167 + "\r\n;;\r\n" +
			"14.03.2026; Zoë ;" + marks300,
		"Marks\tLane\tName\tDate\tScore\n" +
			marks167 + "\t3\tAnn\t3/4/26 7:30 pm\t167.00\n" +
			"'" + marks300 + "\t\tZoë\t3/14/26\t\n",
		twoGamesCSV(`"Wednesday, March 4th, 2026"`, "14-Mar-26"),
		twoGamesCSV("2026/3/4 19:30", "2026-03-14T19:30:00"),
	} {
		tempHome(t)
		for _, want := range []string{
			"Imported 2 games; 0 already in the records.\n",
			"Imported 0 games; 2 already in the records.\n",
		} {
			if got := runLine(text, "bowling import -"); got.out != want {
				t.Errorf("%q: got %+v", text, got)
			}
		}
		if got := exportSummary(t); got != "2026-03-04 Ann 167; 2026-03-14 Zoë 300" {
			t.Errorf("%q: got %s", text, got)
		}
	}
}

func TestImportKeepsAGameBowledTwiceAndAddsOnlyWhatIsNew(t *testing.T) {
	tempHome(t)
	twice := "# Tuesday\nAnn: " + marks300 + "\nann: " + marks300 + "\n"
	runLine(twice, "bowling import -")
	got := runLine(twice+"Bo: "+marks167, "bowling import -")
	if got.out != "Imported 1 game; 2 already in the records.\n" {
		t.Errorf("got %+v", got)
	}
}

func TestImportRecognisesItsOwnExportWithoutTheIDs(t *testing.T) {
	storeGame(t, tempHome(t), marks167, "Ann", "Bo")
	var trimmed strings.Builder
	for line := range strings.Lines(runLine("", "bowling export").out) {
		fmt.Fprintln(&trimmed, strings.Join(strings.Split(line, ",")[:4], ","))
	}
	got := runLine(trimmed.String(), "bowling import -")
	if got.out != "Imported 0 games; 2 already in the records.\n" {
		t.Errorf("got %+v", got)
	}
}

func TestBadRowsAreListedAndNothingIsImported(t *testing.T) {
	tempHome(t)
	for text, want := range map[string][]string{
		twoGamesCSV("2026-03-04", "01/02/2026") + "\nsoon,Bo,X\n2026-03-04,,X\n2026-03-04,Cy," + marks167: {
			`line 3: the date "01/02/2026" is ambiguous, 1 February or 2 January`,
			`line 5: "soon" is not a date`,
			"line 6: frame 2: too few",
			"3 bad rows",
		},
		"player,marks,score\nAnn," + marks167 + ",176\nBo,X,7,/\nZo\xeb," + marks300: {
			"line 2: the score is given as 176", "line 3: more cells", "line 4: not UTF-8",
		},
		"[\n{\"player\": \"Ann\", \"marks\": \"" + marks300 + "\"},\n{\"player\": 7}\n]": {
			"line 3: it has neither marks nor a score", "--skip-bad-rows",
		},
		"Ann: " + marks167 + "\n" + marks300:        {"line 2: no bowler is named"},
		strings.Repeat("A", 1001) + ": " + marks300: {"line 1: a name has at most 1000 characters"},
		"":                            {"the file has no games"},
		strings.Repeat(" ", 16<<20+1): {"larger than 16 MiB"},
	} {
		got := runLine(text, "bowling import -")
		wantInOrder(t, got.err, want...)
		if got.code != 1 || exportSummary(t) != "" {
			t.Errorf("%.60q: exit %d, and imported %q", text, got.code, exportSummary(t))
		}
	}
	runLine(twoGamesCSV("01/02/2026", "02/02/2026"), "bowling import - --dates dmy")
	if got := exportSummary(t); got != "2026-02-01 Ann 167; 2026-02-02 Zoë 300" {
		t.Errorf("got %s", got)
	}
}

func TestALongSeriesTakesNoMoreRoomAGameThanAShortOne(t *testing.T) {
	dir := tempHome(t)
	runLine("date,player,marks\n"+strings.Repeat("2026-03-04,Ann,"+marks167+"\n", 60), "bowling import -")
	files, _ := filepath.Glob(filepath.Join(dir, "history", "*"))
	var sizes []int64
	for _, file := range files {
		if info, err := os.Stat(file); err == nil {
			sizes = append(sizes, info.Size())
		}
	}
	endsAtGame60 := strings.HasSuffix(strings.TrimRight(runLine("", "bowling export").out, ",\n"), ",60")
	if len(sizes) != 60 || slices.Max(sizes) > slices.Min(sizes)+20 || !endsAtGame60 {
		t.Errorf("the files' sizes are %v", sizes)
	}
}

func TestADryRunStoresNothing(t *testing.T) {
	dir := tempHome(t)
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
