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
	// FinishedFrames is how many frames are complete for everyone.
	FinishedFrames bowling.FrameNumber
	Turn           bowling.Seat
}

// Summarise sums up a game that [Codec] has read.
func Summarise(entry store.Entry, game store.Game) Summary {
	r := game.(*Record)
	return Summary{r.Session.Card(), positionOf(entry, r), r.LeagueInfo, r.Session.Finished(), r.Session.Turn()}
}

// Careers sums up finished games, which are given oldest first.
func Careers(games iter.Seq2[store.Entry, *Record]) []*bowling.Career {
	var book bowling.CareerBook
	for _, r := range games {
		book.Add(r.Session)
	}
	return book.Careers()
}

// History is the finished games, in the order played. It keeps only their places in their
// series in memory, and reads each game again as it is asked for.
type History struct {
	listing   store.Listing[Position]
	onProblem func(error)
}

// ReadHistory lists the finished games. It hands each file that must be skipped, now or when
// the games are read, to problem.
func ReadHistory(ctx context.Context, s *store.Store, problem func(error)) History {
	query := store.Query{Kind: Kind, Stage: store.Finished}
	listing, err := store.List(ctx, s, query, func(entry store.Entry, game store.Game) Position {
		return positionOf(entry, game.(*Record))
	})
	if err != nil {
		problem(err)
	}
	for _, err := range listing.Problems {
		problem(err)
	}
	var positions []*Position
	for _, game := range listing.Distinct() {
		positions = append(positions, &game.Summary)
	}
	Renumber(positions)
	return History{listing: listing, onProblem: problem}
}

// All yields everything that is stored, as an export or an import needs it.
func (h History) All() iter.Seq2[store.Entry, *Record] {
	games := make([]*store.Listed[Position], len(h.listing.Games))
	for i := range games {
		games[i] = &h.listing.Games[i]
	}
	return h.read(games)
}

// Distinct yields the games that statistics and standings count: see [store.Listing.Distinct].
func (h History) Distinct() iter.Seq2[store.Entry, *Record] { return h.read(h.listing.Distinct()) }

func (h History) read(games []*store.Listed[Position]) iter.Seq2[store.Entry, *Record] {
	return func(yield func(store.Entry, *Record) bool) {
		for _, listed := range games {
			game, err := listed.Read()
			if err != nil {
				h.onProblem(err)
				continue
			}
			record := game.(*Record)
			record.Number = listed.Summary.Number
			if !yield(listed.Entry, record) {
				return
			}
		}
	}
}

// CareersBefore returns everyone's scores as they stood before a game, without the
// figures that need balls.
func (l *Lobby) CareersBefore(ctx context.Context, game View) ([]*bowling.Career, error) {
	listing, err := store.List(ctx, l.store, store.Query{Kind: Kind, Stage: store.Finished}, Summarise)
	var book bowling.CareerBook
	for _, earlier := range listing.Distinct() {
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

// ReadCareer reads a bowler's games, which are given oldest first, for all their figures.
func (l *Lobby) ReadCareer(ctx context.Context, of *bowling.Career, games []store.Entry) (*bowling.Career, error) {
	var book bowling.CareerBook
	for _, entry := range games {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		// One that has gone since it was listed counts no longer.
		if game, err := entry.Read(); err == nil {
			book.Add(game.(*Record).Session)
		}
	}
	if career := CareerOf(book.Careers(), bowling.Player{Name: of.Name, Bumpers: of.Bumpers}, of.Rules, of.Lane); career != nil {
		return career, nil
	}
	return nil, store.ErrGone
}
