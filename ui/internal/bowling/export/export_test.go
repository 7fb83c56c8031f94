package export_test

import (
	"slices"
	"strings"
	"testing"

	"arcade/bowling/league"
	"arcade/ui/internal/bowling/export"
	"arcade/ui/internal/lists"
)

func TestCSVGuardsWhatASpreadsheetWouldTakeForAValue(t *testing.T) {
	isGuarded := func(row export.Row) bool {
		var csv strings.Builder
		if err := export.WriteCSV(&csv, slices.Values([]export.Row{row})); err != nil {
			t.Fatal(err)
		}
		return strings.Contains(csv.String(), export.TextPrefix+row.TeamName+row.Marks)
	}
	for name, want := range map[string]bool{
		"May 4": true, "MARCH1": true, "Sept-26": true, "Oct. 3, 2026": true, "Tuesday, June 2": true,
		"März 2026": true, "diciembre 5": true, "4 May": true, "True": true,
		"May": false, "Mark 2": false, "Team 4": false, "Juniors 1": false, "Truest": false, "Tuesday 2": false,
	} {
		if isGuarded(export.Row{TeamName: name}) != want {
			t.Errorf("%q: want %v", name, want)
		}
	}
	for marks, want := range map[string]bool{"7/ 3": true, "1- 2- 3": true, "X 7/": false, "7/ 3- 9/ X": false} {
		if isGuarded(export.Row{Marks: marks}) != want {
			t.Errorf("%q: want %v", marks, want)
		}
	}
}

// Other programs read the columns by position, so a new one, even for a league's term, goes at the end.
func TestColumnsKeepTheirPlacesAndEveryTermHasOne(t *testing.T) {
	const released = "date player marks score rules handicap team retired leaves game_id series_id series_game " +
		"on_screen computer bumpers league team_name blind entering_average league_basis league_percent " +
		"league_game_points league_series_points league_blind_penalty league_max_handicap league_vacancy " +
		"league_bye_margin league_average_games league_games week second_match substitute derived_handicap " +
		"derived_blind match_team_a match_team_b match_forfeit_a match_forfeit_b match_points_a match_points_b " +
		"match_points_reason as_played guided ended_early"
	names := lists.Map(export.Columns, func(c export.Column) string { return c.Name })
	if !strings.HasPrefix(strings.Join(names, " "), released) {
		t.Errorf("the columns are %v", names)
	}
	for _, term := range league.AllTerms() {
		if !slices.Contains(names, "league_"+string(term)) {
			t.Errorf("%s has no column", term)
		}
	}
}
