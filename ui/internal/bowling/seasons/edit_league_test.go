package seasons_test

import (
	"io/fs"
	"os"
	"testing"

	"arcade/bowling"
	"arcade/ui/internal/bowling/record"
	"arcade/ui/internal/bowling/seasons"
	"arcade/ui/internal/store"
)

func TestRemovingALeagueRemovesItsCopies(t *testing.T) {
	archive := newLeagueArchive(t)
	file := must(fs.Glob(os.DirFS(archive.dir), "leagues/*"))[0]
	archive.writeFile("leagues/l (conflicted copy).json", archive.readFile(file))
	archive.wantError(archive.RemoveLeague(archive.season("L")), nil)
	if archive.season("L").Stored() {
		t.Error("the league is still there")
	}
}

func TestALeagueWithGamesCannotBeRemoved(t *testing.T) {
	archive := newLeagueArchive(t)
	archive.saveMatch(archive.typedMatch("L", redsAndBlues, 1, 150))
	if err := archive.RemoveLeague(archive.season("L")); err == nil || !archive.season("L").Stored() {
		t.Errorf("removing it gave %v", err)
	}
}

func TestAnEnteringAverageOnASheetIsNotSaidToBeCleared(t *testing.T) {
	archive := newLeagueArchive(t)
	archive.bowlFirstGame(bowling.Player{Name: "Zed", Entering: 99})
	for average, refused := range map[bowling.Score]bool{0: true, 120: false} {
		err := archive.editLeague("L", func(edit *seasons.LeagueEdit) {
			edit.League.SetEnteringAverages(map[string]bowling.Score{"Zed": average})
		})
		if refused != (err != nil) {
			t.Errorf("setting it to %d gave %v", average, err)
		}
	}
}

func TestALeagueCannotTakeTheNameOfAnother(t *testing.T) {
	archive := newLeagueArchive(t)
	archive.mustEditLeague("M", func(*seasons.LeagueEdit) {})
	archive.wantError(archive.editLeague("L", renameLeague), seasons.ErrLeagueExists)

	// A league that has games may have no file.
	archive.bowl(newGame(record.LeagueInfo{League: "N"}, bowling.Player{Name: "Zed"}), ballsInAGame)
	err := archive.editLeague("L", func(edit *seasons.LeagueEdit) { edit.League.Name = "n" })
	archive.wantError(err, seasons.ErrLeagueExists)
}

func TestARenamingIsNotUndoneOnceLaterMatchesHaveTheNewName(t *testing.T) {
	for _, c := range []struct {
		rename       func(*seasons.LeagueEdit)
		league, team string
	}{{renameLeague, "M", "Reds"}, {renameReds, "L", "Rubies"}} {
		archive := newLeagueArchive(t)
		archive.saveMatch(archive.typedMatch("L", redsAndBlues, 1, 150))
		archive.mustEditLeague("L", c.rename)
		archive.wantError(archive.undo(), nil)

		archive.mustEditLeague("L", c.rename)
		archive.saveMatch(archive.typedMatch(c.league, [2]string{c.team, "Blues"}, 2, 150))
		archive.wantError(archive.undo(), store.ErrNeededSince)
	}
}

func TestADeletedMatchDoesNotComeBackUnderAFormerName(t *testing.T) {
	for _, rename := range []func(*seasons.LeagueEdit){renameLeague, renameReds} {
		archive := newLeagueArchive(t)
		archive.saveMatch(archive.typedMatch("L", redsAndBlues, 1, 150))
		must(archive.store.Delete("it", archive.storedGames()[0].Entry))
		archive.mustEditLeague("L", rename)
		archive.wantError(archive.store.Undo(archive.store.Undoables()[1]), store.ErrRenamedSince)
		archive.wantError(archive.undo(), nil)
		archive.wantError(archive.undo(), nil)
	}
}
