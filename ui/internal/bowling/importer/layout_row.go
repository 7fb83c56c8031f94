package importer

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"

	"arcade/bowling"
	"arcade/ui/internal/bowling/export"
	"arcade/ui/internal/lists"
)

var errNoDate = errors.New("it has no date, though other rows have")

const totalsRowNote = "Passed over a row of totals"

// totalsPattern matches the words that mark a row which sums up the other rows.
var totalsPattern = lazyPattern(`(?i)^(?:totals?|sum|grand total|subtotal|team totals?|averages?|avg):?$`)

// isTotalsRow reports whether a row sums up the other rows. Such a row has no game_id, and has a
// word such as "Total" as its bowler or, if it names no bowler, in any cell.
func isTotalsRow(cells []string, gameIDs, players []int) bool {
	isFilled := func(i int) bool { return cells[i] != "" }
	if slices.ContainsFunc(gameIDs, isFilled) {
		return false
	}
	if i := slices.IndexFunc(players, isFilled); i >= 0 {
		return totalsPattern().MatchString(cells[players[i]])
	}
	return slices.ContainsFunc(cells, totalsPattern().MatchString)
}

// rowReader reads the rows of one table, in order.
type rowReader struct {
	*layout
	*reader
	dateReader
	// above is the latest row, with its own empty dates filled in. It is nil at the first row.
	above []string
}

// read returns the games in a row, which has a trimmed cell for each title.
func (r *rowReader) read(cells []string) ([]Game, error) {
	if r.isSummary(cells) {
		r.notes.addRow(totalsRowNote)
		return nil, nil
	}
	isDateAlone := lists.Count(cells, hasText) == lists.Count(pickCells(cells, r.dateColumns()), hasText)
	cells = r.withDateAbove(cells)
	if isDateAlone {
		return nil, nil // The row heads the games of its date.
	}
	shared, err := r.readFields(cells, r.options)
	if err := cmp.Or(err, r.readDateOf(&shared, cells)); err != nil {
		return nil, err
	}

	var games []Game
	for _, g := range r.scores.games {
		game := shared
		err := r.fillGame(&game, g, cells)
		if !r.scores.numbered {
			return []Game{game}, err
		}
		if err != nil {
			return nil, fmt.Errorf("game %d: %w", g.number, err)
		}
		game.numberLabel = strconv.Itoa(g.number)
		if game.hasScore() || game.inLeagueTeam(r.options) {
			games = append(games, game)
		}
	}
	if games == nil {
		r.notes.addRow("Passed over a row with no games")
	}
	return games, r.checkSeries(cells, games)
}

// isSummary reports whether a row has neither a date nor a bowler, and cannot be one more game of the
// row above: either there is no such row, or the score has a fraction, as an average has.
func (r *rowReader) isSummary(cells []string) bool {
	player, hasPlayers := r.roles[playerRole]
	if !r.hasDates || cells[r.dateColumns()[0]] != "" || (hasPlayers && cells[player] != "") {
		return false
	}
	hasFraction := func(cell string) bool { return isNumber(cell) && !isWholeNumber(cell) }
	return (hasPlayers && r.above == nil) || slices.ContainsFunc(pickCells(cells, r.scores.columns()), hasFraction)
}

// fillGame reads a game's total first, since that can show how its frames are meant.
func (r *rowReader) fillGame(game *Game, g gameCells, cells []string) error {
	if err := r.totals.fill(game, pickCells(cells, r.totals.columnsOf(g.number)), r.notes); err != nil {
		return err
	}
	if r.isExport && game.Retired { // The marks may be as short as "-8", and no spreadsheet is to blame.
		game.Marks = cells[g.columns[0]]
		return nil
	}
	return r.scores.fill(game, pickCells(cells, g.columns), r.notes)
}

