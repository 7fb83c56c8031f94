package leaguescreens

import (
	"context"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"arcade/bowling/league"
	"arcade/ui/internal/bowling/seasons"
	"arcade/ui/internal/dates"
	"arcade/ui/internal/kit"
	"arcade/ui/internal/text"
)

// copiesTab returns the tab of the settings in which a league's copies differ. Each such setting has a
// row for each copy, in the order of the copies.
func (s *leagueScreen) copiesTab(copies []seasons.LeagueCopy) tab {
	values := map[string][]string{}
	for i, version := range copies {
		for setting, value := range settingsOf(&version.Value) {
			if values[setting] == nil {
				values[setting] = slices.Repeat([]string{"none"}, len(copies))
			}
			values[setting][i] = value
		}
	}
	var rows [][]string
	var notes []string
	addRow := func(setting string, i int, value string) {
		label := strconv.Itoa(i + 1)
		if i == 0 {
			label += ", in use"
		}
		rows = append(rows, []string{text.Sanitize(setting), label, text.Sanitize(value)})
		notes = append(notes, text.Sanitize(setting+": "+value)) // The table may cut a value short.
	}
	for i, version := range copies {
		addRow("Saved", i, dates.Long(dates.When{At: version.Saved()}, s.Env.Zone))
	}
	for _, setting := range slices.Sorted(maps.Keys(values)) {
		if slices.Min(values[setting]) == slices.Max(values[setting]) {
			continue
		}
		for i, value := range values[setting] {
			addRow(setting, i, value)
		}
	}
	keep := func(row int) kit.Screen {
		kept := row % len(copies)
		save := func(ctx context.Context) (func() kit.Screen, error) {
			return s.named(copies[kept].Value.Name), s.Lobby.KeepCopy(ctx, copies, kept)
		}
		question := fmt.Sprintf("Keep copy %d, and delete those that differ from it?", kept+1)
		return s.Env.SaveIfSure(s, question, "Keep it", save)
	}
	columns := []kit.Column{kit.NameColumn("Setting"), {Title: "Copy"}, kit.NameColumn("Value")}
	return tab{Table: kit.NewTable("Copies", columns, rows), notes: notes, action: "keep copy", open: keep}
}

// settingsOf words everything that a league's secretary decides, by label.
func settingsOf(l *league.League) map[string]string {
	settings := map[string]string{}
	for _, row := range termRows(l) {
		settings[row[0]] = row[1]
	}
	for _, team := range l.Teams {
		settings["Roster of "+team.Name] = strings.Join(team.Roster, ", ")
	}
	for name, average := range l.Entering {
		settings["Entering average of "+name] = fmt.Sprint(average)
	}
	return settings
}
