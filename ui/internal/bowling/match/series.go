package match

import (
	"cmp"
	"context"
	"slices"

	"arcade/bowling"
	"arcade/bowling/lane"
	"arcade/ui/internal/store"
	"arcade/ui/internal/table"
)

// Position is where a game stands in its series.
type Position struct {
	Series string
	Number int
}

// positionOf takes a game that names no series for the first of its own.
func positionOf(entry store.Entry, r *Record) Position {
	return Position{cmp.Or(r.Session.Setup().SeriesID, string(entry.ID)), r.Number}
}

// Renumber gives games that claim the same place in a series one each, in the order
// played. Two windows, or two imports, can each have made a second game.
func Renumber(oldestFirst []*Position) {
	sorted := slices.Clone(oldestFirst)
	slices.SortStableFunc(sorted, func(a, b *Position) int {
		return cmp.Or(cmp.Compare(a.Series, b.Series), cmp.Compare(a.Number, b.Number))
	})
	for i := 1; i < len(sorted); i++ {
		if before, p := sorted[i-1], sorted[i]; p.Series == before.Series {
			p.Number = max(p.Number, before.Number+1)
		}
	}
}

// series is the stored games of one series, in order. No game keeps another's
// results, so correcting or deleting one shows in all.
type series []*store.Listed[seriesGame]

// seriesGame is what the later games need of an earlier one.
type seriesGame struct {
	Summary
	throws []throwFile
}

// readSeries looks for the games of a series among those in scope, or among all if that is nil.
func readSeries(ctx context.Context, s *store.Store, id string, scope []store.ID) (series, error) {
	query := store.Query{Kind: Kind, Containing: id, IDs: scope}
	listing, err := store.List(ctx, s, query, func(entry store.Entry, game store.Game) seriesGame {
		return seriesGame{Summarise(entry, game), game.(*Record).throws}
	})
	var games series
	var positions []*Position
	for _, game := range listing.Distinct() {
		if game.Summary.Series == id {
			games = append(games, game)
			positions = append(positions, &game.Summary.Position)
		}
	}
	Renumber(positions)
	slices.SortStableFunc(games, func(a, b *store.Listed[seriesGame]) int {
		return cmp.Compare(a.Summary.Number, b.Summary.Number)
	})
	return games, err
}

// newMatch returns a match for a game of the series, with the results that come before it
// and the oil that they have left.
func (s series) newMatch(id store.ID, r *Record) *match {
	if i := slices.IndexFunc(s, func(g *store.Listed[seriesGame]) bool { return g.ID == id }); i >= 0 {
		r.Number = s[i].Summary.Number
	}
	earlier := make(bowling.Series, r.Number-1)
	copy(earlier, r.copiedResults)
	oil, players := &lane.Oil{Pattern: r.Oil}, r.Session.Card().Players
	for _, game := range s {
		if at := game.Summary.Number - 1; at < len(earlier) {
			earlier[at], oil = resultsByCurrentSeat(players, game.Summary.Card), oilAfter(oil, game.Summary.throws)
			if at < len(r.copiedResults) {
				r.copiedResults[at] = nil // The game itself is here, so the next save drops its copy.
			}
		}
	}
	for len(r.copiedResults) > 0 && len(r.copiedResults[len(r.copiedResults)-1]) == 0 {
		r.copiedResults = r.copiedResults[:len(r.copiedResults)-1]
	}
	return &match{id: id, record: r, earlier: earlier, hasLaterGames: len(s) > 0 && s[len(s)-1].Summary.Number > r.Number, oil: oilAfter(oil, r.throws)}
}

// resultsByCurrentSeat returns an earlier game's results in the seats that its bowlers have now, and
// those of any who have gone after them. Those count for their team alone.
func resultsByCurrentSeat(players []bowling.Player, earlier bowling.Card) []bowling.Result {
	seatOf := func(was int) int {
		name := earlier.Players[was].Name
		if was < len(players) && sameName(players[was].Name, name) || sameName(name, "") {
			return was
		}
		seat := seatNamed(players, name)
		if seat < 0 && was < len(players) && seatNamed(earlier.Players, players[was].Name) < 0 {
			return was // The line has a new name.
		}
		return seat
	}
	results := make([]bowling.Result, max(len(players), len(earlier.Results)))
	for was, result := range earlier.Results {
		if seat := seatOf(was); seat >= 0 && results[seat] == (bowling.Result{}) {
			results[seat] = result
		} else {
			results = append(results, result)
		}
	}
	return results
}

func seatNamed(players []bowling.Player, name string) int {
	return slices.IndexFunc(players, func(p bowling.Player) bool { return sameName(p.Name, name) })
}

// nextGame returns the game after a series' last, with the bowlers as they are now. Whoever had
// retired stays away, unless theirs is among the returning places.
func (r *Record) nextGame(seriesID string, number int, returning table.Places) (*Record, error) {
	card := r.Session.Card()
	setup := bowling.Setup{Players: card.Players, Rules: card.Rules, Lane: card.Lane, SeriesID: seriesID, Order: r.Session.NextOrder()}
	away := retiredAtEnd(bowling.Series{card.Results})
	away = slices.DeleteFunc(away, func(seat bowling.Seat) bool { return holds(returning, seat) })
	setup, err := withRetired(setup, away)
	if err != nil {
		return nil, err
	}
	session, err := bowling.NewSession(setup)
	return &Record{Session: session, Number: number, PinEntry: r.PinEntry, Oil: r.Oil, LeagueInfo: r.LeagueInfo, copiedResults: r.copiedResults}, err
}
