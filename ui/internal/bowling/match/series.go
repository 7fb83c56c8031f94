package match

import (
	"cmp"
	"context"
	"slices"

	"arcade/bowling"
	"arcade/bowling/lane"
	"arcade/ui/internal/bowling/record"
	"arcade/ui/internal/bowling/seasons"
	"arcade/ui/internal/lists"
	"arcade/ui/internal/store"
)

// series is the stored games of one series, in order. Each game's results are read from its own
// file, so correcting or deleting a game shows in the rest of the series.
type series []*store.Listed[seriesGame]

// seriesGame is what the later games of a series need of an earlier game.
type seriesGame struct {
	record.Summary
	throws []record.Throw
}

// readSeries looks for the games of a series among the games in scope, or among all games if scope is nil.
func readSeries(ctx context.Context, s *store.Store, id string, scope []store.ID) (series, error) {
	query := store.Query{Kind: record.Kind, Containing: id, IDs: scope}
	listing, err := store.List(ctx, s, query, func(entry store.Entry, game store.Game) seriesGame {
		return seriesGame{Summary: record.Summarise(entry, game), throws: game.(*record.Record).Throws}
	})
	var games series
	var positions []*record.Position
	for _, game := range listing.Distinct() {
		if game.Summary.Series == id {
			games = append(games, game)
			positions = append(positions, &game.Summary.Position)
		}
	}
	record.Renumber(positions)
	slices.SortStableFunc(games, func(a, b *store.Listed[seriesGame]) int {
		return cmp.Compare(a.Summary.Number, b.Summary.Number)
	})
	return games, err
}

// stored returns the games with their summaries.
func (s series) stored() []seasons.StoredGame {
	return lists.Map(s, func(g *store.Listed[seriesGame]) seasons.StoredGame {
		return seasons.StoredGame{Entry: g.Entry, Summary: &g.Summary.Summary}
	})
}

// newMatch returns a match for a game of the series, with the results of the earlier games and the
// oil that all the balls so far have left. It brings the record's number and copied results up to date.
func (s series) newMatch(id store.ID, r *record.Record) *match {
	if i := slices.IndexFunc(s, func(g *store.Listed[seriesGame]) bool { return g.ID == id }); i >= 0 {
		r.Number = s[i].Summary.Number
	}
	earlier := make([]bowling.Card, r.Number-1)
	oil := &lane.Oil{Pattern: r.Oil}
	for _, game := range s {
		i := game.Summary.Number - 1
		if i >= len(earlier) {
			continue
		}
		earlier[i] = game.Summary.Card
		oil = oilAfter(oil, game.Summary.throws)
	}
	r.FillEarlier(earlier)
	throws, oil := pastThrows(r, oil)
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
