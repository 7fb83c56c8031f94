package screens

import (
	"maps"
	"slices"
	"strconv"
	"strings"
	"time"

	"arcade/bowling/league"
	"arcade/ui/internal/bowling/seasons"
	"arcade/ui/internal/bowling/standings"
	"arcade/ui/internal/dates"
	"arcade/ui/internal/text"
)

// newCopiesTab returns the tab of the settings in which a league's copies differ. Each such setting has a
// row for each copy, in the order of the copies.
func newCopiesTab(copies []seasons.LeagueCopy, zone *time.Location) leagueTab {
	table := standings.Table{
		Title:        "Copies",
		Headings:     []string{"Setting", "Copy", "Value"},
		LabelColumns: []int{1},
		NameColumns:  []int{0, 2},
	}
	values := map[string][]string{}
	for i, version := range copies {
		for setting, value := range settingsOf(&version.Value) {
			if values[setting] == nil {
				values[setting] = slices.Repeat([]string{"none"}, len(copies))
			}
			values[setting][i] = value
		}
	}
	addRow := func(setting string, i int, value string) {
		label := strconv.Itoa(i + 1)
		if i == 0 {
			label += ", in use"
		}
		table.Rows = append(table.Rows, []string{text.Sanitize(setting), label, text.Sanitize(value)})
	}
	for i, version := range copies {
		addRow("Saved", i, dates.Long(dates.When{At: version.Saved()}, zone))
	}
	for _, setting := range slices.Sorted(maps.Keys(values)) {
		if slices.Min(values[setting]) == slices.Max(values[setting]) {
			continue
		}
		for i, value := range values[setting] {
			addRow(setting, i, value)
		}
	}
	// The note has room for a value that the table cuts short.
	note := func(row int) string { return table.Rows[row][0] + ": " + table.Rows[row][2] }
	return leagueTab{Table: table, action: "keep copy", note: note}
}

// settingsOf words everything that a league's secretary decides, by label.
func settingsOf(l *league.League) map[string]string {
	settings := map[string]string{}
	for _, row := range newTermsTab(l).Rows {
		settings[row[0]] = row[1]
	}
	for _, team := range l.Teams {
		settings["Roster of "+team.Name] = strings.Join(team.Roster, ", ")
	}
	for name, average := range l.Entering {
		settings["Entering average of "+name] = formatScore(average)
	}
	return settings
}
