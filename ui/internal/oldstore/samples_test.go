package store_test

import (
	"fmt"
	"os"
	"reflect"
	"slices"
	"testing"

	"arcade/battleship"
	"arcade/battleship/ai"
	"arcade/bowling"
	store "arcade/ui/internal/oldstore"
)

// The files in testdata/v1 were written by the program. They never change: a later
// format adds a folder beside them.
func sampleStore(t *testing.T) *store.Store {
	t.Helper()
	dir := t.TempDir()
	must(t, os.CopyFS(dir, os.DirFS("../store/testdata/v1")))
	return store.New(dir)
}

func tell(game store.Game) string {
	if stored, ok := game.(store.Bowling); ok {
		played, undone := stored.Session.Log()
		told := fmt.Sprintf("game %d, lane %t, %d+%d moves", stored.Session.Number(), stored.Session.Setup().Lane, len(played), len(undone))
		for _, b := range stored.Session.Bowlers() {
			told += fmt.Sprintf("; %v %s = %d", b.Player, &b.Game, b.Total())
		}
		return told
	}
	b := game.(store.Battle)
	told := fmt.Sprintf("%s, two players %t, %s, assisted %t, %d+%d ships",
		b.Level, b.TwoPlayers, battleship.Rules(b.Rules), b.Assisted, len(b.Fleets[0]), len(b.Fleets[1]))
	if b.Game != nil {
		told += fmt.Sprintf(", %d turns, %d afloat", len(b.Game.Turns()), b.Game.Intel(battleship.First).Afloat())
	}
	return told
}

func TestVersion1GamesOpenWhole(t *testing.T) {
	s := sampleStore(t)
	history, saves := s.History(), s.Unfinished()
	var got []string
	for _, entry := range slices.Concat(history.Entries, saves.Entries) {
		got = append(got, tell(entry.Game))
	}
	want := []string{
		"game 1, lane false, 24+0 moves; {Ann 15 A } X X X X X X X X X XXX = 315; {Bo 25 B } X X X X X X X X X XXX = 325",
		"game 1, lane true, 28+0 moves; {Ann 0  } X (8)1 (8)/ X X X X X 9/ X81 = 226; {Bo 0  pro} X X X X X X X 9/ X XX9 = 278",
		"easy, two players false, classic, assisted false, 5+5 ships, 181 turns, 0 afloat",
		"game 2, lane false, 13+1 moves; {Anna 15 A } (8)1 F3 = 27; {Bo 25 B } (8)1 = 34; {Cy 0  } X = 10",
		"easy, two players true, classic, assisted false, 5+1 ships",
		"admiral, two players false, salvo, no touching, assisted true, 5+5 ships, 2 turns, 5 afloat",
	}
	if problems := slices.Concat(history.Problems, saves.Problems); len(problems) > 0 || !slices.Equal(got, want) {
		t.Errorf("got %q\nwant %q\nwith the problems %v", got, want, problems)
	}
}

func TestVersion1SettingsOpenWhole(t *testing.T) {
	got, err := sampleStore(t).Settings()
	must(t, err)
	want := store.Settings{
		Display: store.DisplaySettings{Theme: store.ColorBlindTheme, ASCII: true},
		Bowling: store.BowlingSettings{Players: []store.Player{{Name: "Ann"}, {Name: "Bo", Computer: bowling.Pro}}, Lane: true},
		Lane: store.LaneSettings{Lines: map[string]store.Lines{
			"ann": {Rack: store.Line{Stand: 18, Aim: 17, Hook: -3}, Spare: store.Line{Stand: 26, Aim: 12}},
		}},
		Battleship: store.BattleshipSettings{
			BattleSetup: store.BattleSetup{Level: ai.Admiral, Rules: store.Rules{Salvo: true, NoTouch: true}}, InstructionsSeen: true,
		},
	}
	if !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v\nwant %+v", got, want)
	}
}
