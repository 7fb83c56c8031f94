package leaguescreens

import (
	"fmt"
	"strconv"
	"strings"

	"arcade/bowling/league"
	"arcade/ui/internal/bowling/fields"
	"arcade/ui/internal/kit"
	"arcade/ui/internal/text"
)

// The first rows of the Terms tab. A row for each term follows them.
const (
	nameRow = iota
	rulesRow
	firstTermRow
)

// termsTab returns the tab of a league's name, rules and terms.
func (s *leagueScreen) termsTab(l *league.League) tab {
	notes := []string{"A new name goes on all of the league's games.", "The rules of the league's next games."}
	for _, term := range league.AllTerms() {
		notes = append(notes, fields.TermWords[term].Hint)
	}
	open := func(row int) kit.Screen {
		switch row {
		case nameRow:
			return s.nameForm()
		case rulesRow:
			return s.rulesForm()
		}
		return s.termForm(league.AllTerms()[row-firstTermRow])
	}
	table := kit.NewTable("Terms", []kit.Column{{Title: "Term"}, kit.NameColumn("Value")}, termRows(l))
	return tab{Table: table, notes: notes, action: "change", open: open}
}

// termRows returns the label and the value of each row.
func termRows(l *league.League) [][]string {
	const maxNameWidth = 50
	rows := [][]string{{"Name", text.Name(l.Name, maxNameWidth)}, {"Rules", text.Capitalize(l.Rules.String())}}
	for _, term := range league.AllTerms() {
		rows = append(rows, []string{fields.TermWords[term].Label, describeTerm(l, term)})
	}
	return rows
}

// describeTerm returns a term's value with each change to it, as in "220; 210 from week 5".
func describeTerm(l *league.League, term league.Term) string {
	format := func(value int) string {
		return kit.If(term == league.MaxHandicap && value == 0, "none", strconv.Itoa(value))
	}
	value := l.TermsOf(1).Get(term)
	values := []string{format(value)}
	for _, period := range l.Periods {
		if period.Get(term) != value {
			value = period.Get(term)
			values = append(values, fmt.Sprintf("%s from week %d", format(value), period.FromWeek))
		}
	}
	return strings.Join(values, "; ")
}
