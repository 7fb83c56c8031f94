package match_test

import (
	"fmt"
	"strings"
	"testing"

	"arcade/bowling"
	"arcade/bowling/league"
	"arcade/ui/internal/bowling/match"
	"arcade/ui/internal/bowling/seasons"
)

func (lobby testLobby) wantRefusal(err error, cause string) {
	lobby.t.Helper()
	if err == nil || !strings.Contains(err.Error(), cause) {
		lobby.t.Errorf("got the error %v, want %q", err, cause)
	}
}

func TestALeagueCannotTakeTheNameOfAnother(t *testing.T) {
	lobby := newLeagueLobby(t)
	lobby.mustEditLeague("M", func(*seasons.LeagueEdit) {})
	lobby.wantError(lobby.editLeague("L", renameLeague), seasons.ErrLeagueExists)

	// A league that has games may have no file.
	setup := setupFor("Zed")
	setup.LeagueInfo.League = "N"
	finishGame(t, must(lobby.Begin(setup)), 4)
	lobby.wantError(lobby.editLeague("L", func(e *seasons.LeagueEdit) { e.League.Name = "n" }), seasons.ErrLeagueExists)
}

func TestAGridRefusesWhatNoMatchCouldHave(t *testing.T) {
	lobby := newLeagueLobby(t)
	grid := lobby.season("L").NewGrid("2020-01-01", league.Fixture{Teams: redsAndBlues, Week: 1})
	lobby.wantRefusal(grid.Check(), "type some scores")

	grid = lobby.typedMatch("L", redsAndBlues, 1, 150)
	add := func(name string) error {
		line, err := grid.AddLine(0, 0, seasons.GridLine{Name: name}, false)
		for n := 0; err == nil && n < grid.Games(); n++ {
			err = grid.SetScore(line, n, 100)
		}
		return err
	}
	lobby.wantRefusal(add("cy"), "in this game already")
	for len(grid.Lines) < 2*bowling.MaxPlayers {
		lobby.wantError(add(fmt.Sprint("Extra ", len(grid.Lines))), nil)
	}
	lobby.wantRefusal(add("One too many"), "no more bowlers")
	lobby.wantError(grid.Check(), bowling.ErrPlayerCount)
}

func TestTheGridLeavesAloneWhatIsKeptOnASheet(t *testing.T) {
	lobby := newLeagueLobby(t)
	first := finishGame(t, lobby.beginNight(), 4)
	second := must(lobby.NextGame(t.Context(), first))
	play(t, second, roll(3))
	second.Leave()

	_, grid, err := lobby.ReadGrid(t.Context(), lobby.storedGames()[0].Entry)
	lobby.wantError(err, nil)
	lobby.wantError(grid.SetScore(0, 0, 200), seasons.ErrOnSheet)
	lobby.wantRefusal(lobby.SaveGrid(t.Context(), grid), "under Continue")
	_, err = grid.StoredGame(2)
	lobby.wantRefusal(err, "has not been bowled")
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

func TestGamesThatCouldNotBePlayedAreNotBegun(t *testing.T) {
	lobby := newTestLobby(t)
	practice := setupFor("Ann")
	practice.Practice = true
	_, err := lobby.HostPlan(practice)
	lobby.wantRefusal(err, "practice is for one")
	_, err = lobby.HostPlan(setupFor(strings.Split("ABCDEFGHIJ", "")...))
	lobby.wantRefusal(err, "the sheet is full")

	allAbsent := setupFor("Ann")
	allAbsent.Players[0].Blind = 100
	_, err = lobby.Begin(allAbsent)
	lobby.wantRefusal(err, "nobody would bowl")

	seat := must(lobby.Begin(practice))
	defer seat.Leave()
	lobby.wantRefusal(tryMove(seat, match.SheetMove{Move: bowling.Retire{}}), "no sheet to change")
	lobby.wantError(tryMove(seat, match.UseSeason{Season: seasons.NewSeason("L")}), match.ErrNotYours)
}
