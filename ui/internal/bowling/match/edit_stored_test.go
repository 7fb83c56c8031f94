package match_test

import (
	"slices"
	"testing"

	"arcade/bowling/league"
	"arcade/ui/internal/bowling/match"
	"arcade/ui/internal/bowling/record"
	"arcade/ui/internal/bowling/seasons"
	"arcade/ui/internal/store"
)

func TestDetailsCannotGiveATeamItselfOrASecondMatch(t *testing.T) {
	lobby := newLeagueLobby(t)
	lobby.mustEditLeague("L", func(edit *seasons.LeagueEdit) {
		edit.League.SetTeam("", league.Team{Name: "Greens", Roster: []string{"Eve"}})
	})
	lobby.saveMatch(lobby.typedMatch("L", [2]string{"Greens"}, 1, 150))
	lobby.saveMatch(lobby.typedMatch("L", redsAndBlues, 1, 150))
	games := lobby.storedGames()
	isOfReds := func(g store.Listed[record.Summary]) bool { return g.Summary.Teams == redsAndBlues }
	view := must(lobby.Review(t.Context(), games[slices.IndexFunc(games, isOfReds)].Entry))
	against := func(team string) error {
		details := match.Details{League: "L", Teams: [2]string{"Reds", team}, WholeSeries: true}
		return lobby.SetDetails(t.Context(), view, details)
	}
	lobby.wantError(against("reds"), seasons.ErrSameTeam)
	lobby.wantError(against("Greens"), seasons.ErrOneMatchAWeek)
	lobby.wantError(against("Pinks"), nil)
}

// To a guest of a server, a shared game is one that is in another store than their own.
func TestAGameInAnotherStoreCannotBeChanged(t *testing.T) {
	server := newLeagueLobby(t)
	server.saveMatch(server.typedMatch("L", redsAndBlues, 1, 150))
	entry := server.storedGames()[0].Entry
	guest := newLeagueLobby(t)
	const cause = "stands as it was played"

	view := must(guest.Review(t.Context(), entry))
	_, err := guest.OpenForEditing(t.Context(), view)
	guest.wantRefusal(err, cause)
	guest.wantRefusal(guest.SetDetails(t.Context(), view, match.Details{}), cause)
	_, grid, _ := server.ReadGrid(t.Context(), entry)
	guest.wantRefusal(guest.SaveGrid(t.Context(), grid), cause)
}
