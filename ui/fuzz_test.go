package ui

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/synctest"

	"arcade/ui/internal/store"
)

// fuzzFolder has the program start on a data folder with one file in it, beginning with the samples.
func fuzzFolder(f *testing.F, samplesOfIt string, place string, visit func(d *driver)) {
	f.Helper()
	names, _ := filepath.Glob(filepath.Join(samples, "v*", samplesOfIt))
	for _, name := range names {
		data, err := os.ReadFile(name)
		if err != nil {
			f.Fatal(err)
		}
		f.Add(data)
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		synctest.Test(t, func(t *testing.T) {
			dir := t.TempDir()
			file := filepath.Join(dir, place)
			if err := errors.Join(os.MkdirAll(filepath.Dir(file), 0o700), os.WriteFile(file, data, 0o600)); err != nil {
				t.Fatal(err)
			}
			visit(launch(t, dir))
		})
	})
}

func (d *driver) wantFilledAfterEach(keys string) {
	d.t.Helper()
	for _, key := range keys {
		d.keys(string(key))
		d.wantFilled()
	}
}

// A stored game, of either version, is refused in plain words or else can be shown and played.
func FuzzStoredGame(f *testing.F) {
	fuzzFolder(f, "*/*.json", "saves/bowling-20000101-000000-aaaaaaaa.json", func(d *driver) {
		listing, _ := d.root.arcade.list(d.t.Context(), store.Query{})
		for _, problem := range listing.Problems {
			if strings.Contains(problem.Error(), "runtime error") { // The store turns a panic into a problem.
				d.t.Fatal(problem)
			}
		}
		d.wantFilled()
		switch {
		case len(listing.Games) == 0:
		case listing.Games[0].Finished:
			d.choose("Records")
			d.wantFilledAfterEach("→→⏎⎋←←⏎←⏎")
		default:
			d.wantFilledAfterEach("⏎⏎7⏎u")
		}
	})
}

func FuzzStoredSettings(f *testing.F) {
	fuzzFolder(f, "settings.json", "settings.json", func(d *driver) {
		d.wantFilledAfterEach("⏎⏎⏎⏎")
		d = launch(d.t, d.dir)
		d.choose("Bowling")
		d.wantFilledAfterEach("⏎⏎⏎⏎⏎⏎")
	})
}
