package seasons_test

import (
	"testing"

	"arcade/bowling"
	"arcade/ui/internal/bowling/seasons"
)

func TestCorrectingAMatchKeepsTheGamesOfThoseInNoTeam(t *testing.T) {
	archive := newLeagueArchive(t)
	archive.bowlFirstGame(bowling.Player{}, bowling.Player{Name: "Zed"})
	_, grid, err := archive.ReadGrid(t.Context(), archive.storedGames()[0].Entry)
	archive.wantError(err, nil)
	grid.SetHandicap(0, new(bowling.Score(5)))
	archive.saveMatch(grid)
	game := archive.storedGames()[0].Summary
	for seat, result := range game.Results {
		if result.Scratch != 80 || result.Retired || len(game.Results) != 4 {
			t.Errorf("%q has %+v", game.Players[seat].Name, result)
		}
	}
}

func TestTheGridLeavesAloneWhatIsKeptOnASheet(t *testing.T) {
	archive := newLeagueArchive(t)
	first := archive.bowlFirstGame()
	second := must(first.NextGame(seriesID, 2, func(bowling.Seat) bool { return false }))
	archive.bowl(second, 1)

	_, grid, err := archive.ReadGrid(t.Context(), archive.storedGames()[0].Entry)
	archive.wantError(err, nil)
	archive.wantError(grid.SetScore(0, 0, 200), seasons.ErrOnSheet)
	archive.wantRefusal(archive.SaveGrid(t.Context(), grid), "under Continue")
	_, err = grid.StoredGame(2)
	archive.wantRefusal(err, "has not been bowled")
}
