package seasons

import (
	"context"
	"iter"
	"slices"

	"arcade/ui/internal/bowling/record"
	"arcade/ui/internal/store"
)

// History is the finished games, in the order played. It keeps little of each game in memory, and
// reads a game again when that game is asked for.
type History struct {
	Seasons   Seasons
	listing   store.Listing[historyGame]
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
	var positions []*record.Position
	var leagueGames []StoredGame
	for _, game := range listing.Distinct() {
		positions = append(positions, &game.Summary.Position)
		if game.Summary.summary != nil {
			leagueGames = append(leagueGames, StoredGame{Entry: game.Entry, Summary: game.Summary.summary})
		}
	}
	record.Renumber(positions)
	seasons := ReadSeasons(s, leagueGames)
	for _, err := range slices.Concat(listing.Problems, seasons.Problems) {
		onProblem(err)
	}
	return History{Seasons: seasons, listing: listing, onProblem: onProblem}
}

// All yields every stored version of every game, as an export or an import needs.
func (h History) All() iter.Seq2[store.Entry, *record.Record] {
	games := make([]*store.Listed[historyGame], len(h.listing.Games))
	for i := range games {
		games[i] = &h.listing.Games[i]
	}
	return h.read(games)
}

// Distinct yields the games that statistics and standings count: see [store.Listing.Distinct].
func (h History) Distinct() iter.Seq2[store.Entry, *record.Record] {
	return h.read(h.listing.Distinct())
}

// read yields the record of each listed game, with the number that [Renumber] gave the game.
func (h History) read(games []*store.Listed[historyGame]) iter.Seq2[store.Entry, *record.Record] {
	return func(yield func(store.Entry, *record.Record) bool) {
		for _, listed := range games {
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
}