// withDateAbove returns a row with the date of the row above if it has none, as under a merged cell.
// An empty week goes with an empty date.
func (r *rowReader) withDateAbove(cells []string) []string {
	columns := r.dateColumns()
	if len(columns) > 0 && r.above != nil && cells[columns[0]] == "" && r.above[columns[0]] != "" {
		r.notes.addRow("Gave the date above it to a row that had none")
		if week, found := r.roles[weekRole]; found {
			columns = append(columns, week)
		}
		cells = slices.Clone(cells)
		for _, i := range columns {
			cells[i] = cmp.Or(cells[i], r.above[i])
		}
	}
	r.above = cells
	return cells
}

// readDateOf sets a game's date from the cells of its row.
func (r *rowReader) readDateOf(game *Game, cells []string) error {
	year := r.roles.cell(cells, yearHint)
	if isYear(game.Date) {
		year = game.Date
	}
	switch day := r.roles.cell(cells, dayHint); {
	case year != "":
		game.Date = joinDateParts(year, r.roles.cell(cells, monthHint), day)
		game.dayUnknown = day == ""
	case game.Date == "" && r.hasDates:
		return errNoDate
	case game.Date == "":
		return nil
	}
	clock := r.readClock(r.roles.cell(cells, clockHint))
	game.Date = joinDate(r.readDate(game.Date), clock, r.roles.cell(cells, zoneHint))
	return nil
}

// readFields reads the cells that apply to all of a row's games: the export's columns and the hints.
func (l *layout) readFields(cells []string, options Options) (Game, error) {
	shared := Game{roles: l.roles}
	shared.Rules = options.Rules.String()
	for _, c := range export.Columns {
		r := role(c.Name)
		i, found := l.roles[r]
		if !found || cells[i] == "" {
			continue
		}
		// A bowler may be called Na, and an export never writes such a word for an empty cell.
		if (isEmptyCell(cells[i]) || cells[i] == "-") && r != playerRole && !l.isExport {
			continue
		}
		if r == weekRole && shared.League == "" && options.League == "" {
			continue // Only a league has weeks.
		}
		if err := setField(&shared.Row, c, cells[i]); err != nil {
			return shared, fmt.Errorf("%s: %w", c.Name, err)
		}
	}
	// An export of file format 2 has no such column, and every league game in it is as played.
	if l.isExport && !l.roles.has("as_played") && shared.League != "" {
		shared.Fixture.AsPlayed = true
	}

	shared.numberLabel = l.roles.cell(cells, numberHint)
	shared.readStatus(l.roles.cell(cells, statusHint))
	shared.opponent = l.roles.cell(cells, opponentHint)
	shared.pair = l.pairOf(cells)
	return shared, nil
}

// pairOf returns a row's match or lane, or "" if it has none or its cells could not be told apart.
func (l *layout) pairOf(cells []string) string {
	if cells == nil {
		return ""
	}
	lane := l.roles.cell(cells, laneHint)
	if number, _ := wholeNumber(lane); number > 0 && (l.roles.has("team") || l.roles.has("team_name")) {
		lane = strconv.Itoa((number + 1) / 2) // Two teams meet on an odd lane and the next.
	}
	return cmp.Or(l.roles.cell(cells, pairHint), lane)
}

// checkSeries checks a row's series, if it has one, against the sum of the row's games. The series
// may include the handicap of each game, or not.
func (l *layout) checkSeries(cells []string, games []Game) error {
	if l.series == nil {
		return nil
	}
	cell := pickCells(cells, l.series.columns())[0]
	given, err := wholeNumber(cell)
	if cell == "" || err != nil {
		return nil
	}
	var scratch, handicaps bowling.Score
	for _, raw := range games {
		if raw.Blind {
			return nil // People write the series of an absent bowler in too many ways.
		}
		game, err := raw.parseGame()
		if err != nil {
			return nil // The game's own error is the better message.
		}
		scratch += game.Score()
		if raw.hasScore() && raw.Handicap != nil {
			handicaps += *raw.Handicap
		}
	}
	if series := bowling.Score(given); series != scratch && series != scratch+handicaps {
		return fmt.Errorf("the series is given as %d, but the games make %d", series, scratch)
	}
	return nil
}
