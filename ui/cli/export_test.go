package cli_test

import (
	"encoding/csv"
	"encoding/json"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

func TestExportKeepsTextAsText(t *testing.T) {
	const marks = "-8 X X X X X X X X XXX"
	dir := tempHome(t)
	storeGame(t, dir, marks, "=1+1", "@Bo", "007", "'Cy", "Lee, \"Ann\"", "true", "", "D\x1bi")
	storeGame(t, dir, "X X", "Unfinished")

	records, err := csv.NewReader(strings.NewReader(runLine("", "bowling export --format csv").out)).ReadAll()
	if err != nil || !slices.Equal(records[0][:4], []string{"date", "player", "marks", "score"}) {
		t.Fatal(records, err)
	}
	var names []string
	for _, record := range records[1:] {
		names = append(names, record[1])
		if record[2] != "'"+marks || record[3] != "278" {
			t.Errorf("got %q", record)
		}
	}
	if want := []string{"'=1+1", "'@Bo", "'007", "''Cy", `Lee, "Ann"`, "'true", "", "D i"}; !slices.Equal(names, want) {
		t.Errorf("got %q, want %q", names, want)
	}

	var rows []struct{ Player, Marks string }
	if err := json.Unmarshal([]byte(runLine("", "bowling export --format JSON").out), &rows); err != nil ||
		len(rows) != 8 || rows[0].Player != "=1+1" || rows[0].Marks != marks {
		t.Errorf("got %v, %v", rows, err)
	}
}

func TestExportWritesAFileInTheFormatOfItsName(t *testing.T) {
	storeGame(t, tempHome(t), marks167, "Zoë _x0041_")
	dir := t.TempDir()
	for name, start := range map[string]string{"a.csv": "\ufeffdate,", "a.JSON": "[", "a.xlsx": "PK"} {
		path := filepath.Join(dir, name)
		got := run("", "bowling", "export", "--output", path)
		data, _ := os.ReadFile(path)
		if got != (outcome{}) || !strings.HasPrefix(string(data), start) {
			t.Errorf("%s: got %+v, and %.20q", name, got, data)
		}
		if got := run("", "bowling", "import", path); got.out != "Imported 0 games; 1 already in the records.\n" {
			t.Errorf("%s: got %+v", name, got)
		}
	}
	for _, flags := range [][]string{{"b.txt"}, {"b.xlsx", "--format", "csv"}, {"missing/b.csv"}} {
		flags[0] = filepath.Join(dir, flags[0])
		got := run("", slices.Concat([]string{"bowling", "export", "--output"}, flags)...)
		if _, err := os.Stat(flags[0]); got.code == 0 || err == nil {
			t.Errorf("%v: got %+v", flags, got)
		}
	}
}
