package importer

import (
	"maps"
	"slices"
	"strings"

	"arcade/ui/internal/lists"
)

// form is a way to write a game in cells. The forms that say the most come first.
type form uint8

const (
	marksForm form = iota
	// ballsForm has slotsPerFrame cells for each frame.
	ballsForm
	// rollsForm has maxBalls cells, for balls that are numbered through the whole game.
	rollsForm
	framesForm
	// gameForm is one cell for each game of a night, which holds its total or its marks.
	gameForm
	// totalForm is one cell, which holds the total of a game or of a series.
	totalForm
)

// source is some columns that may hold a row's games.
type source struct {
	form form
	// numbered is set if a row holds a bowler's night, under titles such as "Game 1" and "Game 2".
	// Otherwise games has one element.
	numbered bool
	games    []gameCells
	// slashSeparates is set if frames are written as "7 / 3", and not with a slash for a spare.
	slashSeparates bool
	// onlySeries is set if the values are too high for single games.
	onlySeries bool
	// sampled is what the source alone makes of each row of the table's sample.
	sampled []rowScores
}

// gameCells holds the columns of one game, with -1 for a slot that has none.
type gameCells struct {
	number  int
	columns []int
	// rivals, if set, is two columns that have the title of one slot.
	rivals []int
}

func oneGame(f form, columns ...int) *source {
	return &source{form: f, games: []gameCells{{columns: columns}}}
}

func (s *source) columns() []int {
	var columns []int
	for _, game := range s.games {
		columns = append(columns, game.columns...)
	}
	return slices.DeleteFunc(columns, func(column int) bool { return column < 0 })
}

// columnsOf returns the columns of the game that has a number. A nil source has no games.
func (s *source) columnsOf(number int) []int {
	for i := 0; s != nil && i < len(s.games); i++ {
		if s.games[i].number == number {
			return s.games[i].columns
		}
	}
	return nil
}

// findSources returns every source that the titles allow, those that say the most first. Some may
// share columns, as ten frames and ten games do under the titles 1 to 10.
func (h header) findSources() []*source {
	var sources []*source
	for _, column := range h.columnsFor(marksRole) {
		sources = append(sources, oneGame(marksForm, column))
	}
	if f, game, found := findSpread(h.names); found {
		sources = append(sources, &source{form: f, games: []gameCells{game}})
	}
	sources = slices.Concat(sources, h.numberedSpreads(), h.numberedGames())
	for _, column := range h.columnsFor(scoreRole) {
		sources = append(sources, oneGame(totalForm, column))
	}
	return sources
}

// numberedSpreads returns the sources that have several columns for each game of a night.
func (h header) numberedSpreads() []*source {
	// byGame holds each game's titles, by column and without the words that name the game. The
	// other columns are empty.
	byGame := map[int][]string{}
	for column, name := range h.names {
		if m := gamePattern().FindStringSubmatch(name); m != nil {
			number := titleNumber(m[2])
			if byGame[number] == nil {
				byGame[number] = make([]string, len(h.names))
			}
			byGame[number][column] = m[3]
		}
	}
	var sources []*source
	for _, number := range slices.Sorted(maps.Keys(byGame)) {
		if f, game, found := findSpread(byGame[number]); found {
			game.number = number
			sources = addGame(sources, f, game)
		}
	}
	return sources
}

// numberedGames returns the sources that have one column for each game of a night. The titles of one
// source differ only in their numbers.
func (h header) numberedGames() []*source {
	type numberedTitle struct {
		words [2]string
		game  gameCells
	}
	var titles []numberedTitle
	// Bare numbers are games only if some other title shows this row to be a header.
	allowsBare := slices.Contains(h.names, "1") && slices.ContainsFunc(h.names, isRoleTitle)
	for column, name := range h.names {
		m := gamePattern().FindStringSubmatch(name)
		game := gameCells{columns: []int{column}}
		if allowsBare && len(name) <= 2 && isNumberOver(name, 0) {
			game.number = titleNumber(name)
			titles = append(titles, numberedTitle{game: game})
		} else if m != nil && wholeGamePattern().MatchString(m[3]) {
			game.number = titleNumber(m[2])
			titles = append(titles, numberedTitle{words: [2]string{m[1], m[3]}, game: game})
		}
	}
	var sources []*source
	for _, family := range lists.GroupBy(titles, func(t numberedTitle) [2]string { return t.words }) {
		slices.SortStableFunc(family, func(a, b numberedTitle) int { return a.game.number - b.game.number })
		var runs []*source
		for _, title := range family {
			runs = addGame(runs, gameForm, title.game)
		}
		sources = append(sources, runs...)
	}
	return sources
}

// addGame puts a game in the first source of its form that ends with the game before it, or else in a new one.
func addGame(sources []*source, f form, game gameCells) []*source {
	for _, s := range sources {
		if s.form == f && s.games[len(s.games)-1].number == game.number-1 {
			s.games = append(s.games, game)
			return sources
		}
	}
	return append(sources, &source{form: f, numbered: true, games: []gameCells{game}})
}

// fits reports whether a source's values are of the kind that its form has. They need not be right.
// One game that fits is enough, so that the others cannot take it out of the file with them. One
// that has rivals may fit under either.
func (s *source) fits(rows sample) bool {
	return slices.ContainsFunc(s.games, func(g gameCells) bool {
		return g.rivals != nil || s.fitsFirstCells(rows.values(g.columns[0]))
	})
}

func (s *source) fitsFirstCells(values []string) bool {
	// A first ball or frame tells a spread from the games of a tournament under the same titles.
	const highestFrameMarks = 91
	switch s.form {
	case marksForm:
		// A column of marks may have the total alone of some games.
		return mostly(slices.DeleteFunc(values, isScore), looksLikeMarks)
	case ballsForm, rollsForm:
		return mostly(values, func(cell string) bool { return !isNumberOver(cell, allPins) })
	case framesForm:
		isFrame := func(cell string) bool { return !isNumberOver(cell, highestFrameMarks) || isMangled(cell) }
		return mostly(values, isFrame)
	}
	return mostly(values, isWholeGame)
}

var twoBallsPattern = lazyPattern(`^\d+ ?/ ?\d+$`)

// noteSlashes sets slashSeparates if frames such as "7 / 3" are commoner than those such as "7/". The
// tenth frame is no guide, since "7/3" there may be a spare and a fill ball.
func (s *source) noteSlashes(rows sample) {
	if s.form != framesForm {
		return
	}
	var values []string
	for _, game := range s.games {
		values = append(values, rows.values(game.columns[:frameCount-1]...)...)
	}
	isSpare := func(cell string) bool { return strings.HasSuffix(cell, "/") }
	s.slashSeparates = lists.Count(values, twoBallsPattern().MatchString) > lists.Count(values, isSpare)
}
