package importer

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strconv"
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

// scoreChooser chooses among a table's sources.
type scoreChooser struct {
	*layout
	rows   sample
	scores map[*source][]rowScores
	// onlySeries holds the sources whose values are too high for single games.
	onlySeries map[*source]bool
}

// chooseScores sets the layout's sources.
func (l *layout) chooseScores(rows sample, options Options) error {
	if l.isExport {
		l.scores = oneGame(marksForm, l.columnsTitled("marks")[0])
		l.totals = oneGame(totalForm, l.columnsTitled("score")[0])
		l.markSourcesUsed()
		return nil
	}
	c := scoreChooser{layout: l, rows: rows, scores: map[*source][]rowScores{}, onlySeries: map[*source]bool{}}
	sources := c.fittingSources()
	for _, s := range sources {
		c.scores[s] = c.readScores(s, options)
	}
	candidates := lists.Filter(sources, func(s *source) bool { return !c.onlySeries[s] })
	if len(candidates) == 0 {
		return l.noScoresError(rows)
	}
	var firstErr error
	for _, main := range lists.Prefer(candidates, c.isChosen) {
		err := c.choose(main, lists.Filter(sources, func(s *source) bool { return s != main }))
		if err == nil {
			l.markSourcesUsed()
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
func (c scoreChooser) fittingSources() []*source {
	var fitting []*source
	taken := map[int]bool{}
	for _, s := range c.findSources() {
		if slices.ContainsFunc(s.columns(), func(i int) bool { return taken[i] }) {
			continue
		}
		if !s.fits(c.rows) && !c.isChosen(s) {
			if !s.fitsSeries(c.rows) {
				continue
			}
			c.onlySeries[s] = true
		}
		for _, i := range s.columns() {
			taken[i] = true
		}
		s.noteSlashes(c.rows)
		fitting = append(fitting, s)
	}
	return fitting
}

// readScores returns what a source alone makes of each row of the sample.
func (c scoreChooser) readScores(s *source, options Options) []rowScores {
	all := make([]rowScores, len(c.rows))
	for i, row := range c.rows {
		shared, _ := c.readFields(row.cells, options) // A bad cell is reported when its row is read.
		rules, _ := bowling.ParseRules(shared.Rules)
		scores := rowScores{byGame: map[int]bowling.Score{}}
		if shared.Handicap != nil {
			scores.handicap = *shared.Handicap
		}
		for _, cells := range s.games {
			raw := shared
			err := s.fill(&raw, pickCells(row.cells, cells.columns), rules, &noteList{})
			scores.hasAbsence = scores.hasAbsence || raw.Blind
			if err != nil || raw.Blind {
				continue
			}
			if raw.Score != nil {
				scores.byGame[cells.number] = *raw.Score
			} else if game, err := raw.parseGame(); err == nil && raw.Marks != "" {
				scores.byGame[cells.number] = game.Score()
			}
		}
		all[i] = scores
	}
	return all
}

// choose makes a source the layout's main one, if it accounts for the others.
func (c scoreChooser) choose(main *source, others []*source) error {
	c.layout.scores, c.totals, c.series = main, nil, nil
	for _, game := range main.games {
		if game.rivals != nil {
			first, second := game.rivals[0], game.rivals[1]
			return fmt.Errorf("both %s and %s could be one part of a game: leave one out with %s or with %s",
				c.quote(first), c.quote(second), c.flag(ignoreRole, first), c.flag(ignoreRole, second))
		}
	}
	known := c.scores[main]
	for _, other := range others {
		rel, compared, firstMismatch := c.relate(main, known, other)
		if rel == unrelated && compared <= fewRows && len(others) == 1 && other.form > max(main.form, framesForm) {
			rel = possibleCheck(main, other) // The rows will then be refused one by one.
		}
		switch {
		case rel == seriesTotal:
			c.series = cmp.Or(c.series, other)
		case c.onlySeries[other]:
		case rel == sameGames && c.totals == nil && other.form >= gameForm:
			c.totals = other
			known = withFallback(known, c.scores[other])
		case rel == sameGames && compared > 0, rel == withHandicaps:
		case c.isChosen(main) && !c.isChosen(other):
		default:
			return c.conflictError(main, other, firstMismatch)
		}
	}
	return nil
}

// possibleCheck returns how the shapes of two sources would let the second check the first.
func possibleCheck(main, other *source) relation {
	isElsewhere := func(g gameCells) bool {
		_, found := main.game(g.number)
		return !found
	}
	switch {
	case main.numbered && other.form == totalForm:
		return seriesTotal
	case main.numbered == other.numbered && !slices.ContainsFunc(other.games, isElsewhere):
		return sameGames
	}
	return unrelated
}

// relate returns the relation that holds in at least half of the rows where two sources both have scores.
// It also returns the number of those rows, and the first in which they differ, or -1.
func (c scoreChooser) relate(main *source, known []rowScores, other *source) (_ relation, compared, mismatch int) {
	possible := possibleCheck(main, other)
	plain, handicapped := 0, 0
	mismatch = -1
	for i, theirs := range c.scores[other] {
		ours := known[i]
		if len(ours.byGame) == 0 || len(theirs.byGame) == 0 || ours.hasAbsence {
			continue
		}
		compared++
		isPlain := ours.accountsFor(theirs, possible, 0)
		isHandicapped := ours.accountsFor(theirs, possible, ours.handicap)
		if isPlain {
			plain++
		}
		if isHandicapped {
			handicapped++
		}
		if !isPlain && !isHandicapped && mismatch < 0 {
			mismatch = i
		}
	}
	switch {
	case 2*max(plain, handicapped) < compared:
		return unrelated, compared, mismatch
	case possible == sameGames && handicapped > plain:
		return withHandicaps, compared, mismatch
	}
	return possible, compared, mismatch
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

// withFallback returns each row's scores from one source or, where that has none, from another.
func withFallback(first, second []rowScores) []rowScores {
	merged := slices.Clone(first)
	for i := range merged {
		if len(merged[i].byGame) == 0 {
			merged[i] = second[i]
		}
	}
	return merged
}

// conflictError names two sources that cannot both be the scores, with a row of the sample that shows it, if any.
func (c scoreChooser) conflictError(main, other *source, mismatch int) error {
	example := ""
	if mismatch >= 0 {
		example = fmt.Sprintf(", and on %s they give %s and %s",
			c.rows[mismatch].pos, c.scores[main][mismatch], c.scores[other][mismatch])
	}
	return fmt.Errorf("both %s and %s could be the scores%s: leave one out with %s or with %s",
		c.quoteRange(main.columns()), c.quoteRange(other.columns()), example, c.ignoreFlags(main), c.ignoreFlags(other))
}

func (r rowScores) String() string {
	var scores []string
	for _, number := range slices.Sorted(maps.Keys(r.byGame)) {
		scores = append(scores, strconv.Itoa(int(r.byGame[number])))
	}
	return cmp.Or(strings.Join(scores, "+"), "no total")
}

// ignoreFlags returns the flags that leave a source out. One column is enough to break up a game.
func (l *layout) ignoreFlags(s *source) string {
	var flags []string
	for _, game := range s.games {
		flags = append(flags, l.flag(ignoreRole, game.columns[0]))
	}
	return strings.Join(flags, " ")
}

func (l *layout) markSourcesUsed() {
	words := map[form]string{
		marksForm:  "marks",
		ballsForm:  "balls",
		rollsForm:  "balls",
		framesForm: "frames",
		gameForm:   "games",
		totalForm:  "score",
	}
	mark := func(s *source, what string) {
		if s != nil {
			for _, i := range s.columns() {
				l.used[i] = cmp.Or(what, words[s.form])
			}
		}
	}
	mark(l.scores, "")
	mark(l.totals, "score")
	mark(l.series, "the series, as a check,")
}
