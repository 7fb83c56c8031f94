package seasons

import (
	"context"
	"slices"

	"arcade/ui/internal/bowling/record"
	"arcade/ui/internal/lists"
	"arcade/ui/internal/store"
)

// History is the finished games that count, in the order played. It keeps little of each game in memory,
// and reads a game again when that game is asked for.
type History struct {
	Seasons Seasons
	// LeftOut is how many stored games do not count.
	LeftOut   int
	games     []*store.Listed[historyGame]
	onProblem func(error)
}

type historyGame struct {
	record.Position
	// summary is nil for a game that is in no league.
	summary *record.Summary
}

// ReadHistory lists the finished games. It calls onProblem with the error of each file that must be
// skipped, whether during the listing or when the games are read.
func ReadHistory(ctx context.Context, s *store.Store, onProblem func(error)) History {
	query := store.Query{Kind: record.Kind, Stage: store.Finished}
	listing, err := store.List(ctx, s, query, func(entry store.Entry, game store.Game) historyGame {
		listed := historyGame{Position: record.PositionOf(entry, game.(*record.Record))}
		if game.(*record.Record).LeagueInfo.League != "" {
			listed.summary = new(record.Summarise(entry, game))
		}
		return listed
	})
	if err != nil {
		onProblem(err)
	}
	distinct := listing.Distinct()
	var positions []*record.Position
	var leagueGames []StoredGame
	for _, game := range distinct {
		positions = append(positions, &game.Summary.Position)
		if game.Summary.summary != nil {
			leagueGames = append(leagueGames, StoredGame{Entry: game.Entry, Summary: game.Summary.summary})
		}
	}
	record.Renumber(positions)
	h := History{Seasons: ReadSeasons(s, leagueGames), onProblem: onProblem}
	h.games = lists.Filter(distinct, func(game *store.Listed[historyGame]) bool {
		return game.Summary.summary == nil || h.Seasons.Counts(game.Summary.summary)
	})
	h.LeftOut = len(listing.Games) - len(h.games)
	for _, err := range slices.Concat(listing.Problems, h.Seasons.Problems) {
		onProblem(err)
	}
	return h
}

// Games yields the record of each game, with the number that [record.Renumber] gave the game.
func (h History) Games(yield func(store.Entry, *record.Record) bool) {
	for _, listed := range h.games {
		game, err := listed.Read()
		if err != nil {
			h.onProblem(err)
			continue
		}
		r := game.(*record.Record)
		r.Number = listed.Summary.Number
		if !yield(listed.Entry, r) {
			return
		}
	}
}
