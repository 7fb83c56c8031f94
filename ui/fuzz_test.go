package ui

import (
	"errors"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"arcade/ui/internal/store"
)

// jsonValue captures a string, number, boolean or null in indented JSON.
var jsonValue = regexp.MustCompile(`(?:: |\n\s*)("(?:[^"\\]|\\.)*"|[\w.-]+)[,\n]`)

// fuzzFolder fuzzes a data folder that holds only fileName, and seeds the fuzzer with the samples that match
// samplePattern. Since few changes of a byte leave JSON valid, one of the file's values is replaced too.
func fuzzFolder(f *testing.F, samplePattern, fileName string, check func(t *testing.T, dir string)) {
	f.Helper()
	names, _ := filepath.Glob(filepath.Join(samples, "v*", samplePattern))
	for i, name := range names {
		data, err := os.ReadFile(name)
		if err != nil {
			f.Fatal(err)
		}
		f.Add(data, uint16(8+i), []string{"-1", "99", `"\u001b[2J"`, "null", "true", "1e9"}[i%6])
	}
	f.Fuzz(func(t *testing.T, data []byte, which uint16, with string) {
		if values := jsonValue.FindAllSubmatchIndex(data, -1); len(values) > 0 {
			at := values[int(which)%len(values)]
			data = slices.Concat(data[:at[2]], []byte(with), data[at[3]:])
		}
		dir := t.TempDir()
		file := filepath.Join(dir, fileName)
		if err := errors.Join(os.MkdirAll(filepath.Dir(file), 0o700), os.WriteFile(file, data, 0o600)); err != nil {
			t.Fatal(err)
		}
		check(t, dir)
	})
}

// pressAndCheck presses some keys in a program that has just started, and checks each screen.
func pressAndCheck(t *testing.T, dir, keys string) {
	t.Helper()
	synctest.Test(t, func(t *testing.T) {
		d := launch(t, dir)
		for _, key := range keys {
			d.keys(string(key))
			d.wantFilled()
		}
	})
}

// A stored game, of any version, is refused in plain words or else can be shown and played.
func FuzzStoredGame(f *testing.F) {
	fuzzFolder(f, "*/*.json", "saves/bowling-20000101-000000-aaaaaaaa.json", func(t *testing.T, dir string) {
		t.Helper()
		games := store.New(dir, time.UTC, codecs...)
		listing, _ := store.List(t.Context(), games, store.Query{}, func(store.Entry, store.Game) bool { return true })
		switch {
		case len(listing.Games) == 0:
			// The store turns a panic into a problem.
			if len(listing.Problems) != 1 || strings.Contains(listing.Problems[0].Error(), "runtime error") {
				t.Fatalf("it was refused with %v", listing.Problems)
			}
		case listing.Games[0].Finished:
			pressAndCheck(t, dir, "↓↓↓⏎⏎⎋←⏎")
		default:
			pressAndCheck(t, dir, "~⏎⏎7")
		}
	})
}

func FuzzStoredLeague(f *testing.F) {
	fuzzFolder(f, "leagues/*.json", "leagues/thursday.json", func(t *testing.T, dir string) {
		t.Helper()
		pressAndCheck(t, dir, "↑↑↑⏎←⏎⏎⎋→→⏎⎋→→⏎⎋n⏎⏎⏎⏎150")
	})
}

func FuzzStoredSettings(f *testing.F) {
	fuzzFolder(f, "settings.json", "settings.json", func(t *testing.T, dir string) {
		t.Helper()
		if store.New(dir, time.UTC).Settings().Problem() == nil {
			pressAndCheck(t, dir, "⏎⏎⏎⎋↓⏎⏎⏎⏎⏎")
		}
	})
}
