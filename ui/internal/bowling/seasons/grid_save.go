package seasons

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"time"

	"arcade/bowling"
	"arcade/bowling/league"
	"arcade/ui/internal/bowling/record"
	"arcade/ui/internal/dates"
	"arcade/ui/internal/store"
)

var (
	errMatchInPlay = errors.New("a game of this match is under Continue: finish it, or discard it, first")
	errNotBowled   = errors.New("that game has not been bowled")
)

// A match that nobody bowled, such as one that both teams forfeit, still needs a game to be stored
// in. That game's only line is a placeholder, who has no name or team and retires at once.
func isPlaceholder(player bowling.Player, result bowling.Result) bool {
	return player == bowling.Player{} && !result.Bowled
}

// SaveGrid stores a match, with any entering averages that were typed for it.
func (a *Archive) SaveGrid(ctx context.Context, g *Grid) error {
	if err := g.Check(); err != nil {
		return err
	}
	// The season is read again, since the same match may have been entered in another window.
	season, err := a.ReadSeason(ctx, g.League)
	if err != nil {
		return err
	}
	m := g.Match()
	if err := cmp.Or(g.LeagueInfo.Check(), g.checkWeek(season, m)); err != nil {
		return err
	}
	if stored := season.matches[m.ID]; stored != nil && stored.inPlay {
		return errMatchInPlay
	}

	var change store.Change
	if change.Items, err = season.Put(g.LeagueWith(season.League)); err != nil {
		return err
	}
	writer := gridWriter{Grid: g, archive: a, change: &change, rules: season.League.Rules}
	if err := writer.writeGames(m); err != nil {
		return err
	}
	if err := a.store.Apply(change); err != nil {
		return err
	}
	if g.IsNew() {
		a.KeepDraft(g.League, nil)
	}
	return nil
}

// checkWeek lets a stored match stay in its week, whatever else is there.
func (g *Grid) checkWeek(season *Season, m league.Match) error {
	if !g.IsNew() && g.Week == g.stored.Week && g.Second == g.stored.Second {
		return nil
	}
	return season.CheckWeek(m)
}

// gridWriter turns a grid into changes to stored games.
type gridWriter struct {
	*Grid
	archive  *Archive
	change   *store.Change
	rules    bowling.Rules
	seriesID string
	// played is the time of the game before.
	played dates.When
}

