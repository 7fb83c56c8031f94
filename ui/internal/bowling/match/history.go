package match

import (
	"context"
	"iter"

	"arcade/bowling"
	"arcade/ui/internal/store"
)

// Summary is what lists, series and averages need of a stored game.
type Summary struct {
	bowling.Card
	Position
	// Finished is how many frames are complete for everyone.
	Finished bowling.FrameNumber
	// Leader is first in the standings.
	Leader bowling.Seat
}

// Summarise sums up a game that [Codec] has read.
func Summarise(entry store.Entry, game store.Game) Summary {
	r := game.(*Record)
	return Summary{r.Session.Card(), positionOf(entry, r), r.Session.Finished(), r.Session.Standings()[0].Seat}
}

// History yields the finished games in the order played, one in memory at a time.
// It hands each file that it must skip to problem.
func History(ctx context.Context, s *store.Store, problem func(error)) iter.Seq2[store.Entry, *Record] {
	return func(yield func(store.Entry, *Record) bool) {
		listing, err := store.List(ctx, s, store.Query{Kind: Kind, Stage: store.Finished}, func(entry store.Entry, game store.Game) Position {
			return positionOf(entry, game.(*Record))
		})
		if err != nil {
			listing.Problems = []error{err}
		}
		for _, err := range listing.Problems {
			problem(err)
		}
		positions := make([]*Position, len(listing.Games))
		for i := range positions {
			positions[i] = &listing.Games[i].Summary
		}
		Renumber(positions)
		for _, listed := range listing.Games {
			game, err := s.Read(listed.Entry)
			if err != nil {
				problem(err)
				continue
			}
			r := game.(*Record)
			r.Number = listed.Summary.Number
			if !yield(listed.Entry, r) {
				return
			}
		}
	}
}

// Averages returns everyone's scores, without the figures that need balls. It reads
// the whole history.
func (l *Lobby) Averages(ctx context.Context) ([]*bowling.Career, error) {
	listing, err := store.List(ctx, l.store, store.Query{Kind: Kind, Stage: store.Finished}, Summarise)
	var book bowling.CareerBook
	for _, game := range listing.Games {
		book.AddCard(game.Summary.Card)
	}
	return book.Careers(), err
}

// Career reads a bowler's games, which are given oldest first, for all their figures.
func (l *Lobby) Career(ctx context.Context, name string, games []store.Entry) (*bowling.Career, error) {
	var book bowling.CareerBook
	for _, entry := range games {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		// One that has gone since it was listed counts no longer.
		if game, err := l.store.Read(entry); err == nil {
			book.Add(game.(*Record).Session)
		}
	}
	for _, career := range book.Careers() {
		if bowling.FoldName(career.Name) == bowling.FoldName(name) {
			return career, nil
		}
	}
	return nil, store.ErrGone
}
