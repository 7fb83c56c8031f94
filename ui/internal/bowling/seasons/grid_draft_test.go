package seasons_test

import (
	"fmt"
	"testing"

	"arcade/ui/internal/bowling/seasons"
)

func TestAHalfTypedMatchFollowsEveryRenaming(t *testing.T) {
	archive := newLeagueArchive(t)
	archive.KeepDraft("L", archive.typedMatch("L", redsAndBlues, 1, 150))
	archive.mustEditLeague("L", renameReds)
	archive.mustEditLeague("L", renameLeague)
	must(archive.RenameBowler(t.Context(), seasons.Renaming{Old: "Ann", New: "Anne"}))

	draft := archive.Draft("M")
	if draft == nil || fmt.Sprint(draft.League, draft.Teams, draft.Lines[0].Name) != "M[Rubies Blues]Anne" {
		t.Errorf("the draft is %+v", draft)
	}
	if old := archive.Draft("L"); old != nil {
		t.Errorf("the old name still has the draft %+v", old)
	}
}
