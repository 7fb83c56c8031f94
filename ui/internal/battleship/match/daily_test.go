package match_test

import (
	"errors"
	"slices"
	"strings"
	"testing"
	"time"

	"arcade/battleship"
	"arcade/battleship/solitaire"
	"arcade/ui/internal/battleship/match"
	"arcade/ui/internal/dates"
)

func TestAStreakIsOfFirstTriesOnDaysInARow(t *testing.T) {
	wonOn := func(day dates.Date) match.Summary { return match.Summary{Setup: match.Setup{Daily: day}} }
	assisted := wonOn("2028-03-02")
	assisted.Assisted = true
	givenUp := wonOn("2028-03-05")
	givenUp.Winner = battleship.Second
	calendar := match.CalendarOf([]match.Summary{
		wonOn("2028-02-28"),
		wonOn("2028-02-29"),
		wonOn("2028-03-01"),
		assisted,
		wonOn("2028-03-03"),
		{}, // Not a daily sea.
		wonOn("2028-03-04"),
		givenUp,
		wonOn("2028-03-05"), // A second try.
	})
	for today, want := range map[dates.Date]int{
		"2028-03-01": 3,
		"2028-03-02": 3,
		"2028-03-04": 2,
		"2028-03-05": 2,
		"2028-03-06": 0,
	} {
		if got := calendar.Streak(today); got != want || calendar.BestStreak() != 3 {
			t.Errorf("on %s the streak is %d, want %d; the best is %d", today, got, want, calendar.BestStreak())
		}
	}
}

func TestSeasAreNumberedByDate(t *testing.T) {
	for day, want := range map[dates.Date]int{"2025-12-31": 0, "2026-01-01": 1, "2026-12-29": 363, "2029-01-01": 1097} {
		if got := match.DailyNumber(day); got != want {
			t.Errorf("%s is number %d, want %d", day, got, want)
		}
	}
}

// Two machines that share a folder hold no lock in common, so each can finish what it takes for a first try.
func TestOnlyTheFirstFinishedTryOfADateSetsABest(t *testing.T) {
	first := match.Summary{Setup: match.Setup{Daily: "2028-03-05"}, Shots: 44}
	second := first
	second.Shots = 17
	if got := match.Standings([]match.Summary{first, second})[0].Shots; !slices.Equal(got, []int{44}) {
		t.Errorf("the scores that count are %v", got)
	}
}

// openSea opens the sea of a Thursday, which gives G3, H3 and E9 as ships.
func openSea(t *testing.T) (*match.Seat, *solitaire.Puzzle) {
	t.Helper()
	const day dates.Date = "2026-12-31"
	seat, err := newLobby(t).OpenDaily(t.Context(), day)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(seat.Leave)
	puzzle, _ := solitaire.Daily(day.Time())
	return seat, puzzle
}

func fireAt(c battleship.Cell) match.Fire { return match.Fire{Cells: []battleship.Cell{c}} }

func TestASeaOpensWithItsGivenShipsHitAndNoFleetInView(t *testing.T) {
	seat, puzzle := openSea(t)
	v := seat.Latest().View
	if v.Intel(v.Side).Hits() != puzzle.Given.Ships || v.Intel(v.Side).Shots() != puzzle.Given.Ships.Len() {
		t.Errorf("the shots are %v", v.Turns)
	}
	if v.Fleets[battleship.Second] != nil || v.Difficulty.Weekday() != time.Thursday {
		t.Errorf("the view has %v, as hard as %v", v.Fleets, v.Difficulty.Weekday())
	}
}

func TestMarkedWaterCannotBeFiredAtUntilItIsRubbedOut(t *testing.T) {
	seat, puzzle := openSea(t)
	firstRow := match.Pencil{Cells: puzzle.Rows()[0].Cells}
	play(t, seat, match.Pencil{Cells: battleship.SetOf(3)}, firstRow)
	onGiven := match.Pencil{Cells: puzzle.Given.Ships.Union(puzzle.Given.Water)}
	for _, refused := range []match.Move{fireAt(0), fireAt(3), fireAt(puzzle.Given.Water.First()), onGiven} {
		if _, err := seat.Play(seat.Latest().Revision, refused); err == nil {
			t.Errorf("%v was played", refused)
		}
	}
	play(t, seat, firstRow, fireAt(0))
	if v := seat.Latest().View; !v.Pencilled.Empty() || v.Intel(v.Side).Misses() != battleship.SetOf(0) {
		t.Errorf("%v is pencilled after %v", v.Pencilled, v.Turns)
	}
}

func TestEachShipGetsTheMissesSinceTheOneBefore(t *testing.T) {
	seat, _ := openSea(t)
	for name := range strings.FieldsSeq("A1 A2 I3 C9 D9 B1 C7 D7") {
		cell, _ := battleship.ParseCell(name)
		play(t, seat, fireAt(cell))
	}
	if v := seat.Latest().View; !slices.Equal(v.MissesByShip(), []int{2, 0, 1}) {
		t.Errorf("the misses are %v", v.MissesByShip())
	}
}

func TestAnExtraSeaCountsTowardNothing(t *testing.T) {
	extra := match.Summary{Setup: match.Setup{Daily: "2028-03-05", Difficulty: 1, Extra: true}}
	daily := match.Summary{Setup: match.Setup{Daily: "2028-03-05", Difficulty: 7}}
	if games := []match.Summary{extra}; len(match.CalendarOf(games)) > 0 || len(match.Standings(games)) > 0 {
		t.Error("it counts")
	}
	if !match.CalendarOf([]match.Summary{extra, daily}).Has(daily.Daily) {
		t.Error("it has taken the day's first try")
	}
}

func TestASeaWithAnImpossibleSetUpIsRefused(t *testing.T) {
	const rest = `"ready":[true,true],"fleets":[[],["Battleship A1 across","Cruiser A3 across","Destroyer A5 across",` +
		`"Frigate A7 across"]]}`
	for setup, isValid := range map[string]bool{
		`"daily":"2028-03-05","difficulty":1,"rules":{"no_touch":true,"variant":"quick"}`:              true,
		`"daily":"2028-03-05","difficulty":8,"rules":{"no_touch":true,"variant":"quick"}`:              false,
		`"daily":"2028-03-05","difficulty":-1,"rules":{"no_touch":true,"variant":"quick"}`:             false,
		`"daily":"2028-03-05","difficulty":1,"rules":{"variant":"quick"}`:                              false,
		`"daily":"2028-03-05","difficulty":1,"rules":{"no_touch":true,"salvo":true,"variant":"quick"}`: false,
		`"difficulty":1,"rules":{"no_touch":true,"variant":"quick"}`:                                   false,
	} {
		if _, err := match.Codec.Decode(4, []byte("{"+setup+","+rest)); (err == nil) != isValid {
			t.Errorf("%s: %v", setup, err)
		}
	}
}

func TestASeaHasNoOddsAndNoTakingBack(t *testing.T) {
	seat, _ := openSea(t)
	play(t, seat, fireAt(0))
	for _, move := range []match.Move{match.AskCoach{}, match.TakeBack{}} {
		if _, err := seat.Play(seat.Latest().Revision, move); !errors.Is(err, match.ErrNoHelpInDaily) {
			t.Errorf("%T: %v", move, err)
		}
	}
}
