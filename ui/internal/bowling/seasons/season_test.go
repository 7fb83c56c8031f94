package seasons_test

import (
	"fmt"
	"testing"

	"arcade/bowling"
	"arcade/bowling/league"
	"arcade/ui/internal/store"
)

func TestInferredRostersAreNeitherReadNorStored(t *testing.T) {
	archive := newTestArchive(t)
	archive.writeFile("leagues/l.json", `{"version": 3, "name": "L", "entering_averages": {"ANN": 150},
		"terms": [{"from_week": 1}], "teams": [{"name": "Old", "roster": ["Zed"], "inferred": true}]}`)
	archive.bowlFirstGame(bowling.Player{Name: "Zed", Entering: 99})
	season := archive.season("L")
	if teams := season.League.Teams; len(teams) != 2 || !teams[0].Inferred {
		t.Errorf("the teams are %+v", teams)
	}
	if own := fmt.Sprint(season.OwnEnteringAverages()); own != "map[ann:150]" {
		t.Errorf("the league's own averages are %s", own)
	}
	season.League.SetEnteringAverages(map[string]bowling.Score{"Zed": 0})
	if changes := must(season.Put(season.League)); changes != nil {
		t.Error("the inferred teams would be stored")
	}
}

func TestAnUndoTakesNoSettingsFromUnderALaterMatch(t *testing.T) {
	archive := newLeagueArchive(t)
	archive.saveMatch(archive.typedMatch("L", redsAndBlues, 1, 150))
	changed := archive.season("L").League
	changed.SetTermFrom(1, league.Basis, 200)
	change := store.Change{Items: must(archive.season("L").Put(changed)), Undoable: "an import"}
	archive.wantError(archive.store.Apply(change), nil)
	archive.wantError(archive.undo(), nil)

	change.Items = must(archive.season("L").Put(changed))
	archive.wantError(archive.store.Apply(change), nil)
	archive.saveMatch(archive.typedMatch("L", redsAndBlues, 2, 150))
	archive.wantError(archive.undo(), store.ErrNeededSince)
}