func (w *gridWriter) writeGames(m league.Match) error {
	year, month, day := w.Date.Time().Date()
	w.played = dates.Day(year, month, day, w.archive.store.Zone())
	w.seriesID = string(store.NewID(record.Kind))
	games := make([]StoredGame, len(m.Games))
	if !w.IsNew() {
		copy(games, w.stored.games)
		first := slices.IndexFunc(games, func(game StoredGame) bool { return game.Summary != nil })
		w.seriesID = games[first].Series
		w.rules = games[first].Rules
	}
	for n, card := range m.Games {
		if w.hasPlaceholder(n) {
			card = bowling.Card{Players: []bowling.Player{{}}, Results: []bowling.Result{{Retired: true}}}
		}
		var err error
		if games[n].Summary != nil {
			err = w.replaceGame(n, card, games[n])
		} else if card.Players != nil {
			err = w.addGame(n, card)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func (w *gridWriter) hasPlaceholder(n int) bool { return n == 0 && !w.HasScores() }

func (w *gridWriter) addGame(n int, card bowling.Card) error {
	session, err := w.sessionOf(n, card, nil)
	w.played.At = w.played.At.Add(time.Microsecond) // That keeps the games of one date in order.
	r := &record.Record{Session: session, Number: n + 1, LeagueInfo: w.LeagueInfo}
	w.change.Add = append(w.change.Add, store.Addition{ID: store.NewID(record.Kind), Played: w.played, Game: r})
	return err
}

func (w *gridWriter) replaceGame(n int, card bowling.Card, stored StoredGame) error {
	if stored.Store() != w.archive.store {
		return ErrShared
	}
	game, err := stored.Read()
	if err != nil {
		return err
	}
	r := game.(*record.Record)
	entry := stored.Entry
	if zone := w.archive.store.Zone(); w.Date != w.stored.Date {
		year, month, day := w.Date.Time().Date()
		entry.Played = entry.Played.Shifted(entry.Played, dates.Day(year, month, day, zone), zone)
	}
	w.played = entry.Played

	for _, seat := range seatsInNoTeam(stored.Card) {
		card.Players = append(card.Players, stored.Players[seat])
		card.Results = append(card.Results, stored.Results[seat])
	}
	if card.Players == nil {
		w.change.Remove = append(w.change.Remove, entry)
		return nil
	}
	isSame := hasSameLines(card, stored.Card)
	if isSame && w.LeagueInfo == r.LeagueInfo && entry.Played == stored.Played {
		return nil
	}
	if !isSame {
		if r.Session, err = w.sessionOf(n, card, r.Session); err != nil {
			return err
		}
	}
	r.LeagueInfo = w.LeagueInfo
	w.change.Replace = append(w.change.Replace, store.Replacement{Entry: entry, Game: r})
	return nil
}

// seatsInNoTeam returns the bowlers whom the grid does not show. They stay as they are.
func seatsInNoTeam(card bowling.Card) []bowling.Seat {
	var seats []bowling.Seat
	for seat, player := range card.Players {
		if player.Team == bowling.NoTeam && !isPlaceholder(player, card.Results[seat]) {
			seats = append(seats, bowling.Seat(seat))
		}
	}
	return seats
}

// hasSameLines reports whether two cards have the same players with the same scores, in any order.
func hasSameLines(a, b bowling.Card) bool {
	type line struct {
		player  record.Player
		scratch bowling.Score
	}
	countLines := func(card bowling.Card) map[line]int {
		counts := map[line]int{}
		for seat, player := range card.Players {
			key := line{player: record.EncodePlayer(player)}
			if !player.Absent() {
				key.scratch = card.Results[seat].Scratch
			}
			counts[key]++
		}
		return counts
	}
	return maps.Equal(countLines(a), countLines(b))
}

// sessionOf returns game n with the lines of a card. Those that have balls take them from the
// stored session, which is nil for a new game.
func (w *gridWriter) sessionOf(n int, card bowling.Card, stored *bowling.Session) (*bowling.Session, error) {
	var games []bowling.Game
	if w.hasPlaceholder(n) {
		games = append(games, bowling.NewGame(w.rules))
	}
	for _, line := range w.Lines {
		if !w.counts(line, n) {
			continue
		}
		cell := line.Games[n]
		game, err := bowling.TotalOnly(w.rules, cell.Score)
		if err != nil {
			return nil, err
		}
		if cell.State == OnSheet {
			game = stored.Bowler(cell.origin.seat).Game
		}
		games = append(games, game)
	}
	if stored != nil {
		for _, seat := range seatsInNoTeam(stored.Card()) {
			games = append(games, stored.Bowler(seat).Game)
		}
	}
	return record.SessionFromGames(bowling.Setup{Players: card.Players, Rules: w.rules, SeriesID: w.seriesID}, games)
}

// ReadGrid returns the match that a finished game is in, and its season. The grid is nil unless the
// game is the player's own, and counts in a match between a league's teams.
func (a *Archive) ReadGrid(ctx context.Context, entry store.Entry) (*Season, *Grid, error) {
	game, err := entry.Read()
	if err != nil {
		return nil, nil, err
	}
	summary := record.Summarise(entry, game)
	if !summary.IsMatch() || entry.Store() != a.store {
		return nil, nil, nil
	}
	season, err := a.ReadSeason(ctx, summary.League)
	if err != nil {
		return nil, nil, err
	}
	if !slices.ContainsFunc(
		season.GamesOf(summary.MatchID()),
		func(game StoredGame) bool { return game.ID == entry.ID },
	) {
		return nil, nil, nil
	}
	grid, _ := season.GridOf(summary.MatchID())
	return season, grid, nil
}

// StoredGame returns game n of a stored match.
func (g *Grid) StoredGame(n int) (store.Entry, error) {
	if g.IsNew() || n >= len(g.stored.games) || g.stored.games[n].Summary == nil {
		return store.Entry{}, errNotBowled
	}
	return g.stored.games[n].Entry, nil
}

// DeleteMatch deletes a match's games as one change. kept is as in [store.Store.Delete].
func (a *Archive) DeleteMatch(season *Season, matchID string) (kept bool, _ error) {
	m := season.matches[matchID]
	var entries []store.Entry
	for _, game := range m.games {
		if game.Summary != nil {
			entries = append(entries, game.Entry)
		}
	}
	switch {
	case m.inPlay:
		return false, errMatchInPlay
	case !a.IsOwn(entries[0]):
		return false, ErrShared
	}
	what := fmt.Sprintf(`the deletion of the match "Week %d: %s"`, m.Week, DescribeTeams(m.Fixture))
	return a.store.Delete(what, entries...)
}
