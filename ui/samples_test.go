package ui

import (
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"arcade/bowling"
	battleshipmatch "arcade/ui/internal/battleship/match"
	bowlingmatch "arcade/ui/internal/bowling/match"
	"arcade/ui/internal/bowling/record"
	"arcade/ui/internal/game"
	"arcade/ui/internal/settings"
	"arcade/ui/internal/store"
	"arcade/ui/internal/table"
)

// The samples were written by the program, and each format has those of the one before.
// A released format's never change: a later one adds a folder beside them.
const samples = "internal/store/testdata"

func eachFormat(t *testing.T, test func(t *testing.T, a *Arcade, dir, original string)) {
	t.Helper()
	formats, _ := filepath.Glob(filepath.Join(samples, "v*"))
	if len(formats) == 0 {
		t.Fatal("no samples")
	}
	for _, format := range formats {
		t.Run(filepath.Base(format), func(t *testing.T) {
			dir := t.TempDir()
			if err := os.CopyFS(dir, os.DirFS(format)); err != nil {
				t.Fatal(err)
			}
			a := newArcade(t.Context(), Player{Dir: dir, Zone: time.UTC})
			t.Cleanup(func() { _ = a.store.Close() })
			test(t, a, dir, format)
		})
	}
}

// describeStored opens every stored game at a table, and says what its seat sees.
func describeStored(t *testing.T, a *Arcade) []string {
	t.Helper()
	listing, err := store.List(t.Context(), a.store, store.Query{}, store.NoSummary)
	if err != nil || len(listing.Problems) > 0 {
		t.Fatal(err, listing.Problems)
	}
	var games []string
	for _, game := range listing.Games {
		describe := describeBattle
		if game.Kind == record.Kind {
			describe = describeSheet
		}
		games = append(games, game.Played.At.Format("15:04 ")+describe(t, a, game.Entry))
	}
	return games
}

func describeSheet(t *testing.T, a *Arcade, entry store.Entry) string {
	t.Helper()
	at, err := a.Bowling.Lobby.Open(t.Context(), entry)
	if err != nil {
		t.Fatal(err)
	}
	seat, _ := at.Sit(table.Everyone)
	defer seat.Leave()
	v := seat.Latest().View
	series := bowling.Sum(v.Series.Of(0)).Total()
	sheet := fmt.Sprintf("game %d, series %d, lane %t, redo %t", v.Number(), series, v.Lane, v.CanRedo)
	for _, b := range v.Bowlers {
		sheet += fmt.Sprintf("; {%s %d %s %s} %s = %d", b.Name, b.Handicap, b.Team, b.Computer, &b.Game, b.Total())
	}
	if info := v.LeagueInfo; info.League != "" {
		terms := v.Outcome.Terms
		sheet += fmt.Sprintf("; {%s %s {%d %d %d %d %d}}",
			info.League, info.Teams,
			terms.Basis, terms.Percent, terms.GamePoints, terms.SeriesPoints, terms.BlindPenalty)
	}
	return sheet
}

func describeBattle(t *testing.T, a *Arcade, entry store.Entry) string {
	t.Helper()
	at, err := a.Battleship.Lobby.Open(entry)
	if err != nil {
		t.Fatal(err)
	}
	seat, _ := at.Sit(table.Everyone)
	defer seat.Leave()
	v := seat.Latest().View
	battle := fmt.Sprintf("%s, two players %t, %s, assisted %t", v.Level, v.TwoPlayers, v.Rules(), v.Assisted)
	battle += fmt.Sprintf(", side %d due, %d+%d ships seen", v.Due, len(v.Fleets[0]), len(v.Fleets[1]))
	battle += fmt.Sprintf(", %d turns, %d afloat", len(v.Turns), v.Intel(0).Afloat())
	if v.Names[0] != "" && v.Names != battleshipmatch.DefaultNames || v.Daily != "" {
		battle += fmt.Sprintf(", %s%v, graded %v", v.Daily, v.Names, v.Grade)
	}
	if v.Puzzle != nil {
		given := v.Puzzle.Given
		battle += fmt.Sprintf(", %v, extra %t, %d+%d given, %d pencilled",
			v.Difficulty, v.Extra, given.Ships.Len(), given.Water.Len(), v.Pencilled.Len())
	}
	return battle
}

// gamesOf returns what [describeStored] must say of a format's samples: a line for each game.
func gamesOf(t *testing.T, format string) []string {
	t.Helper()
	lines, err := os.ReadFile(filepath.Join("testdata", "samples", filepath.Base(format)+".txt"))
	if err != nil {
		t.Fatal(err)
	}
	return strings.Split(strings.TrimSpace(string(lines)), "\n")
}

func TestStoredGamesOpenWholeAndReadingChangesNoFile(t *testing.T) {
	eachFormat(t, func(t *testing.T, a *Arcade, dir, original string) {
		t.Helper()
		if got, want := describeStored(t, a), gamesOf(t, original); !slices.Equal(got, want) {
			t.Errorf("got %q\nwant %q", got, want)
		}
		if err := a.store.Close(); err != nil || !reflect.DeepEqual(contentsOf(dir), contentsOf(original)) {
			t.Errorf("the folder has changed: %v", err)
		}
	})
}

func contentsOf(dir string) map[string]string {
	files := map[string]string{}
	_ = fs.WalkDir(os.DirFS(dir), ".", func(path string, _ fs.DirEntry, _ error) error {
		if data, err := os.ReadFile(filepath.Join(dir, path)); err == nil {
			files[path] = string(data)
		}
		return nil
	})
	return files
}

