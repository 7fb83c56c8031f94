package importer_test

import (
	"bytes"
	"os"
	"slices"
	"testing"

	"arcade/ui/internal/bowling/export"
	"arcade/ui/internal/bowling/importer"
)

// Any file is refused, or else gives games that survive an export and another import.
func FuzzImport(f *testing.F) {
	files, err := os.ReadDir("testdata")
	if err != nil {
		f.Fatal(err)
	}
	for _, file := range files {
		if !file.IsDir() {
			f.Add(readSample(f, file.Name()))
		}
	}
	f.Add("Ann: " + marks165)
	f.Add(`[{"player": "Ann", "date": "2026-03-01", "marks": "` + marks165 + `"}, ` +
		`{"name": "Bo", "score": 99, "league": "L", "team": "T"}]`)
	f.Fuzz(func(t *testing.T, text string) {
		games, err := importGames(text, importer.Options{Player: "Me"})
		if err != nil {
			return
		}
		var exported bytes.Buffer
		if err := export.WriteCSV(&exported, slices.Values(rowsOf(games))); err != nil {
			t.Fatal(err)
		}
		back, err := importGames(exported.String(), importer.Options{})
		if err != nil || len(rowsOf(back)) != len(rowsOf(games)) {
			t.Fatalf("%s\ncame back as %s: %v", exported.String(), formatSheets(back), err)
		}
	})
}
