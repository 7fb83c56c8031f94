package seasons_test

import (
	"io/fs"
	"os"
	"testing"

	"arcade/bowling/league"
	"arcade/ui/internal/bowling/seasons"
)

// diverge changes league L in one way here, and in another as if on a second machine.
func (archive testArchive) diverge(first, second func(*seasons.LeagueEdit)) {
	file := must(fs.Glob(os.DirFS(archive.dir), "leagues/*"))[0]
	other := newTestArchive(archive.t)
	other.writeFile(file, archive.readFile(file))
	archive.mustEditLeague("L", first)
	other.mustEditLeague("L", second)
	file = must(fs.Glob(os.DirFS(other.dir), "leagues/*"))[0]
	archive.writeFile(file, other.readFile(file))
}

func TestALeaguesCopiesStayUntilOneIsChosen(t *testing.T) {
	archive := newLeagueArchive(t)
	archive.diverge(renameReds, func(edit *seasons.LeagueEdit) { edit.League.SetTermFrom(1, league.Basis, 200) })
	archive.mustEditLeague("L", func(edit *seasons.LeagueEdit) { edit.League.SetTermFrom(1, league.Percent, 80) })
	if archive.RemoveLeague(archive.season("L")) == nil {
		t.Error("one of the copies was removed")
	}
	archive.wantError(archive.KeepCopy(t.Context(), archive.season("L").Copies(), 1), nil)
	if season := archive.season("L"); season.Copies() != nil || season.League.Teams[0].Name != "Rubies" {
		t.Errorf("the league is %+v", season.League)
	}
	archive.wantError(archive.undo(), nil)
	if copies := archive.season("L").Copies(); len(copies) != 2 {
		t.Errorf("the copies are %+v", copies)
	}
}

func TestTheGamesGoWithTheCopyThatIsChosen(t *testing.T) {
	archive := newLeagueArchive(t)
	archive.saveMatch(archive.typedMatch("L", redsAndBlues, 1, 150))
	archive.diverge(renameLeague, func(edit *seasons.LeagueEdit) { edit.League.SetTermFrom(1, league.Basis, 200) })
	archive.wantError(archive.KeepCopy(t.Context(), archive.season("M").Copies(), 1), nil)
	if names := archive.seasons().Names(); len(names) != 1 || !archive.season("L").HasGames() {
		t.Errorf("the leagues are %q", names)
	}
}
