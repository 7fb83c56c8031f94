package match

import (
	"cmp"
	"context"
	"slices"

	"arcade/bowling"
	"arcade/bowling/lane"
	"arcade/ui/internal/lists"
	"arcade/ui/internal/store"
	"arcade/ui/internal/table"
)

// Position says which series a game belongs to, and where in the series it comes.
type Position struct {
	// Series is the ID of the series.
	Series string
	// Number counts from 1.
	Number int
}

// positionOf returns the position of a stored game. A game that names no series begins a series of
// its own, which takes the game's ID.
func positionOf(entry store.Entry, r *Record) Position {
	seriesID := cmp.Or(r.Session.Setup().SeriesID, string(entry.ID))
	return Position{Series: seriesID, Number: r.Number}
}

// Renumber gives different numbers, in the order played, to games that have the same number in one
// series. Such games arise when two windows, or two imports, have each added a next game.
func Renumber(oldestFirst []*Position) {
	sorted := slices.Clone(oldestFirst)
	slices.SortStableFunc(sorted, func(a, b *Position) int {
		return cmp.Or(cmp.Compare(a.Series, b.Series), cmp.Compare(a.Number, b.Number))
	})
	for i := 1; i < len(sorted); i++ {
		previous, current := sorted[i-1], sorted[i]
		if current.Series == previous.Series {
			current.Number = max(current.Number, previous.Number+1)
		}
	}
}

// series is the stored games of one series, in order. Each game's results are read from its own
// file, so correcting or deleting a game shows in the rest of the series.
type series []*store.Listed[seriesGame]

// seriesGame is what the later games of a series need of an earlier game.
type seriesGame struct {
	Summary
	throws []throwFile
}

