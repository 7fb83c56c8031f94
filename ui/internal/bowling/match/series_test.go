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

func TestSeriesFollowsAMendedOrDeletedGame(t *testing.T) {
	c := newClub(t)
	first := finish(t, must(c.Begin(players("Ann"))), 1)
	wantSeries(t, finish(t, must(c.NextGame(t.Context(), first)), 2), "[20 40]")
	games := c.games()

	mending := c.resume(games[0].Entry)
	play(t, mending, match.SheetMove{Move: bowling.Correct{Frame: 1, Balls: []bowling.Ball{{Pins: 8}, {Pins: 1}}}})
	mending.Leave()
	wantSeries(t, must(c.Review(t.Context(), games[1].Entry)), "[27 40]")
	if mended := c.games()[0]; mended.ID != games[0].ID || !mended.Played.At.Equal(games[0].Played.At) {
		t.Errorf("mending moved %v to %v", games[0].Entry, mended.Entry)
	}

	if err := c.store.Delete(c.games()[0].Entry); err != nil {
		t.Fatal(err)
	}
	wantSeries(t, must(c.Review(t.Context(), games[1].Entry)), "[0 40]")
}

func TestGoingOnAlwaysAddsToTheEnd(t *testing.T) {
	c := newClub(t)
	first := finish(t, must(c.Begin(players("Ann"))), 1)
	second := must(c.NextGame(t.Context(), first))
	play(t, second, roll(9), roll(0))
	second.Leave()
	wantSeries(t, finish(t, must(c.NextGame(t.Context(), first)), 0), "[20 9]")
	wantSeries(t, finish(t, must(c.NextGame(t.Context(), first)), 3), "[20 9 60]")
}

func TestTwoSecondGamesAreNumberedInTheOrderPlayed(t *testing.T) {
	c := newClub(t)
	first := finish(t, must(c.Begin(players("Ann"))), 1)
	here, there := must(c.NextGame(t.Context(), first)), must(c.NextGame(t.Context(), first))
	finish(t, here, 2)
	finish(t, there, 3)
	wantSeries(t, must(c.Review(t.Context(), c.games()[2].Entry)), "[20 40 60]")
	var numbers []int
	for _, r := range match.ReadHistory(t.Context(), c.store, func(err error) { t.Error(err) }).All() {
		numbers = append(numbers, r.Number)
	}
	if fmt.Sprint(numbers) != "[1 2 3]" {
		t.Errorf("the history numbers them %v", numbers)
	}
}

func TestWhoeverRetiredStaysAwayEvenIfThatGameIsDeleted(t *testing.T) {
	c := newClub(t)
	seat := must(c.Begin(players("Ann", "Bo")))
	play(t, seat, match.SheetMove{Move: bowling.Retire{Seat: 0}})
	finish(t, must(c.NextGame(t.Context(), finish(t, seat, 1))), 2)
	if err := c.store.Delete(c.games()[0].Entry); err != nil {
		t.Fatal(err)
	}
	if results := c.games()[0].Summary.Results; !results[0].Retired || results[1].Scratch != 40 {
		t.Errorf("got %+v", results)
	}
}

// version1 stores a game of one bowler as format 1 did, with copies of the earlier scores.
func (c club) version1(pins int, earlier ...int) {
	c.t.Helper()
	var copies []string
	for _, score := range earlier {
		copies = append(copies, fmt.Sprintf(`[{"scratch": %d, "bowled": true}]`, score))
	}
	c.write(fmt.Sprintf("history/bowling-20250102-03040%d-abcdefgh.json", len(earlier)), fmt.Sprintf(
		`{"version": 1, "updated": "2025-01-02T03:04:0%dZ", "bowling": {"players": [{"name": "Ann"}], "series_id": "night", "earlier_games": [%s], "moves": [%s]}}`,
		len(earlier), strings.Join(copies, ","), strings.Repeat(fmt.Sprintf(`,{"roll": {"pins": %d}}`, pins), 20)[1:]))
}

func (c club) write(file, contents string) {
	c.t.Helper()
	path := filepath.Join(c.dir, file)
	if err := errors.Join(os.MkdirAll(filepath.Dir(path), 0o700), os.WriteFile(path, []byte(contents), 0o600)); err != nil {
		c.t.Fatal(err)
	}
}

func TestVersion1GameStillShowsWhatItStoredOfGamesThatAreGone(t *testing.T) {
	c := newClub(t)
	c.version1(2, 111)
	c.version1(3, 111, 222) // The second game has since been put right.
	third := must(c.Review(t.Context(), c.games()[1].Entry))
	wantSeries(t, third, "[111 40 60]")

	finish(t, must(c.NextGame(t.Context(), third)), 4)
	if err := c.store.Delete(c.games()[0].Entry); err != nil {
		t.Fatal(err)
	}
	wantSeries(t, must(c.Review(t.Context(), c.games()[1].Entry)), "[111 0 60 80]")
}

func TestCopyThatHasDivergedIsNoFurtherGameOfTheSeries(t *testing.T) {
	c, elsewhere := newClub(t), newClub(t)
	seat := must(c.Begin(players("Ann")))
	play(t, seat, roll(1))
	file := "saves/" + string(c.games()[0].ID) + ".json"
	elsewhere.write(file, string(must(os.ReadFile(filepath.Join(c.dir, file)))))
	first := finish(t, seat, 1)
	finish(t, must(c.NextGame(t.Context(), first)), 2)
	play(t, elsewhere.resume(elsewhere.games()[0].Entry), roll(8))
	elsewhere.games()
	c.write(file, string(must(os.ReadFile(filepath.Join(elsewhere.dir, file)))))

	wantSeries(t, finish(t, c.resume(c.games()[2].Entry), 4), "[81]")
	wantSeries(t, must(c.NextGame(t.Context(), first)).Latest().View, "[20 40 0]")
	history := match.ReadHistory(t.Context(), c.store, func(err error) { t.Error(err) })
	if exported := match.Careers(history.All())[0].Scores; len(exported) != 3 {
		t.Errorf("an export has %v", exported)
	}
	if ann := match.Careers(history.Distinct())[0]; len(ann.Scores) != 2 || ann.HighSeries != 60 {
		t.Errorf("got %+v", ann)
	}
}
