package cli_test

import (
	"errors"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"arcade/ui/cli"
	"arcade/ui/internal/battleship/match"
	"arcade/ui/internal/store"
)

const annsNight = "date,player,game,score\n2026-03-02,Ann,1,150\n2026-03-02,Ann,2,160\n2026-03-02,Ann,3,170\n"

func TestUndoTakesBackEachKindOfChangeInTurn(t *testing.T) {
	dir := tempHome(t)
	edited := strings.Replace(season, ",133,", ",139,", 1) + "2031-09-16,Una,Pin Pals,0,103,,\n"
	var exports []string
	for _, step := range [][2]string{
		{annsNight, "import -"},
		{season, "import - --league Tuesday"},
		{edited, "import - --league Tuesday --replace"},
		{"", "rename Odile Dil"},
	} {
		before := runLine("", "bowling export").out
		runLine(step[0], "bowling "+step[1])
		if runLine("", "bowling export").out == before {
			t.Fatalf("%s changed nothing", step[1])
		}
		exports = append(exports, before)
	}
	runLine(annsNight, "bowling import -") // This adds nothing, and so is nothing to undo.
	wantInOrder(t, runLine("", "bowling undo --dry-run").out, "The latest change is the renaming of Odile to Dil")
	for i, want := range slices.Backward(exports) {
		wantInOrder(t, runLine("", "bowling undo").out, "Undid the ")
		if got := runLine("", "bowling export").out; got != want {
			t.Fatalf("undoing step %d left:\n%s", i+1, got)
		}
	}
	leagues, _ := os.ReadDir(filepath.Join(dir, "leagues"))
	if got := runLine("", "bowling undo"); got.code != 1 || len(leagues) > 0 {
		t.Errorf("got %+v, and the leagues %v", got, leagues)
	}
}

func TestAnErrorAfterTheCommitDoesNotSayThatNothingHappened(t *testing.T) {
	for _, command := range []string{"import -", "rename Ann Anna"} {
		dir := tempHome(t)
		storeGame(t, dir, marks167, "Ann")
		if err := os.WriteFile(filepath.Join(dir, "undo"), nil, 0o600); err != nil {
			t.Fatal(err)
		}
		got := runLine(annsNight, "bowling "+command)
		if !strings.Contains(got.err, "the change is stored") || strings.Contains(got.err, "nothing was") {
			t.Errorf("%s: got %+v", command, got)
		}
	}
}

// writerFunc is an [io.Writer].
type writerFunc func([]byte) (int, error)

func (f writerFunc) Write(data []byte) (int, error) { return f(data) }

func TestARenamingWaitsForAnExport(t *testing.T) {
	tempHome(t)
	runLine(annsNight, "bowling import -")
	synctest.Test(t, func(t *testing.T) {
		var meanwhile outcome
		out := writerFunc(func(data []byte) (int, error) {
			meanwhile = runLine("", "bowling rename Ann Anna")
			return len(data), nil
		})
		cli.Run([]string{"bowling", "export"}, cli.Streams{Out: out, Err: io.Discard})
		wantInOrder(t, meanwhile.err, "still reading the records; nothing was renamed")
	})
}

func TestSkipReachesPastAnUndoThatIsRefused(t *testing.T) {
	dir := tempHome(t)
	runLine(annsNight, "bowling import -")
	runLine("date,player,score\n2026-03-03,Bo,99\n", "bowling import -")
	indexes, _ := filepath.Glob(filepath.Join(dir, "undo", "*index*"))
	if err := os.WriteFile(indexes[1], []byte("{"), 0o600); err != nil {
		t.Fatal(err)
	}
	wantInOrder(t, runLine("", "bowling undo").err, "damaged", "--skip 1 reaches")
	wantInOrder(t, runLine("", "bowling undo --skip 2").err, "at most 1")
	wantInOrder(t, runLine("", "bowling undo --skip 1").out, "Undid the import")
	if got := runLine("", "bowling export").out; strings.Contains(got, "Ann") || !strings.Contains(got, "Bo") {
		t.Errorf("got %s", got)
	}
}

func TestUndoBringsBackADeletedGameOfBattleship(t *testing.T) {
	dir := tempHome(t)
	samples := os.DirFS("../internal/store/testdata/v3/saves")
	if err := os.CopyFS(filepath.Join(dir, "saves"), samples); err != nil {
		t.Fatal(err)
	}
	games := store.New(dir, time.UTC, match.Codec)
	saves, _ := store.List(t.Context(), games, store.Query{Kind: match.Kind}, store.NoSummary)
	_, err := games.Delete("it", saves.Games[0].Entry)
	if err := errors.Join(err, games.Close()); err != nil {
		t.Fatal(err)
	}
	wantInOrder(t, runLine("", "bowling undo").out, "Undid it")
}

func TestEveryFormatOfTheStandingsSaysThatCopiesDiffer(t *testing.T) {
	dir := tempHome(t)
	runLine(season, "bowling import - --league Tuesday")
	if err := os.MkdirAll(filepath.Join(dir, "leagues"), 0o700); err != nil {
		t.Fatal(err)
	}
	for _, name := range []string{"Ann", "Bo"} {
		file := `{"version": 3, "name": "Tuesday", "entering_averages": {"` + name + `": 100}}`
		if err := os.WriteFile(filepath.Join(dir, "leagues", name+".json"), []byte(file), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	for _, format := range []string{"text", "json", "html"} {
		wantInOrder(t, runLine("", "bowling standings Tuesday --format "+format).out, "settings differ")
	}
}
