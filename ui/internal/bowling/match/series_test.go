package match_test

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"arcade/bowling"
	"arcade/ui/internal/bowling/match"
)

func TestSeriesFollowsACorrectedOrDeletedGame(t *testing.T) {
	lobby := newTestLobby(t)
	first := finishGame(t, must(lobby.Begin(setupFor("Ann"))), 1)
	wantSeries(t, finishGame(t, must(lobby.NextGame(t.Context(), first)), 2), "[20 40]")
	games := lobby.storedGames()

	correcting := lobby.resume(games[0].Entry)
	play(t, correcting, match.SheetMove{Move: bowling.Correct{Frame: 1, Balls: []bowling.Ball{{Pins: 8}, {Pins: 1}}}})
	correcting.Leave()
	wantSeries(t, must(lobby.Review(t.Context(), games[1].Entry)), "[27 40]")
	if corrected := lobby.storedGames()[0]; corrected.ID != games[0].ID || !corrected.Played.At.Equal(games[0].Played.At) {
		t.Errorf("correcting moved %v to %v", games[0].Entry, corrected.Entry)
	}

	if err := lobby.store.Delete(lobby.storedGames()[0].Entry); err != nil {
		t.Fatal(err)
	}
	wantSeries(t, must(lobby.Review(t.Context(), games[1].Entry)), "[0 40]")
}

func TestNextGameAlwaysAddsToTheEnd(t *testing.T) {
	lobby := newTestLobby(t)
	first := finishGame(t, must(lobby.Begin(setupFor("Ann"))), 1)
	second := must(lobby.NextGame(t.Context(), first))
	play(t, second, roll(9), roll(0))
	second.Leave()
	wantSeries(t, finishGame(t, must(lobby.NextGame(t.Context(), first)), 0), "[20 9]")
	wantSeries(t, finishGame(t, must(lobby.NextGame(t.Context(), first)), 3), "[20 9 60]")
}

func TestTwoSecondGamesAreNumberedInTheOrderPlayed(t *testing.T) {
	lobby := newTestLobby(t)
	first := finishGame(t, must(lobby.Begin(setupFor("Ann"))), 1)
	here, there := must(lobby.NextGame(t.Context(), first)), must(lobby.NextGame(t.Context(), first))
	finishGame(t, here, 2)
	finishGame(t, there, 3)
	wantSeries(t, must(lobby.Review(t.Context(), lobby.storedGames()[2].Entry)), "[20 40 60]")
	var numbers []int
	for _, r := range match.ReadHistory(t.Context(), lobby.store, func(err error) { t.Error(err) }).All() {
		numbers = append(numbers, r.Number)
	}
	if fmt.Sprint(numbers) != "[1 2 3]" {
		t.Errorf("the history numbers them %v", numbers)
	}
}

func TestWhoeverRetiredStaysAwayEvenIfThatGameIsDeleted(t *testing.T) {
	lobby := newTestLobby(t)
	seat := must(lobby.Begin(setupFor("Ann", "Bo")))
	play(t, seat, match.SheetMove{Move: bowling.Retire{Seat: 0}})
	finishGame(t, must(lobby.NextGame(t.Context(), finishGame(t, seat, 1))), 2)
	if err := lobby.store.Delete(lobby.storedGames()[0].Entry); err != nil {
		t.Fatal(err)
	}
	if results := lobby.storedGames()[0].Summary.Results; !results[0].Retired || results[1].Scratch != 40 {
		t.Errorf("got %+v", results)
	}
}

// writeVersion1 stores a game of one bowler as format 1 did, with copies of the earlier scores.
func (lobby testLobby) writeVersion1(pins int, earlier ...int) {
	lobby.t.Helper()
	var copies []string
	for _, score := range earlier {
		copies = append(copies, fmt.Sprintf(`[{"scratch": %d, "bowled": true}]`, score))
	}
	lobby.writeFile(fmt.Sprintf("history/bowling-20250102-03040%d-abcdefgh.json", len(earlier)), fmt.Sprintf(
		`{"version": 1, "updated": "2025-01-02T03:04:0%dZ", "bowling": {"players": [{"name": "Ann"}], "series_id": "night", "earlier_games": [%s], "moves": [%s]}}`,
		len(earlier), strings.Join(copies, ","), strings.Repeat(fmt.Sprintf(`,{"roll": {"pins": %d}}`, pins), 20)[1:]))
}

func (lobby testLobby) writeFile(file, contents string) {
	lobby.t.Helper()
	path := filepath.Join(lobby.dir, file)
	if err := errors.Join(os.MkdirAll(filepath.Dir(path), 0o700), os.WriteFile(path, []byte(contents), 0o600)); err != nil {
		lobby.t.Fatal(err)
	}
}

func TestVersion1GameStillShowsWhatItStoredOfGamesThatAreGone(t *testing.T) {
	lobby := newTestLobby(t)
	lobby.writeVersion1(2, 111)
	lobby.writeVersion1(3, 111, 222) // The second game has since been put right.
	third := must(lobby.Review(t.Context(), lobby.storedGames()[1].Entry))
	wantSeries(t, third, "[111 40 60]")

	finishGame(t, must(lobby.NextGame(t.Context(), third)), 4)
	if err := lobby.store.Delete(lobby.storedGames()[0].Entry); err != nil {
		t.Fatal(err)
	}
	wantSeries(t, must(lobby.Review(t.Context(), lobby.storedGames()[1].Entry)), "[111 0 60 80]")
}

func TestCopyThatHasDivergedIsNoFurtherGameOfTheSeries(t *testing.T) {
	lobby, elsewhere := newTestLobby(t), newTestLobby(t)
	seat := must(lobby.Begin(setupFor("Ann")))
	play(t, seat, roll(1))
	file := "saves/" + string(lobby.storedGames()[0].ID) + ".json"
	elsewhere.writeFile(file, string(must(os.ReadFile(filepath.Join(lobby.dir, file)))))
	first := finishGame(t, seat, 1)
	finishGame(t, must(lobby.NextGame(t.Context(), first)), 2)
	play(t, elsewhere.resume(elsewhere.storedGames()[0].Entry), roll(8))
	elsewhere.storedGames()
	lobby.writeFile(file, string(must(os.ReadFile(filepath.Join(elsewhere.dir, file)))))

	wantSeries(t, finishGame(t, lobby.resume(lobby.storedGames()[2].Entry), 4), "[81]")
	wantSeries(t, must(lobby.NextGame(t.Context(), first)).Latest().View, "[20 40 0]")
	history := match.ReadHistory(t.Context(), lobby.store, func(err error) { t.Error(err) })
	if exported := match.Careers(history.All())[0].Scores; len(exported) != 3 {
		t.Errorf("an export has %v", exported)
	}
	if ann := match.Careers(history.Distinct())[0]; len(ann.Scores) != 2 || ann.HighSeries != 60 {
		t.Errorf("got %+v", ann)
	}
}
