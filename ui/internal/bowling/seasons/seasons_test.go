package seasons_test

import (
	"testing"

	"arcade/ui/internal/bowling/seasons"
)

func TestALeagueAndATeamAnswerToTheirFormerNamesUntilTheRenamingIsUndone(t *testing.T) {
	archive := newLeagueArchive(t)
	archive.mustEditLeague("L", renameReds)
	archive.mustEditLeague("L", renameLeague)
	season := archive.seasons().NamedOrNew("l")
	if season.Name() != "M" || season.League.CurrentTeamName("reds") != "Rubies" {
		t.Errorf("the former name leads to %+v", season.League)
	}
	for range 2 {
		archive.wantError(archive.undo(), nil)
	}
	if l := archive.season("L").League; l.FormerNames != nil || l.CurrentTeamName("Rubies") != "Rubies" {
		t.Errorf("undoing left %+v", l)
	}
}

func TestAFormerNameCanBeTakenAndIsRefusedOnceTwoLeaguesHaveHadIt(t *testing.T) {
	archive := newLeagueArchive(t)
	archive.mustEditLeague("L", renameLeague)
	archive.mustEditLeague("L", func(*seasons.LeagueEdit) {})
	if names := archive.seasons().Names(); len(names) != 2 || archive.seasons().Named("L").Name() != "L" {
		t.Fatalf("the leagues are %q", names)
	}
	archive.mustEditLeague("L", func(edit *seasons.LeagueEdit) { edit.League.Name = "N" })
	if seasons := archive.seasons(); seasons.Named("L") != nil || seasons.NamedOrNew("L").Problem == nil {
		t.Error("one of the two leagues was chosen")
	}
	archive.mustEditLeague("M", func(edit *seasons.LeagueEdit) { edit.League.Name = "L" })
}
