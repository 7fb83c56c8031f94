package importer

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"arcade/bowling"
	"arcade/ui/internal/bowling/export"
)

var (
	errManyLayouts = errors.New("the objects have too many different sets of keys")
	errNoScoreKey  = errors.New("no key has marks, balls, frames or a score")
	errPinfall     = errors.New("the frames hold counts and no marks, so the game needs a total")
)

var (
	playerColumn, scoreColumn = columns[1], columns[3]

	emptyCellWords = []string{"", "na", "n/a", "#n/a", "nan", "null", "none"}
	absentWords    = []string{"-", "–", "—", "0", "abs", "absent", "dnb"}
	totalsWords    = []string{"total", "totals", "sum", "grand total", "subtotal", "team total", "team totals", "average", "averages", "avg"}
)

func isEmptyCell(cell string) bool {
	return len(cell) <= len("#n/a") && slices.Contains(emptyCellWords, strings.ToLower(cell))
}

// isTotalsRow reports whether a row sums the others up: it starts with such a word, or has
// one for its bowler.
func (l *layout) isTotalsRow(cells []string) bool {
	isWord := func(cell string) bool {
		return slices.Contains(totalsWords, strings.ToLower(strings.TrimSuffix(cell, ":")))
	}
	player, named := l.fields[playerColumn]
	if l.hasColumn["game_id"] && cells[l.fields[columnNamed("game_id")]] != "" {
		return false
	}
	if named && cells[player] != "" {
		return isWord(cells[player])
	}
	return slices.ContainsFunc(cells, isWord)
}

// readRow returns the games in a row of tidy cells.
func (l *layout) readRow(cells []string, options Options, notes *noteList) []rawGame {
	if l.isTotalsRow(cells) {
		notes.addRow("Passed over a row of totals")
		return nil
	}
	shared, err := l.readSharedCells(cells)
	if err != nil || l.gameColumns == nil {
		shared.err = err
		return []rawGame{shared}
	}
	rules, err := shared.parseRules(options.Rules)
	if err != nil {
		return []rawGame{{err: err}}
	}
	if !l.hasNumberedGames() {
		shared.err = l.gameColumns[0].fill(&shared.Row, cells, rules, notes)
		return []rawGame{shared}
	}
	var lines []rawGame
	for _, g := range l.gameColumns {
		game := shared
		game.Score, game.numberLabel = nil, strconv.Itoa(g.number)
		if err := g.fill(&game.Row, cells, rules, notes); err != nil {
			return []rawGame{{err: fmt.Errorf("game %d: %w", g.number, err)}}
		}
		if game.Marks != "" || game.Score != nil {
			lines = append(lines, game)
		}
	}
	if lines == nil {
		notes.addRow("Passed over a row with no games")
	}
	if err := checkSeries(&shared.Row, lines, rules); err != nil {
		return []rawGame{{err: err}}
	}
	return lines
}

// readSharedCells reads the cells that all of a row's games have in common.
func (l *layout) readSharedCells(cells []string) (rawGame, error) {
	shared := rawGame{hasColumn: l.hasColumn}
	for _, c := range columns {
		i, found := l.fields[c]
		// A bowler may be called Na.
		if !found || cells[i] == "" || isEmptyCell(cells[i]) && (c != playerColumn && !l.isExport) {
			continue
		}
		if err := c.set(&shared.Row, cells[i]); err != nil {
			return shared, fmt.Errorf("%s: %w", c.Name, err)
		}
	}
	hinted := func(h hint) string {
		if i, found := l.hints[h]; found && !isEmptyCell(cells[i]) {
			return cells[i]
		}
		return ""
	}
	if clock := hinted(clockHint); shared.Date != "" && clock != "" && !strings.Contains(shared.Date, ":") {
		shared.Date += " " + clock
	}
	if zone := hinted(zoneHint); shared.Date != "" && zone != "" {
		if !strings.Contains(shared.Date, ":") {
			shared.Date += " 00:00:00"
		}
		shared.Date += zone
	}
	shared.numberLabel, shared.opponent, shared.pair = hinted(numberHint), hinted(opponentHint), cmp.Or(hinted(pairHint), hinted(laneHint))
	if lane, err := strconv.Atoi(hinted(laneHint)); err == nil && hinted(pairHint) == "" && shared.TeamName != "" {
		shared.pair = strconv.Itoa((lane + 1) / 2) // Two teams meet on an odd lane and the next.
	}
	return shared, nil
}

// checkSeries takes a night's total with or without its handicaps.
func checkSeries(night *export.Row, games []rawGame, rules bowling.Rules) error {
	var sum bowling.Score
	for _, l := range games {
		game, err := l.parseGame(rules)
		if err != nil {
			return nil // The game's own fault is the better message.
		}
		sum += game.Score()
	}
	if given := night.Score; given != nil && *given != sum && *given != sum+night.Handicap*bowling.Score(len(games)) {
		return fmt.Errorf("the series is given as %d, but the games make %d", *given, sum)
	}
	return nil
}
