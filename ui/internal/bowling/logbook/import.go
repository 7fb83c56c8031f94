package logbook

import (
	"cmp"
	"crypto/sha256"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"arcade/bowling"
	"arcade/ui/internal/bowling/match"
	"arcade/ui/internal/dates"
	"arcade/ui/internal/kit"
	"arcade/ui/internal/store"
)

// longestSeries bounds the place in a series that a short file may give a game.
const longestSeries = 1000

// Options are what a file may leave unsaid.
type Options struct {
	Dates dates.Order
	Rules bowling.Rules
	// Now is the date of rows that have none.
	Now time.Time
	// Zone is that of times that name none.
	Zone *time.Location
}

// LineError is a row that cannot be imported.
type LineError struct {
	Line int
	Err  error
}

func (e LineError) Error() string { return fmt.Sprintf("line %d: %v", e.Line, e.Err) }

// checked is a row whose cells all make sense.
type checked struct {
	line
	date store.When
	game bowling.Game
}

// Read returns the games in a file, oldest first, or else every bad row.
func Read(text string, options Options) ([]store.Import, []LineError) {
	lines := readLines(text)
	if options.Dates == dates.EitherOrder {
		var written []string
		for _, l := range lines {
			written = append(written, l.row.Date)
		}
		options.Dates = dates.OrderShownBy(written)
	}
	var (
		bad    []LineError
		order  []store.ID
		sheets = map[store.ID][]checked{}
		seen   = map[string]int{}
	)
	for _, l := range lines {
		c, err := check(l, options, max(longestSeries, len(lines)))
		if err != nil {
			bad = append(bad, LineError{l.number, err})
			continue
		}
		id := c.identify(seen)
		if sheets[id] == nil {
			order = append(order, id)
		}
		sheets[id] = append(sheets[id], c)
	}
	games, unfit := assemble(order, sheets)
	bad = append(bad, unfit...)
	if len(bad) > 0 {
		slices.SortStableFunc(bad, func(a, b LineError) int { return cmp.Compare(a.Line, b.Line) })
		return nil, bad
	}
	return games, nil
}

func check(l line, options Options, highestNumber int) (c checked, err error) {
	c = checked{line: l, date: store.When{At: options.Now}}
	row, rules, parse := &c.row, options.Rules, bowling.Parse
	row.Player = strings.TrimSpace(kit.Inert(row.Player))
	if err = l.err; err == nil && row.Date != "" {
		c.date, err = dates.Parse(row.Date, options.Dates, options.Zone)
	}
	if err == nil && row.Rules != "" {
		rules, err = bowling.ParseRules(row.Rules)
	}
	if row.Retired {
		parse = bowling.ParsePartial
	}
	if err == nil {
		c.game, err = parse(row.Marks, rules)
	}
	if err == nil && row.Leaves != "" {
		c.game, err = withLeaves(&c.game, row.Leaves)
	}
	switch {
	case err != nil:
	case row.Score != nil && *row.Score != c.game.Score():
		err = fmt.Errorf("the score is given as %d, but by %s rules the marks make %d", *row.Score, rules, c.game.Score())
	case row.Player == "" && row.GameID == "":
		err = errors.New("the player's name is missing")
	case match.CheckName(row.Player) != nil:
		err = match.ErrLongName
	case match.CheckName(row.SeriesID) != nil:
		err = fmt.Errorf("series_id has more than %d characters", match.LongestName)
	case row.GameNumber < 0 || row.GameNumber > highestNumber:
		err = fmt.Errorf("series_game is not from 1 to %d", highestNumber)
	}
	return c, err
}

// identify names a row's game the same way at every import. Without a game_id
// the name comes from what was bowled, and from how often the file has said so
// before, since the same game can be bowled twice.
func (c *checked) identify(seen map[string]int) store.ID {
	if id := c.row.GameID; id != "" {
		if len(id) <= 64 && strings.HasPrefix(id, "bowling-") && strings.Trim(id, "abcdefghijklmnopqrstuvwxyz0123456789-") == "" {
			return store.ID(id)
		}
		return store.ID(digest(id))
	}
	when := ""
	if c.row.Date != "" {
		when = c.date.At.Format(time.DateTime)
		// A bowler's games of one date are a series.
		c.row.SeriesID = cmp.Or(c.row.SeriesID, digest(bowling.FoldName(c.row.Player), when))
	}
	content := fmt.Sprint([]string{bowling.FoldName(c.row.Player), when, c.game.Rules().String(), c.game.String()})
	seen[content]++
	return store.ID(digest(content, fmt.Sprint(seen[content])))
}

// digest makes a safe file name of any text.
func digest(parts ...string) string {
	sum := sha256.Sum256([]byte(strings.Join(parts, "\x00")))
	return fmt.Sprintf("bowling-imported-%x", sum[:10])
}

// Unknown returns the games that are not in the history yet, by identity or by
// having the same bowlers' games at the same time.
func Unknown(games []store.Import, history Games) []store.Import {
	keysOf := func(id store.ID, played store.When, game *match.Record) (keys []string) {
		for _, row := range rowsOf(id, played, game) {
			if played.DateOnly {
				row.Date = played.At.Format(time.DateOnly) // It is the same date whatever zone it was imported in.
			}
			keys = append(keys, fmt.Sprint([]string{row.Date, bowling.FoldName(row.Player), row.Rules, row.Marks}))
		}
		return keys
	}
	known, unmatched := map[store.ID]bool{}, map[string]int{}
	for _, game := range games {
		known[game.ID] = false
	}
	for entry, game := range history {
		if _, incoming := known[entry.ID]; incoming {
			known[entry.ID] = true
			continue
		}
		for _, key := range keysOf(entry.ID, entry.Played, game) {
			unmatched[key]++
		}
	}
	return slices.DeleteFunc(slices.Clone(games), func(game store.Import) bool {
		keys := keysOf(game.ID, game.Played, game.Game.(*match.Record))
		if known[game.ID] || slices.ContainsFunc(keys, func(key string) bool { return unmatched[key] <= 0 }) {
			return known[game.ID]
		}
		for _, key := range keys {
			unmatched[key]--
		}
		return true
	})
}
