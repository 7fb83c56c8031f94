package importer

import (
	"errors"
	"fmt"
	"slices"

	"arcade/bowling"
)

// errNoScores is wrapped in the error for a table that has no games. A workbook may have such a
// table beside its games.
var errNoScores = errors.New("no column holds the marks or the score of a game")

var errMangled = errors.New("a spreadsheet has changed these marks")

var (
	// gameCountTitles and averageTitles are of columns that sum up several games.
	gameCountTitles = []string{"games", "gms", "games played", "games bowled", "total games", "number of games"}
	averageTitles   = []string{"average", "avg", "ave"}
)

// noScoresError says why a table has no source of scores, and what the user can do.
func (l *layout) noScoresError(rows sample) error {
	if slices.ContainsFunc(rows.values(l.allColumns()...), nestedPattern().MatchString) {
		return errNestedJSON
	}
	why := ""
	for _, s := range slices.Backward(l.findSources()) {
		column := s.columns()[0]
		row, found := rows.find(column, func(cell string) bool { return !s.fitsFirstCells([]string{cell}) })
		switch {
		case rows == nil:
			return errNoGames
		case !found:
			why = fmt.Sprintf(": %s is empty", l.quote(column))
		case s.isMangled(row.cells[column]):
			return fmt.Errorf("%s: %w", row.pos, mangledError(row.cells[column]))
		case s.form >= gameForm && isNumberOver(row.cells[column], int(bowling.PerfectScore)):
			return fmt.Errorf("%w: these are totals of several games, such as %s under %s on %s",
				errNoScores, row.cells[column], l.quote(column), row.pos)
		default:
			why = fmt.Sprintf(": %s has %.30q on %s", l.quote(column), row.cells[column], row.pos)
		}
	}
	if l.columnsTitled(slices.Concat(gameCountTitles, averageTitles)...) != nil {
		why = ": these are summaries, and not games"
	}
	return fmt.Errorf("%w%s. The titles are %s. Say what each holds with --column ROLE=TITLE, such as score=TITLE",
		errNoScores, why, l.quoteAll(l.allColumns()))
}

// checkNotSummaries refuses a lone total that has a count of games beside it, since the total of two
// games can pass for one.
func (l *layout) checkNotSummaries(rows sample) error {
	if l.scores.form != totalForm || l.isChosen(l.scores) {
		return nil
	}
	total := l.scores.columns()[0]
	for _, i := range l.columnsTitled(gameCountTitles...) {
		if row, found := rows.find(i, func(cell string) bool { return isNumberOver(cell, 1) }); found {
			return fmt.Errorf("%w: these are totals of several games, since %s is %s on %s. If they are not, add %s",
				errNoScores, l.quote(i), row.cells[i], row.pos, l.flag("score", total))
		}
	}
	return nil
}

// noBowlerError says how to name the bowlers of a table. It suggests no column, since seasons or
// places look just like names, and the games would then be stored under those.
func (l *layout) noBowlerError() error {
	const lead = "no column is known to name the bowler"
	const onePerson = "if the games are all one person's, add --player NAME"
	unused := l.unusedColumns()
	if unused == nil {
		return fmt.Errorf("%s: %s", lead, onePerson)
	}
	return fmt.Errorf("%s: if one of %s does, add --column player=TITLE; %s", lead, l.quoteAll(unused), onePerson)
}

// mangledError is for a cell that isMangled.
func mangledError(cell string) error {
	return fmt.Errorf("%w into %.30q: format the cells as text, and type them again", errMangled, cell)
}
