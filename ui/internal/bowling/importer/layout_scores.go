package importer

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"arcade/bowling"
	"arcade/ui/internal/lists"
)

// A table may have several sources of scores. It is read only if one of them accounts for the rest:
// as the same games, the same with handicaps, or their sum. Anything else would be a guess.

// fewRows is too few rows to tell a mistake in one of them from a column that means something else.
const fewRows = 2

// relation is what one source's scores are to those of another.
type relation uint8

const (
	unrelated relation = iota
	sameGames
	withHandicaps
	seriesTotal
)

// rowScores is what a source makes of one row.
type rowScores struct {
	// byGame has the games that were bowled and can be read, by number.
	byGame   map[int]bowling.Score
	handicap bowling.Score
	// hasAbsence is set if any game is an absent bowler's, whose totals people write in too many ways.
	hasAbsence bool
}

// chooseScores sets the layout's sources.
func (l *layout) chooseScores(rows sample, options Options) error {
	if l.isExport {
		l.scores = oneGame(marksForm, l.columnsTitled("marks")[0])
		l.totals = oneGame(totalForm, l.columnsTitled("score")[0])
		return nil
	}
	sources := l.fittingSources(rows, options)
	candidates := lists.Filter(sources, func(s *source) bool { return !s.onlySeries })
	if len(candidates) == 0 {
		return l.noScoresError(rows)
	}
	var firstErr error
	for _, main := range lists.Prefer(candidates, l.isChosen) {
		err := l.choose(main, lists.Filter(sources, func(s *source) bool { return s != main }))
		if err == nil {
			return l.checkNotSummaries(rows)
		}
		firstErr = cmp.Or(firstErr, err)
	}
	return firstErr
}

func (l *layout) isChosen(s *source) bool {
	return slices.ContainsFunc(s.columns(), func(i int) bool { return l.chosen[i] })
}

// fittingSources returns the sources whose values fit, with no column in two of them.
func (l *layout) fittingSources(rows sample, options Options) []*source {
	var fitting []*source
	var taken []int
	for _, s := range l.findSources() {
		columns := s.columns()
		isTaken := slices.ContainsFunc(columns, func(i int) bool { return slices.Contains(taken, i) })
		s.onlySeries = !s.fits(rows) && !l.isChosen(s)
		if isTaken || (s.onlySeries && (s.form != totalForm || !mostly(rows.values(columns...), isWholeNumber))) {
			continue
		}
		taken = append(taken, columns...)
		s.noteSlashes(rows)
		s.sampled = lists.Map(rows, func(row tableRow) rowScores { return l.readScores(s, row.cells, options) })
		fitting = append(fitting, s)
	}
	return fitting
}

// readScores returns what a source alone makes of a row.
func (l *layout) readScores(s *source, cells []string, options Options) rowScores {
	shared, _ := l.readFields(cells, options) // A bad cell is reported when its row is read.
	scores := rowScores{byGame: map[int]bowling.Score{}}
	if shared.Handicap != nil {
		scores.handicap = *shared.Handicap
	}
	for _, game := range s.games {
		g := shared
		err := s.fill(&g, pickCells(cells, game.columns), &noteList{})
		scores.hasAbsence = scores.hasAbsence || g.Blind
		if err != nil || g.Blind {
			continue
		}
		if g.Score != nil {
			scores.byGame[game.number] = *g.Score
		} else if parsed, err := g.parseGame(); err == nil && g.Marks != "" {
			scores.byGame[game.number] = parsed.Score()
		}
	}
	return scores
}

// choose makes a source the layout's main one, if it accounts for the others.
func (l *layout) choose(main *source, others []*source) error {
	l.scores, l.totals, l.series = main, nil, nil
	for _, game := range main.games {
		if game.rivals != nil {
			return l.conflictError(oneGame(totalForm, game.rivals[0]), oneGame(totalForm, game.rivals[1]))
		}
	}
	known := slices.Clone(main.sampled)
	for _, other := range others {
		possible := possibleCheck(main, other)
		rel, compared := relate(known, other.sampled, possible)
		if rel == unrelated && compared <= fewRows && len(others) == 1 && other.form > max(main.form, framesForm) {
			rel = possible // The rows will then be refused one by one.
		}
		switch {
		case rel == seriesTotal:
			l.series = cmp.Or(l.series, other)
		case other.onlySeries:
		case rel == sameGames && l.totals == nil && other.form >= gameForm:
			l.totals = other
			for i := range known {
				if len(known[i].byGame) == 0 { // Frames of counts give no score without their total.
					known[i] = other.sampled[i]
				}
			}
		case rel == sameGames && compared > 0, rel == withHandicaps, l.isChosen(main) && !l.isChosen(other):
		default:
			return l.conflictError(main, other)
		}
	}
	return nil
}

// possibleCheck returns how the shapes of two sources would let the second check the first.
func possibleCheck(main, other *source) relation {
	isElsewhere := func(g gameCells) bool { return main.columnsOf(g.number) == nil }
	switch {
	case main.numbered && other.form == totalForm:
		return seriesTotal
	case main.numbered == other.numbered && !slices.ContainsFunc(other.games, isElsewhere):
		return sameGames
	}
	return unrelated
}

// relate returns the relation that holds in at least half of the rows where two sources both have
// scores, and the number of those rows.
func relate(known, others []rowScores, possible relation) (_ relation, compared int) {
	plain, handicapped := 0, 0
	for i, theirs := range others {
		ours := known[i]
		if len(ours.byGame) == 0 || len(theirs.byGame) == 0 || ours.hasAbsence {
			continue
		}
		compared++
		if ours.accountsFor(theirs, possible, 0) {
			plain++
		}
		if ours.accountsFor(theirs, possible, ours.handicap) {
			handicapped++
		}
	}
	switch {
	case 2*max(plain, handicapped) < compared:
		return unrelated, compared
	case possible == sameGames && handicapped > plain:
		return withHandicaps, compared
	}
	return possible, compared
}

// accountsFor reports whether another source's scores are these, or their sum, with a handicap on each.
func (r rowScores) accountsFor(other rowScores, as relation, handicap bowling.Score) bool {
	var sum bowling.Score
	for number, score := range r.byGame {
		sum += score + handicap
		if theirs, found := other.byGame[number]; as == sameGames && found && theirs != score+handicap {
			return false
		}
	}
	return as == sameGames || (as == seriesTotal && other.byGame[0] == sum)
}

// conflictError names two sources that cannot both be the scores.
func (l *layout) conflictError(a, b *source) error {
	// One column is enough to break up a game.
	ignore := func(s *source) string {
		flags := lists.Map(s.games, func(g gameCells) string { return l.flag(ignoreRole, g.columns[0]) })
		return strings.Join(flags, " ")
	}
	return fmt.Errorf("both %s and %s could be the scores: leave one out with %s or with %s",
		l.quoteRange(a.columns()), l.quoteRange(b.columns()), ignore(a), ignore(b))
}

// formNames says what is read from a source of each form.
var formNames = []string{"marks", "balls", "balls", "frames", "games", "score"}

func (l *layout) markSourcesUsed() {
	mark := func(s *source, what string) {
		if s != nil {
			for _, i := range s.columns() {
				l.used[i] = what
			}
		}
	}
	mark(l.scores, formNames[l.scores.form])
	mark(l.totals, "score")
	mark(l.series, "the series, as a check,")
}
