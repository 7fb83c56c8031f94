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
	LeagueInfo
	// Finished is how many frames are complete for everyone.
	Finished bowling.FrameNumber
	Turn     bowling.Seat
}

// Summarise sums up a game that [Codec] has read.
func Summarise(entry store.Entry, game store.Game) Summary {
	r := game.(*Record)
	return Summary{forCareers(entry, r).Card(), positionOf(entry, r), r.LeagueInfo, r.Session.Finished(), r.Session.Turn()}
}

// forCareers takes a fork out of its series, where it would count as one more game.
func forCareers(entry store.Entry, r *Record) *bowling.Session {
	if !entry.ID.Forked() {
		return r.Session
	}
	setup := r.Session.Setup()
	setup.SeriesID = ""
	played, _ := r.Session.Log()
	session, _ := bowling.Replay(setup, played, nil) // These moves have been replayed once.
	return session
}

// Careers sums up finished games, which are given oldest first.
func Careers(games iter.Seq2[store.Entry, *Record]) []*bowling.Career {
	var book bowling.CareerBook
	for entry, r := range games {
		book.Add(forCareers(entry, r))
	}
	return book.Careers()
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

// AveragesBefore returns everyone's scores as they stood before a game, without the
// figures that need balls.
func (l *Lobby) AveragesBefore(ctx context.Context, game View) ([]*bowling.Career, error) {
	listing, err := store.List(ctx, l.store, store.Query{Kind: Kind, Stage: store.Finished}, Summarise)
	var book bowling.CareerBook
	for _, earlier := range listing.Games {
		if earlier.ID == game.id {
			break
		}
		book.AddCard(earlier.Summary.Card)
	}
	return book.Careers(), err
}

// CareerOf returns a bowler's career in one kind of game, or nil.
func CareerOf(careers []*bowling.Career, player bowling.Player, rules bowling.Rules, onLane bool) *bowling.Career {
	for _, c := range careers {
		if c.Rules == rules && c.Lane == onLane && c.Bumpers == player.Bumpers && bowling.FoldName(c.Name) == bowling.FoldName(player.Name) {
			return c
		}
	}
	return nil
}

// Career reads a bowler's games, which are given oldest first, for all their figures.
func (l *Lobby) Career(ctx context.Context, of *bowling.Career, games []store.Entry) (*bowling.Career, error) {
	var book bowling.CareerBook
	for _, entry := range games {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		// One that has gone since it was listed counts no longer.
		if game, err := l.store.Read(entry); err == nil {
			book.Add(forCareers(entry, game.(*Record)))
		}
	}
	if career := CareerOf(book.Careers(), bowling.Player{Name: of.Name, Bumpers: of.Bumpers}, of.Rules, of.Lane); career != nil {
		return career, nil
	}
	return nil, store.ErrGone
}
