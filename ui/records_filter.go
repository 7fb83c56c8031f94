package ui

import (
	"slices"
	"strings"
	"time"

	"arcade/ui/internal/dates"
	"arcade/ui/internal/game"
	"arcade/ui/internal/kit"
)

// filter is the bar that narrows Records. Its league and dates choose the games that
// every tab is made from, and its words choose among a tab's rows.
type filter struct {
	form                   kit.Form
	find, league, from, to *kit.Field
}

// selection is the games that a filter chooses.
type selection struct {
	league string
	days   dates.Span
}

func newFilter(leagues []string) *filter {
	const dateMeaning = "A date, a month or a year, as in 2026-03-14, Sept 2026 or 2026."
	f := &filter{
		find:   kit.NewField("", "", "A bowler, a team, or any other words of a row.", 13),
		league: kit.NewField("", "any", "Only this league's games, in every tab.", 12),
		from:   kit.NewField("", "", dateMeaning, 10), to: kit.NewField("", "", dateMeaning, 10),
	}
	f.find.MaxLength, f.league.MaxLength, f.league.Completions, f.form.Focus = 100, 100, leagues, f.find
	return f
}

func (f *filter) rows() [][]kit.Control {
	if len(f.league.Completions) == 0 {
		return [][]kit.Control{{f.find}, {f.from}, {f.to}}
	}
	return [][]kit.Control{{f.find}, {f.league}, {f.from}, {f.to}}
}

func (f *filter) empty() bool {
	return strings.TrimSpace(f.find.Value()+f.league.Value()+f.from.Value()+f.to.Value()) == ""
}

// selection leaves out a date that cannot be read, and returns its field with the reason.
func (f *filter) selection(zone *time.Location) (chosen selection, wrong kit.Control, err error) {
	span := func(field *kit.Field) dates.Span {
		days, bad := dates.ParseSpan(field.Value(), zone)
		if bad != nil {
			days, wrong, err = dates.Span{}, field, bad
		}
		return days
	}
	chosen = selection{fold(f.league.Value()), dates.Span{From: span(f.from).From, To: span(f.to).To}}
	// The start of a name will do, but a whole one is not taken for the start of another.
	if i := slices.IndexFunc(f.league.Completions, func(name string) bool { return strings.HasPrefix(fold(name), chosen.league) }); chosen.league != "" && i >= 0 &&
		!slices.ContainsFunc(f.league.Completions, func(name string) bool { return fold(name) == chosen.league }) {
		chosen.league = fold(f.league.Completions[i])
	}
	return chosen, wrong, err
}

func fold(text string) string { return strings.ToLower(strings.TrimSpace(text)) }

func leagueOf(listed *game.Listed) string {
	if summary, ok := listed.Summary.(game.Leagued); ok {
		return summary.League()
	}
	return ""
}

func (s selection) holds(game *game.Listed, zone *time.Location) bool {
	return s.days.Contains(game.Played, zone) && (s.league == "" || fold(leagueOf(game)) == s.league)
}

// rowsOf returns those of a report that have every word sought. A nil filter seeks none.
func (f *filter) rowsOf(report *game.Report) []int {
	var words []string
	if f != nil {
		words = strings.Fields(fold(f.find.Value()))
	}
	rows := make([]int, 0, report.Rows)
	for row := range report.Rows {
		text := ""
		if len(words) > 0 {
			text = fold(report.SearchText(row))
		}
		if !slices.ContainsFunc(words, func(word string) bool { return !strings.Contains(text, word) }) {
			rows = append(rows, row)
		}
	}
	return rows
}

func (f *filter) view(t *kit.Theme, focused bool) kit.Block {
	form := f.form
	if !focused {
		form.Focus = nil
	}
	labels := map[kit.Control]string{f.find: "Find", f.league: "League", f.from: "From", f.to: "To"}
	var fields []kit.Block
	for _, row := range f.rows() {
		fields = append(fields, form.Labelled(t, labels[row[0]], len(labels[row[0]])+1, row[0]))
	}
	bar := kit.Row(kit.Start, 1, fields...)
	if !focused {
		return bar.WithoutClicks().OnClick(kit.KeyOf(findKey))
	}
	return bar
}
