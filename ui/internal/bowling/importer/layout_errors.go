package importer

import (
	"errors"
	"fmt"
	"slices"

	"arcade/bowling"
	"arcade/ui/internal/lists"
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
	isSeries := func(cell string) bool { return isNumberOver(cell, int(bowling.PerfectScore)) }
	titles := "The titles are " + l.quoteAll(l.allColumns())
	for _, s := range l.findSources() {
		column := s.columns()[0]
		if row, found := rows.find(column, s.isMangled); found && s.form == marksForm {
			return fmt.Errorf("%s: %w", row.pos, mangledError(row.cells[column]))
		}
		if row, found := rows.find(column, isSeries); found && s.form >= gameForm {
			return fmt.Errorf("%w: these are totals of several games, such as %s under %s on %s",
				errNoScores, row.cells[column], l.quote(column), row.pos)
		}
	}
	if slices.ContainsFunc(rows.values(l.allColumns()...), isNested) {
		return errNestedJSON
	}
	if len(rows) == 0 && l.findSources() != nil {
		return errNoGames
	}
	if l.columnsTitled(slices.Concat(gameCountTitles, averageTitles)...) != nil {
		return fmt.Errorf("%w: these are summaries, and not games. %s. If one is a score, add --column score=TITLE",
			errNoScores, titles)
	}
	return fmt.Errorf("%w%s. %s. Say what each holds with --column ROLE=TITLE, as in %s",
		errNoScores, l.describeMisfit(rows), titles, l.exampleFlag(rows))
}

// describeMisfit says what is under the first title that promised scores, or is "" if none did.
func (l *layout) describeMisfit(rows sample) string {
	sources := l.findSources()
	if len(sources) == 0 {
		return ""
	}
	column := sources[0].columns()[0]
	isMisfit := func(cell string) bool { return !sources[0].fitsFirstCells([]string{cell}) }
	if row, found := rows.find(column, isMisfit); found {
		return fmt.Sprintf(": %s has %.30q on %s", l.quote(column), row.cells[column], row.pos)
	}
	return fmt.Sprintf(": %s is empty", l.quote(column))
}

// exampleFlag returns a flag for the column that looks most like marks or scores.
func (l *layout) exampleFlag(rows sample) string {
	const lowScore = 50
	isLikelyScore := func(cell string) bool { return isScore(cell) && isNumberOver(cell, lowScore) }
	for _, i := range l.unusedColumns() {
		if mostly(rows.values(i), looksLikeMarks) {
			return l.flag("marks", i)
		}
	}
	for _, i := range l.unusedColumns() {
		if mostly(rows.values(i), isLikelyScore) {
			return l.flag("score", i)
		}
	}
	return "--column score=Points"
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

// noBowlerError says how to name the bowlers of a table. With --player, every row would be one person's.
func (l *layout) noBowlerError(rows sample) error {
	const lead = "no column is known to name the bowler"
	isText := func(cell string) bool { return !isNumber(cell) && !isDate(cell) && !isWholeGame(cell) }
	candidates := lists.Filter(l.unusedColumns(), func(i int) bool {
		values := rows.values(i)
		varies := len(slices.Compact(slices.Clone(values))) > 1
		isYesOrNo := mostly(values, func(cell string) bool { return !isNumber(cell) && isBoolean(cell) })
		return 2*len(values) > len(rows) && !isYesOrNo && (varies || mostly(values, isText))
	})
	if len(candidates) == 0 {
		return fmt.Errorf("%s: if the games are all one person's, add --player NAME", lead)
	}
	likeliest := lists.Prefer(candidates, func(i int) bool { return mostly(rows.values(i), isText) })[0]
	return fmt.Errorf("%s, and it could be %s: say which, as in %s. --player is only for a file of one person's games",
		lead, l.quoteAll(candidates), l.flag("player", likeliest))
}

// mangledError is for a cell that isMangled.
func mangledError(cell string) error {
	return fmt.Errorf("%w into %.30q: format the cells as text, and type them again", errMangled, cell)
}