func TestStoredGamesAreWholeOnceSavedInTheLatestFormat(t *testing.T) {
	eachFormat(t, func(t *testing.T, a *Arcade, _, original string) {
		t.Helper()
		listing, _ := store.List(t.Context(), a.store, store.Query{}, store.NoSummary)
		for _, listed := range listing.Games {
			slot, game, err := a.store.Open(listed.Entry)
			if err != nil {
				t.Fatal(err)
			}
			slot.Save(game)
			slot.Close()
		}
		// A move in an unfinished game changes when it was played, and so the order.
		timeless := func(described []string) (games []string) {
			for _, game := range described {
				games = append(games, game[len("15:04 "):])
			}
			return slices.Sorted(slices.Values(games))
		}
		if got := describeStored(t, a); !slices.Equal(timeless(got), timeless(gamesOf(t, original))) {
			t.Errorf("got %q", got)
		}
	})
}

func TestStoredSettingsOpenWhole(t *testing.T) {
	eachFormat(t, func(t *testing.T, a *Arcade, _, _ string) {
		t.Helper()
		bowlingLobby := a.Bowling.Lobby
		got := fmt.Sprint(settings.Load(a.library.Settings), bowlingLobby.LastLineup(), bowlingLobby.ThrowSettings(),
			a.Battleship.Lobby.Preferences(), a.library.Settings.Problem())

		display := game.Display{Theme: game.ColorBlindTheme, ASCII: true, Pixels: true, Animate: true, Bell: true}
		players := []record.Player{{Name: "Ann"}, {Name: "Bo", Computer: bowling.Pro}}
		throws := map[string]bowlingmatch.ThrowSettings{"ann": {
			Rack:  record.Line{Stand: 18, Aim: 17, Hook: -3},
			Spare: record.Line{Stand: 26, Aim: 12},
		}}
		options := battleshipmatch.Options{Salvo: true, NoTouch: true}
		battles := battleshipmatch.Preferences{
			Setup:            battleshipmatch.Setup{Level: battleshipmatch.Admiral, Options: options},
			InstructionsSeen: true,
		}
		want := fmt.Sprint(display, bowlingmatch.Lineup{Players: players, Lane: true}, throws, battles, nil)
		if got != want {
			t.Errorf("got %s\nwant %s", got, want)
		}
	})
}

// hasAllOf reports whether a JSON value has everything that another has. It may have more keys.
func hasAllOf(got, want any) bool {
	gotObject, _ := got.(map[string]any)
	wantObject, isObject := want.(map[string]any)
	for key, value := range wantObject {
		if !hasAllOf(gotObject[key], value) {
			return false
		}
	}
	return isObject || reflect.DeepEqual(got, want)
}

func TestNoStoredFieldIsDropped(t *testing.T) {
	files, _ := filepath.Glob(filepath.Join(samples, "v[2-9]", "[hs]*", "*.json"))
	for _, name := range files {
		var file struct {
			Version store.Version
			Kind    store.Kind
			Game    json.RawMessage
		}
		data, err := os.ReadFile(name)
		if err != nil || json.Unmarshal(data, &file) != nil {
			t.Fatal(name, err)
		}
		codec := codecs[slices.IndexFunc(codecs, func(c store.Codec) bool { return c.Kind == file.Kind })]
		game, err := codec.Decode(file.Version, file.Game)
		if err != nil {
			t.Fatal(name, err)
		}
		var stored, again map[string]any
		encoded, err := game.Encode()
		err = errors.Join(err, json.Unmarshal(file.Game, &stored), json.Unmarshal(encoded, &again))
		if err != nil || !hasAllOf(again, stored) {
			t.Errorf("%s would be saved as %s: %v", name, encoded, err)
		}
	}
}

// launchOnSamples starts the program on a copy of one format's samples.
func launchOnSamples(t *testing.T, format string) *driver {
	t.Helper()
	dir := t.TempDir()
	if err := os.CopyFS(dir, os.DirFS(filepath.Join(samples, format))); err != nil {
		t.Fatal(err)
	}
	return launch(t, dir)
}

// The samples' league was imported and then corrected. A third import, of Ida's game, was undone.
func TestAStoredLeagueOpensAndItsImportsCanBeUndone(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		d := launchOnSamples(t, "v3")
		games := d.root.arcade.store
		for _, want := range []string{"Reds 1298", "Reds 1288"} {
			if first := d.standingsOf("Thursday").Teams[0]; fmt.Sprint(first.Name, " ", first.Pins) != want {
				t.Errorf("the leaders are %v, want %s", first, want)
			}
			change := games.Undoables()[0]
			if !strings.Contains(change.What, "season.csv") {
				t.Fatal(change)
			}
			if err := games.Undo(change); err != nil {
				t.Fatal(err)
			}
		}
		if teams := d.standingsOf("Thursday").Teams; len(teams) > 0 {
			t.Errorf("the league still has %v", teams)
		}
	})
}

// In format 3, two games of Ida's were imported, one was deleted, and she was renamed. In format 4 the other
// was deleted, and a team and its league were renamed.
func TestStoredChangesOfTwoFormatsAreUndoneInTurn(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		d := launchOnSamples(t, "v4")
		if first := d.standingsOf("Thursday").Teams[0]; first.Name != "Rubies" {
			t.Errorf("the leaders are %v", first)
		}
		d.openGames()
		d.keys("u→⏎u→⏎uu→⏎u")
		d.want("Undid a deletion", "Ida 123", "Ida 145", "Reds v Blues")
	})
}

func TestAStoredChatAndItsInvitationOpenWhole(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		d := launchOnSamples(t, "v3")
		d.resize(120, 50) // There is then room for every game under Continue.
		d.clickOn("You v Gus")
		d.want("ankle-pig-cider-bird-donut@")
		d.keys("⏎t")
		d.want("Gus: Nice try", "Hal: Your turn, ")
	})
}
