package importer

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"arcade/bowling"
	"arcade/ui/internal/bowling/export"
)

var (
	// emptyCellWords are what other programs write in a cell that has no value.
	emptyCellWords = []string{"", "na", "n/a", "#n/a", "nan", "null", "none"}
	// totalsWords mark a row that sums up the other rows.
	totalsWords = []string{
		"total", "totals", "sum", "grand total", "subtotal", "team total", "team totals", "average", "averages", "avg",
	}
)

func isEmptyCell(cell string) bool {
	// The length is tested first, to save making a lower-case copy of every long cell.
	return len(cell) <= len("#n/a") && slices.Contains(emptyCellWords, strings.ToLower(cell))
}

func isTotalsWord(cell string) bool {
	word := strings.ToLower(strings.TrimSuffix(cell, ":"))
	return slices.Contains(totalsWords, word)
}

// isTotalsRow reports whether a row sums up the other rows. Such a row has no game_id, and has a
// word such as "Total" as its bowler or, if it names no bowler, in any cell.
func (l *layout) isTotalsRow(cells []string) bool {
	if i, found := l.fields[gameIDColumn]; found && cells[i] != "" {
		return false
	}
	if i, found := l.fields[playerColumn]; found && cells[i] != "" {
		return isTotalsWord(cells[i])
	}
	return slices.ContainsFunc(cells, isTotalsWord)
}

// readRow returns the games in a row, which has a trimmed cell for each title. A row that
// cannot be read gives one rawGame, with its err set.
func (l *layout) readRow(cells []string, options Options, notes *noteList) []rawGame {
	if l.isTotalsRow(cells) {
		notes.addRow("Passed over a row of totals")
		return nil
	}
	shared, err := l.readSharedCells(cells, options)
	if err != nil || l.gameColumns == nil {
		shared.err = err
		return []rawGame{shared}
	}
	rules, err := shared.parseRules(options.Rules)
	if err != nil {
		return []rawGame{{err: err}}
	}
	if !l.hasNumberedGames() {
		shared.err = l.gameColumns[0].fill(&shared, cells, rules, notes)
		return []rawGame{shared}
	}

	var games []rawGame
	for _, g := range l.gameColumns {
		game := shared
		game.Score = nil // The row's score is the total of the series.
		game.numberLabel = strconv.Itoa(g.number)
		if err := g.fill(&game, cells, rules, notes); err != nil {
			return []rawGame{{err: fmt.Errorf("game %d: %w", g.number, err)}}
		}
		if game.hasScore() || game.inLeagueTeam(options) {
			games = append(games, game)
		}
	}
	if games == nil {
		notes.addRow("Passed over a row with no games")
	}
	if err := checkSeries(&shared.Row, games, rules); err != nil {
		return []rawGame{{err: err}}
	}
	return games
}

// readSharedCells reads the cells that apply to all of a row's games: the export's columns and the hints.
func (l *layout) readSharedCells(cells []string, options Options) (rawGame, error) {
	shared := rawGame{hasColumn: l.hasColumn}
	for _, c := range columns {
		i, found := l.fields[c]
		if !found || cells[i] == "" {
			continue
		}
		// A bowler may be called Na, and an export never writes such a word for an empty cell.
		if isEmptyCell(cells[i]) && c != playerColumn && !l.isExport {
			continue
		}
		if c == weekColumn && shared.League == "" && options.League == "" {
			continue // Only a league has weeks.
		}
		if c == scoreColumn && shared.readAbsence(cells[i]) {
			continue
		}
		if err := c.set(&shared.Row, cells[i]); err != nil {
			return shared, fmt.Errorf("%s: %w", c.Name, err)
		}
	}
	// An export of file format 2 has no such column, and every league game in it is as played.
	if l.isExport && !l.hasColumn["as_played"] && shared.League != "" {
		shared.Fixture.AsPlayed = true
	}

	hintCell := func(h hint) string {
		if i, found := l.hints[h]; found && !isEmptyCell(cells[i]) {
			return cells[i]
		}
		return ""
	}
	shared.Date = joinDate(shared.Date, hintCell(clockHint), hintCell(zoneHint))
	shared.numberLabel = hintCell(numberHint)
	shared.readStatus(hintCell(statusHint))
	shared.opponent = hintCell(opponentHint)
	shared.pair = hintCell(pairHint)
	if shared.pair == "" {
		shared.pair = hintCell(laneHint)
		if lane, err := strconv.Atoi(shared.pair); err == nil && shared.TeamName != "" {
			shared.pair = strconv.Itoa((lane + 1) / 2) // Two teams meet on an odd lane and the next.
		}
	}
	return shared, nil
}

// joinDate adds to a date the time of day and the time zone that have columns of their own.
// A time within the date itself takes precedence over clock.
func joinDate(date, clock, zone string) string {
	if date == "" {
		return ""
	}
	if clock != "" && !strings.Contains(date, ":") {
		date += " " + clock
	}
	if zone != "" && !strings.Contains(date, ":") {
		date += " 00:00:00"
	}
	return date + zone
}

// checkSeries checks a row's score, if it has one, against the sum of the row's games. The score
// may include the handicap of each game, or not.
func checkSeries(row *export.Row, games []rawGame, rules bowling.Rules) error {
	if row.Score == nil {
		return nil
	}
	var scratch bowling.Score
	bowled := 0
	for _, raw := range games {
		if raw.Blind {
			return nil // People write the series of an absent bowler in too many ways.
		}
		if !raw.hasScore() {
			continue
		}
		bowled++
		game, err := raw.parseGame(rules)
		if err != nil {
			return nil // The checker reports the game's own error, which is the better message.
		}
		scratch += game.Score()
	}
	withHandicap := scratch
	if row.Handicap != nil {
		withHandicap += *row.Handicap * bowling.Score(bowled)
	}
	if *row.Score != scratch && *row.Score != withHandicap {
		return fmt.Errorf("the series is given as %d, but the games make %d", *row.Score, scratch)
	}
	return nil
}
