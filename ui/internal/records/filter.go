package records

import (
	"slices"
	"strings"
	"time"

	"arcade/ui/internal/dates"
	"arcade/ui/internal/game"
	"arcade/ui/internal/kit"
	"arcade/ui/internal/text"
)

// filter is the bar that narrows Records. Its group and dates choose the games that every tab is
// made from, and its words choose among a tab's rows.
type filter struct {
	form                   kit.Form
	words, group, from, to *kit.Field
	// groupNoun is what a group is called: see [game.Info].
	groupNoun string
}

func newFilter(groupNoun string, groups []string) *filter {
	const dateHint = "A date, a month or a year, as in 2026-03-14, Sept 2026 or 2026."
	const maxLength = 100
	f := &filter{
		words:     kit.NewField("", "", "Type a name, a team, or any other words to look for.", 13),
		group:     kit.NewField("", "any", "Only this "+groupNoun+"'s games, in every tab.", 12),
		from:      kit.NewField("", "", dateHint, 10),
		to:        kit.NewField("", "", dateHint, 10),
		groupNoun: groupNoun,
	}
	f.words.MaxLength = maxLength
	f.group.MaxLength = maxLength
	f.group.Completions = groups
	f.form.Focus = f.words
	return f
}

func (f *filter) rows() [][]kit.Control {
	if len(f.group.Completions) == 0 {
		return [][]kit.Control{{f.words}, {f.from}, {f.to}}
	}
	return [][]kit.Control{{f.words}, {f.group}, {f.from}, {f.to}}
}

func (f *filter) empty() bool {
	return strings.TrimSpace(f.words.Value()+f.group.Value()+f.from.Value()+f.to.Value()) == ""
}

// selection returns what the fields choose. It leaves out a date that cannot be read, and
// returns that date's field with the reason.
func (f *filter) selection(zone *time.Location) (chosen game.Selection, wrong kit.Control, err error) {
	readSpan := func(field *kit.Field) dates.Span {
		days, parseErr := dates.ParseSpan(field.Value(), zone)
		if parseErr != nil {
			wrong = field
			err = parseErr
			return dates.Span{}
		}
		return days
	}
	chosen.Group = f.chosenGroup()
	chosen.Days.From = readSpan(f.from).From
	chosen.Days.To = readSpan(f.to).To
	return chosen, wrong, err
}

// chosenGroup takes the start of a name for the name, unless it is itself another group's name.
func (f *filter) chosenGroup() string {
	typed := fold(f.group.Value())
	isTyped := func(name string) bool { return fold(name) == typed }
	if typed == "" || slices.ContainsFunc(f.group.Completions, isTyped) {
		return typed
	}
	for _, name := range f.group.Completions {
		if strings.HasPrefix(fold(name), typed) {
			return fold(name)
		}
	}
	return typed
}

func fold(words string) string { return strings.ToLower(strings.TrimSpace(words)) }

// matchingRows returns the rows of a report that have every word sought. A nil filter seeks none.
func (f *filter) matchingRows(report *game.Report) []int {
	var sought []string
	if f != nil {
		sought = strings.Fields(fold(f.words.Value()))
	}
	rows := make([]int, 0, report.Rows)
	for row := range report.Rows {
		if len(sought) == 0 || containsAll(fold(report.SearchText(row)), sought) {
			rows = append(rows, row)
		}
	}
	return rows
}

func containsAll(searched string, words []string) bool {
	for _, word := range words {
		if !strings.Contains(searched, word) {
			return false
		}
	}
	return true
}

func (f *filter) view(t *kit.Theme, focused bool) kit.Block {
	form := f.form
	if !focused {
		form.Focus = nil
	}
	labels := map[kit.Control]string{f.words: "Find", f.group: text.Capitalize(f.groupNoun), f.from: "From", f.to: "To"}
	var fields []kit.Block
	for _, row := range f.rows() {
		label := labels[row[0]]
		fields = append(fields, form.Labelled(t, label, len(label)+1, row[0]))
	}
	bar := kit.Row(kit.Start, 1, fields...)
	if !focused {
		return bar.WithoutClicks().OnClick(kit.KeyOf(findKey))
	}
	return bar
}
