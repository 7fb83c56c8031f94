package cli_test

import (
	"encoding/csv"
	"encoding/json"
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
