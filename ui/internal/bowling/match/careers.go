package match

import (
	"context"
	"iter"

	"arcade/bowling"
	"arcade/ui/internal/store"
)

// Careers returns every bowler's career over some finished games, which are given oldest first.
func Careers(games iter.Seq2[store.Entry, *Record]) []*bowling.Career {
	var book bowling.CareerBook
	for _, r := range games {
		book.Add(r.Session)
	}
	return book.Careers()
}

// CareersBefore returns every bowler's career as it stood before a game. The careers have scores,
// but lack the statistics that are counted ball by ball.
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

// CareerOf finds a bowler's career in one kind of game, or returns nil.
func CareerOf(careers []*bowling.Career, player bowling.Player, rules bowling.Rules, onLane bool) *bowling.Career {
	for _, c := range careers {
		sameKind := c.Rules == rules && c.Lane == onLane && c.Bumpers == player.Bumpers
		if sameKind && sameName(c.Name, player.Name) {
			return c
		}
	}
	return nil
}

// ReadCareer returns a career again, with the statistics that are counted ball by ball. It reads the
// career's games, which are given oldest first.
func (l *Lobby) ReadCareer(ctx context.Context, of *bowling.Career, games []store.Entry) (*bowling.Career, error) {
	var book bowling.CareerBook
	for _, entry := range games {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		// A game that has been deleted since it was listed is left out.
		if game, err := entry.Read(); err == nil {
			book.Add(game.(*Record).Session)
		}
	}
	player := bowling.Player{Name: of.Name, Bumpers: of.Bumpers}
	career := CareerOf(book.Careers(), player, of.Rules, of.Lane)
	if career == nil {
		return nil, store.ErrGone
	}
	return career, nil
}
