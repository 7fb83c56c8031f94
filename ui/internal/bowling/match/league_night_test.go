package match_test

import (
	"testing"

	"arcade/bowling"
	"arcade/bowling/league"
	"arcade/ui/internal/bowling/match"
	"arcade/ui/internal/bowling/seasons"
	"arcade/ui/internal/table"
)

// annsHandicap is that of her entering average of 150.
const annsHandicap = 63

func TestAGameKeepsItsHandicapsWhenItLeavesItsLeague(t *testing.T) {
	lobby := newLeagueLobby(t)
	finishGame(t, lobby.beginNight(), 4)
	view := must(lobby.Review(t.Context(), lobby.storedGames()[0].Entry))
	lobby.wantError(lobby.SetDetails(t.Context(), view, match.Details{}), nil)
	ann := lobby.storedGames()[0].Summary.Players[0]
	if ann.Handicap != annsHandicap || ann.Derived != (bowling.Derived{}) {
		t.Errorf("she is stored as %+v", ann)
	}
}

func TestALeagueGameThatIsSharedOnAServerKeepsItsHandicapsAndTerms(t *testing.T) {
	lobby, server := newLeagueLobby(t), newTestLobby(t)
	setup := lobby.nightSetup()
	setup.League.SetTermFrom(1, league.GamePoints, 2)
	shared := must(must(lobby.HostPlan(setup)).Open(server.store)).(*match.Table)
	finishGame(t, must(shared.Sit(table.Everyone)), 4)

	lobby.mustEditLeague("L", func(edit *seasons.LeagueEdit) { edit.League.SetTermFrom(1, league.Percent, 0) })
	view := must(lobby.Review(t.Context(), server.storedGames()[0].Entry))
	if got := view.Bowlers[0].Handicap; got != annsHandicap || view.Outcome.Terms.GamePoints != 2 {
		t.Errorf("her handicap is %d, under the terms %+v", got, view.Outcome.Terms)
	}
}