// readSeries looks for the games of a series among the games in scope, or among all games if scope is nil.
func readSeries(ctx context.Context, s *store.Store, id string, scope []store.ID) (series, error) {
	query := store.Query{Kind: Kind, Containing: id, IDs: scope}
	listing, err := store.List(ctx, s, query, func(entry store.Entry, game store.Game) seriesGame {
		return seriesGame{Summary: Summarise(entry, game), throws: game.(*Record).throws}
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

// stored returns the games with their summaries.
func (s series) stored() []StoredGame {
	return lists.Map(s, func(g *store.Listed[seriesGame]) StoredGame {
		return StoredGame{Entry: g.Entry, Summary: &g.Summary.Summary}
	})
}

// newMatch returns a match for a game of the series, with the results of the earlier games and the
// oil that all the balls so far have left. It brings the record's number and copied results up to date.
func (s series) newMatch(id store.ID, r *Record) *match {
	if i := slices.IndexFunc(s, func(g *store.Listed[seriesGame]) bool { return g.ID == id }); i >= 0 {
		r.Number = s[i].Summary.Number
	}
	earlier := make([]bowling.Card, r.Number-1)
	for i := range min(len(earlier), len(r.copiedResults)) {
		earlier[i].Results = r.copiedResults[i]
	}
	oil := &lane.Oil{Pattern: r.Oil}
	for _, game := range s {
		i := game.Summary.Number - 1
		if i >= len(earlier) {
			continue
		}
		earlier[i] = game.Summary.Card
		oil = oilAfter(oil, game.Summary.throws)
		if i < len(r.copiedResults) {
			r.copiedResults[i] = nil // The game's own file exists, so the next save drops the copy.
		}
	}
	for len(r.copiedResults) > 0 && len(r.copiedResults[len(r.copiedResults)-1]) == 0 {
		r.copiedResults = r.copiedResults[:len(r.copiedResults)-1]
	}
	throws, oil := r.pastThrows(oil)
	return &match{
		id:            id,
		record:        r,
		earlier:       earlier,
		hasLaterGames: len(s) > 0 && s[len(s)-1].Summary.Number > r.Number,
		oil:           oil,
		throws:        throws,
	}
}

// resultsByCurrentSeat returns an earlier game's results, each at the seat that its bowler has among
// players. The results of bowlers who have left go at the end, where they count only for their team.
func resultsByCurrentSeat(players []bowling.Player, earlier bowling.Card, followRenames bool) []bowling.Result {
	if earlier.Players == nil {
		return earlier.Results
	}
	results := make([]bowling.Result, max(len(players), len(earlier.Results)))
	for oldSeat, result := range earlier.Results {
		seat := currentSeat(players, earlier.Players, oldSeat, followRenames)
		if seat >= 0 && results[seat] == (bowling.Result{}) {
			results[seat] = result
		} else {
			results = append(results, result)
		}
	}
	return results
}

// currentSeat returns the seat among players of the bowler who had oldSeat in an earlier game, or -1
// if that bowler has left. A bowler without a name keeps their seat.
func currentSeat(players, earlierPlayers []bowling.Player, oldSeat int, followRenames bool) int {
	name := earlierPlayers[oldSeat].Name
	seatExists := oldSeat < len(players)
	if (seatExists && bowling.SameName(players[oldSeat].Name, name)) || bowling.FoldName(name) == "" {
		return oldSeat
	}
	seat := seatNamed(players, name)
	hasNewName := seatExists && !players[oldSeat].Substitute && seatNamed(earlierPlayers, players[oldSeat].Name) < 0
	if followRenames && seat < 0 && hasNewName {
		return oldSeat // The old name has gone and the name in its seat is new, so the bowler has been renamed.
	}
	return seat
}

// seatNamed returns the seat of the first player who has a name, or -1.
func seatNamed(players []bowling.Player, name string) int {
	return slices.IndexFunc(players, func(p bowling.Player) bool { return bowling.SameName(p.Name, name) })
}

// nextGame returns a new game to follow r, with the bowlers as they stand at the end of r. A bowler
// who has retired stays retired, unless their place is among the returning places.
func (r *Record) nextGame(seriesID string, number int, returning table.Places) (*Record, error) {
	card := r.Session.Card()
	setup := bowling.Setup{
		Players:  card.Players,
		Rules:    card.Rules,
		Lane:     card.Lane,
		SeriesID: seriesID,
		Order:    r.Session.NextOrder(),
	}
	retired := retiredAtEnd(bowling.Series{card.Results})
	retired = slices.DeleteFunc(retired, func(seat bowling.Seat) bool { return holds(returning, seat) })
	setup, err := withRetired(setup, retired)
	if err != nil {
		return nil, err
	}
	session, err := bowling.NewSession(setup)
	next := &Record{
		Session:       session,
		Number:        number,
		PinEntry:      r.PinEntry,
		Oil:           r.Oil,
		LeagueInfo:    r.LeagueInfo,
		copiedResults: r.copiedResults,
	}
	return next, err
}

// retiredAtEnd returns the seats that had retired from the last game of a series.
func retiredAtEnd(games bowling.Series) []bowling.Seat {
	if len(games) == 0 {
		return nil
	}
	var seats []bowling.Seat
	for seat, result := range games[len(games)-1] {
		if result.Left() {
			seats = append(seats, bowling.Seat(seat))
		}
	}
	return seats
}

// withRetired returns a set-up in which some seats begin retired. The engine learns who has retired
// only from an earlier game, so the set-up is given an earlier game that says nothing else.
func withRetired(setup bowling.Setup, retired []bowling.Seat) (bowling.Setup, error) {
	if len(retired) == 0 {
		return setup, nil
	}
	setup.Earlier = bowling.Series{make([]bowling.Result, len(setup.Players))}
	for _, seat := range retired {
		if seat < 0 || int(seat) >= len(setup.Players) {
			return setup, bowling.ErrNoSuchSeat
		}
		setup.Earlier[0][seat].Retired = true
	}
	return setup, nil
}
