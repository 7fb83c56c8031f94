package match_test

import (
	"fmt"
	"testing"

	"arcade/bowling"
	"arcade/ui/internal/bowling/match"
	"arcade/ui/internal/bowling/seasons"
)

func TestSeriesFollowsACorrectedOrDeletedGame(t *testing.T) {
	lobby := newTestLobby(t)
	first := finishGame(t, must(lobby.Begin(setupFor("Ann"))), 1)
	wantSeries(t, lobby.finishNextGame(first, 2), "[20 40]")
	games := lobby.storedGames()

	correcting := lobby.resume(games[0].Entry)
	play(t, correcting, match.SheetMove{Move: bowling.Correct{Frame: 1, Balls: []bowling.Ball{{Pins: 8}, {Pins: 1}}}})
	correcting.Leave()
	wantSeries(t, must(lobby.Review(t.Context(), games[1].Entry)), "[27 40]")
	corrected := lobby.storedGames()[0]
	if corrected.ID != games[0].ID || !corrected.Played.At.Equal(games[0].Played.At) {
		t.Errorf("correcting moved %v to %v", games[0].Entry, corrected.Entry)
	}

	if _, err := lobby.store.Delete("it", lobby.storedGames()[0].Entry); err != nil {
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
	wantSeries(t, lobby.finishNextGame(first, 0), "[20 9]")
	wantSeries(t, lobby.finishNextGame(first, 3), "[20 9 60]")
}

func TestTwoSecondGamesAreNumberedInTheOrderPlayed(t *testing.T) {
	lobby := newTestLobby(t)
	first := finishGame(t, must(lobby.Begin(setupFor("Ann"))), 1)
	here := must(lobby.NextGame(t.Context(), first))
	there := must(lobby.NextGame(t.Context(), first))
	finishGame(t, here, 2)
	finishGame(t, there, 3)
	wantSeries(t, must(lobby.Review(t.Context(), lobby.storedGames()[2].Entry)), "[20 40 60]")
	var numbers []int
	for _, r := range seasons.ReadHistory(t.Context(), lobby.store, func(err error) { t.Error(err) }).Games {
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
	first := finishGame(t, seat, 1)
	lobby.finishNextGame(first, 2)
	if _, err := lobby.store.Delete("it", lobby.storedGames()[0].Entry); err != nil {
		t.Fatal(err)
	}
	if results := lobby.storedGames()[0].Summary.Results; !results[0].Retired || results[1].Scratch != 40 {
		t.Errorf("got %+v", results)
	}
}

func TestVersion1GameStillShowsWhatItStoredOfGamesThatAreGone(t *testing.T) {
	lobby := newTestLobby(t)
	lobby.writeVersion1(2, 111)
	lobby.writeVersion1(3, 111, 222) // The second game has since been put right.
	third := must(lobby.Review(t.Context(), lobby.storedGames()[1].Entry))
	wantSeries(t, third, "[111 40 60]")

	lobby.finishNextGame(third, 4)
	if _, err := lobby.store.Delete("it", lobby.storedGames()[0].Entry); err != nil {
		t.Fatal(err)
	}
	wantSeries(t, must(lobby.Review(t.Context(), lobby.storedGames()[1].Entry)), "[111 0 60 80]")
}

func TestCopyThatHasDivergedIsNoFurtherGameOfTheSeries(t *testing.T) {
	lobby := newTestLobby(t)
	elsewhere := newTestLobby(t)
	seat := must(lobby.Begin(setupFor("Ann")))
	play(t, seat, roll(1))
	file := lobby.fileOf(lobby.storedGames()[0].ID)
	elsewhere.writeFile(file, lobby.readFile(file))
	first := finishGame(t, seat, 1)
	lobby.finishNextGame(first, 2)
	play(t, elsewhere.resume(elsewhere.storedGames()[0].Entry), roll(8))
	file = elsewhere.fileOf(elsewhere.storedGames()[0].ID)
	lobby.writeFile(file, elsewhere.readFile(file))

	wantSeries(t, finishGame(t, lobby.resume(lobby.storedGames()[2].Entry), 4), "[81]")
	wantSeries(t, must(lobby.NextGame(t.Context(), first)).Latest().View, "[20 40 0]")
	history := seasons.ReadHistory(t.Context(), lobby.store, func(err error) { t.Error(err) })
	if history.LeftOut != 1 {
		t.Errorf("%d games are left out", history.LeftOut)
	}
	if ann := seasons.Careers(history.Games)[0]; len(ann.Scores) != 2 || ann.HighSeries != 60 {
		t.Errorf("got %+v", ann)
	}
}
