package match_test

import (
	"fmt"
	"slices"
	"testing"

	"arcade/battleship"
	"arcade/ui/internal/battleship/match"
	"arcade/ui/internal/dates"
)

// Friends compare results by date, so a date's fleet must be the same in every release and on every machine.
func TestADatesFleetNeverChanges(t *testing.T) {
	for day, want := range map[dates.Date]string{
		"2026-12-26": "[Carrier B4 down Battleship C5 across Cruiser J8 down Submarine F1 down Destroyer I5 down]",
		"2028-02-29": "[Carrier G4 down Battleship A3 down Cruiser J7 down Submarine E5 down Destroyer D4 down]",
		"2099-01-01": "[Carrier F1 across Battleship E4 down Cruiser E1 down Submarine B8 across Destroyer F6 across]",
	} {
		if got := fmt.Sprint(match.DailyFleet(day)); got != want {
			t.Errorf("%q: %q,", day, got)
		}
	}
}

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
