package ui

import (
	"encoding/json"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"testing"
	"time"

	"arcade/bowling"
	battleshipmatch "arcade/ui/internal/battleship/match"
	bowlingmatch "arcade/ui/internal/bowling/match"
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

// tellStored opens every stored game at a table, and says what its seat sees.
func tellStored(t *testing.T, a *Arcade) (told []string) {
	t.Helper()
	listing, err := store.List(t.Context(), a.store, store.Query{}, store.NoSummary)
	if err != nil || len(listing.Problems) > 0 {
		t.Fatal(err, listing.Problems)
	}
	for _, game := range listing.Games {
		tell := tellBattle
		if game.Kind == bowlingmatch.Kind {
			tell = tellSheet
		}
		told = append(told, game.Played.At.Format("15:04 ")+tell(t, a, game.Entry))
	}
	return told
}

func tellSheet(t *testing.T, a *Arcade, entry store.Entry) string {
	t.Helper()
	at, err := a.Bowling.Lobby.Open(t.Context(), entry)
	if err != nil {
		t.Fatal(err)
	}
	seat, _ := at.Sit(table.Everyone)
	defer seat.Leave()
	v := seat.Latest().View
	told := fmt.Sprintf("game %d, series %d, lane %t, redo %t", v.Number(), bowling.Sum(v.Series.Of(0)).Total(), v.Lane, v.CanRedo)
	for _, b := range v.Bowlers {
		told += fmt.Sprintf("; %v %s = %d", fmt.Sprintf("{%s %d %s %s}", b.Name, b.Handicap, b.Team, b.Computer), &b.Game, b.Total())
	}
	if v.LeagueInfo.League != "" {
		told += fmt.Sprint("; ", v.LeagueInfo)
	}
	return told
}

func tellBattle(t *testing.T, a *Arcade, entry store.Entry) string {
	t.Helper()
	at, err := a.Battleship.Lobby.Open(entry)
	if err != nil {
		t.Fatal(err)
	}
	seat, _ := at.Sit(table.Everyone)
	defer seat.Leave()
	v := seat.Latest().View
	var more string
	if v.Names[0] != "" && v.Names != battleshipmatch.Unnamed || v.Daily != "" {
		more = fmt.Sprintf(", %s%v, graded %v", v.Daily, v.Names, v.Grade)
	}
	return fmt.Sprintf("%s, two players %t, %s, assisted %t, side %d due, %d+%d ships seen, %d turns, %d afloat",
		v.Level, v.TwoPlayers, v.Rules(), v.Assisted, v.Due, len(v.Fleets[0]), len(v.Fleets[1]), len(v.Turns), v.Intel(0).Afloat()) + more
}

var version1Games = []string{
	"00:00 game 2, series 342, lane false, redo true; {Anna 15 A } (8)1 F3 = 27; {Bo 25 B } (8)1 = 34; {Cy 0  } X = 10",
	"00:00 game 1, series 315, lane false, redo false; {Ann 15 A } X X X X X X X X X XXX = 315; {Bo 25 B } X X X X X X X X X XXX = 325",
	"01:00 game 1, series 226, lane true, redo false; {Ann 0  } X (8)1 (8)/ X X X X X 9/ X81 = 226; {Bo 0  pro} X X X X X X X 9/ X XX9 = 278",
	"02:00 easy, two players false, classic, assisted false, side 0 due, 5+5 ships seen, 181 turns, 0 afloat",
	"03:00 easy, two players true, classic, assisted false, side 1 due, 0+0 ships seen, 0 turns, 5 afloat",
	"04:00 admiral, two players false, salvo, no touching, assisted true, side 0 due, 5+0 ships seen, 2 turns, 5 afloat",
}

var sampleGames = map[string][]string{
	"v1": version1Games,
	"v2": slices.Concat(
		[]string{
			"00:00 game 2, series 170, lane false, redo false; {Ann 0 A }  = 170; {Bo 0 A }  = 167; {Cy 0 A }  = 164; {Di 0 A }  = 161; {Ed 0 A }  = 158; {Flo 0 B }  = 155; {Gus 0 B }  = 152; {Hal 0 B }  = 149; {Ivy 0 B }  = 146; {Joanna-Marie 0 B }  = 143; {Tuesday Mixed [Pin Pals Gutter Rats] {220 90 1 1 10}}",
			"00:00 game 1, series 167, lane false, redo false; {Di 0  } X 7/ 9- X -8 8/ -6 X X X81 = 167; {Ed 0  } 9- = 9",
		},
		version1Games,
		[]string{
			"05:00 game 2, series 177, lane false, redo false; {Di 0  } X = 10; {Ed 0  }  = 0",
			"00:00 game 1, series 73, lane false, redo false; {Ann 63 A } X = 73; {Bo 62 A } 81 = 71; {Cy 61 A } 7/ = 71; {Di 60 A } X = 70; {Ed 59 A } 9 = 68; {Flo 58 B }  = 58; {Gus 57 B }  = 57; {Hal 56 B }  = 56; {Ivy 55 B }  = 55; {Joanna-Marie 54 B }  = 54; {Tuesday Mixed [Pin Pals Gutter Rats] {220 90 1 1 10}}",
			"00:00 game 1, series 141, lane false, redo false; {Fay 0  }  = 141",
			"00:00 game 1, series 30, lane true, redo false; {Gus 0  } X 9/ = 30",
			"00:00 easy, two players true, quick, assisted false, side 1 due, 4+4 ships seen, 0 turns, 4 afloat, [Max Ann], graded {[- -] 0}",
			"00:00 easy, two players true, quick, assisted false, side 1 due, 0+0 ships seen, 1 turns, 4 afloat, [Ann Max], graded {[- -] 0}",
			"00:00 easy, two players false, russian, assisted false, side 0 due, 7+0 ships seen, 0 turns, 10 afloat",
			"00:00 easy, two players false, classic, assisted false, side 0 due, 0+5 ships seen, 30 turns, 0 afloat, 2000-01-13[ ], graded {[56% -] 47.3}",
			"00:00 easy, two players true, classic, assisted false, side 1 due, 0+0 ships seen, 1 turns, 5 afloat, [Ann Bo], graded {[- -] 0}",
		}),
}

func TestStoredGamesOpenWholeAndReadingChangesNoFile(t *testing.T) {
	eachFormat(t, func(t *testing.T, a *Arcade, dir, original string) {
		t.Helper()
		if got, want := tellStored(t, a), sampleGames[filepath.Base(original)]; !slices.Equal(got, want) {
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
		timeless := func(told []string) (games []string) {
			for _, game := range told {
				games = append(games, game[len("15:04 "):])
			}
			return slices.Sorted(slices.Values(games))
		}
		if got := tellStored(t, a); !slices.Equal(timeless(got), timeless(sampleGames[filepath.Base(original)])) {
			t.Errorf("got %q", got)
		}
	})
}

func TestStoredSettingsOpenWhole(t *testing.T) {
	eachFormat(t, func(t *testing.T, a *Arcade, _, _ string) {
		t.Helper()
		got := fmt.Sprintf("%v %v %v %v %v",
			settings.Load(a.library.Settings), a.Bowling.Lobby.Lineup(), a.Bowling.Lobby.ThrowSettings(), a.Battleship.Lobby.Preferences(), a.library.Settings.Problem())
		want := fmt.Sprintf("%v %v %v %v <nil>",
			game.Display{Theme: game.ColorBlindTheme, ASCII: true, Animate: true, Bell: true},
			bowlingmatch.Lineup{Players: []bowlingmatch.Player{{Name: "Ann"}, {Name: "Bo", Computer: bowling.Pro}}, Lane: true},
			map[string]bowlingmatch.ThrowSettings{"ann": {Rack: bowlingmatch.Line{Stand: 18, Aim: 17, Hook: -3}, Spare: bowlingmatch.Line{Stand: 26, Aim: 12}}},
			battleshipmatch.Preferences{
				Setup: battleshipmatch.Setup{Level: battleshipmatch.Admiral, Options: battleshipmatch.Options{Salvo: true, NoTouch: true}}, InstructionsSeen: true,
			})
		if got != want {
			t.Errorf("got %s\nwant %s", got, want)
		}
	})
}

func TestNoFieldOfTheLatestFormatIsDropped(t *testing.T) {
	files, _ := filepath.Glob(filepath.Join(samples, "v2", "*", "*.json"))
	for _, name := range files {
		var file struct {
			Kind store.Kind
			Game json.RawMessage
		}
		data, err := os.ReadFile(name)
		if err != nil || json.Unmarshal(data, &file) != nil {
			t.Fatal(name, err)
		}
		game, err := codecs[slices.IndexFunc(codecs, func(c store.Codec) bool { return c.Kind == file.Kind })].Decode(store.CurrentVersion, file.Game)
		if err != nil {
			t.Fatal(name, err)
		}
		var stored, again map[string]any
		encoded, err := game.Encode()
		if err != nil || json.Unmarshal(file.Game, &stored) != nil || json.Unmarshal(encoded, &again) != nil || !reflect.DeepEqual(stored, again) {
			t.Errorf("%s would be saved as %s: %v", name, encoded, err)
		}
	}
}
