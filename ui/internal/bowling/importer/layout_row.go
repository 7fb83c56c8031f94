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

	unusedCells = []string{"", "na", "n/a", "#n/a", "nan", "null", "none"}
	absentGames = []string{"-", "–", "—", "0", "abs", "absent", "dnb"}
	totalsWords = []string{"total", "totals", "sum", "grand total", "subtotal", "team total", "team totals", "average", "averages", "avg"}
)

func unused(cell string) bool {
	return len(cell) <= len("#n/a") && slices.Contains(unusedCells, strings.ToLower(cell))
}

// isTotals reports whether a row sums the others up: it starts with such a word, or has
// one for its bowler.
func (l *layout) isTotals(cells []string) bool {
	isWord := func(cell string) bool {
		return slices.Contains(totalsWords, strings.ToLower(strings.TrimSuffix(cell, ":")))
	}
	player, named := l.fields[playerColumn]
	if l.given["game_id"] && cells[l.fields[columnNamed("game_id")]] != "" {
		return false
	}
	if named && cells[player] != "" {
		return isWord(cells[player])
	}
	return slices.ContainsFunc(cells, isWord)
}

// lines returns the games in a row of tidy cells.
func (l *layout) lines(cells []string, options Options, said *notes) []line {
	if l.isTotals(cells) {
		said.count("Passed over a row of totals")
		return nil
	}
	shared, err := l.shared(cells)
	if err != nil || l.games == nil {
		shared.err = err
		return []line{shared}
	}
	rules, err := shared.rules(options.Rules)
	if err != nil {
		return []line{{err: err}}
	}
	if !l.holdsANight() {
		shared.err = l.games[0].fill(&shared.Row, cells, rules, said)
		return []line{shared}
	}
	var lines []line
	for _, g := range l.games {
		game := shared
		game.Score, game.label = nil, strconv.Itoa(g.number)
		if err := g.fill(&game.Row, cells, rules, said); err != nil {
			return []line{{err: fmt.Errorf("game %d: %w", g.number, err)}}
		}
		if game.Marks != "" || game.Score != nil {
			lines = append(lines, game)
		}
	}
	if lines == nil {
		said.count("Passed over a row with no games")
	}
	if err := checkSeries(&shared.Row, lines, rules); err != nil {
		return []line{{err: err}}
	}
	return lines
}

// shared reads the cells that all of a row's games have in common.
func (l *layout) shared(cells []string) (line, error) {
	shared := line{given: l.given}
	for _, c := range columns {
		i, found := l.fields[c]
		// A bowler may be called Na.
		if !found || cells[i] == "" || unused(cells[i]) && (c != playerColumn && !l.exported) {
			continue
		}
		if err := c.set(&shared.Row, cells[i]); err != nil {
			return shared, fmt.Errorf("%s: %w", c.Name, err)
		}
	}
	hinted := func(h hint) string {
		if i, found := l.hints[h]; found && !unused(cells[i]) {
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
	shared.label, shared.opponent, shared.pair = hinted(labelHint), hinted(opponentHint), cmp.Or(hinted(pairHint), hinted(laneHint))
	if lane, err := strconv.Atoi(hinted(laneHint)); err == nil && hinted(pairHint) == "" && shared.TeamName != "" {
		shared.pair = strconv.Itoa((lane + 1) / 2) // Two teams meet on an odd lane and the next.
	}
	return shared, nil
}

// checkSeries takes a night's total with or without its handicaps.
func checkSeries(night *export.Row, games []line, rules bowling.Rules) error {
	var sum bowling.Score
	for _, l := range games {
		game, err := l.game(rules)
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
