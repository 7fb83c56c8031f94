package seasons

import (
	"context"
	"iter"

	"arcade/bowling"
	"arcade/ui/internal/bowling/record"
	"arcade/ui/internal/store"
)

// Careers returns every bowler's career over some finished games, which are given oldest first.
func Careers(games iter.Seq2[store.Entry, *record.Record]) []*bowling.Career {
	var book bowling.CareerBook
	for _, r := range games {
		book.Add(r.Session)
	}
	return book.Careers()
}

// CareerOf finds a bowler's career in one kind of game, or returns nil.
func CareerOf(careers []*bowling.Career, player bowling.Player, rules bowling.Rules, onLane bool) *bowling.Career {
	for _, c := range careers {
		sameHelp := c.Bumpers == player.Bumpers && (c.Bumpers || c.Guided == player.Guided)
		if c.Rules == rules && c.Lane == onLane && sameHelp && bowling.SameName(c.Name, player.Name) {
			return c
		}
	}
	return nil
}

// ReadCareer returns a career again, with the statistics that are counted ball by ball. It reads the
// career's games, which are given oldest first.
func (a *Archive) ReadCareer(ctx context.Context, of *bowling.Career, games []store.Entry) (*bowling.Career, error) {
	var book bowling.CareerBook
	for _, entry := range games {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		// A game that has been deleted since it was listed is left out.
		if game, err := entry.Read(); err == nil {
			book.Add(game.(*record.Record).Session)
		}
	}
	player := bowling.Player{Name: of.Name, Bumpers: of.Bumpers, Guided: of.Guided}
	career := CareerOf(book.Careers(), player, of.Rules, of.Lane)
	if career == nil {
		return nil, store.ErrGone
	}
	return career, nil
}

// CareersOf is [Careers] from summaries, so it lacks the statistics that are counted ball by ball.
func CareersOf(games []StoredGame) []*bowling.Career {
	var book bowling.CareerBook
	for _, game := range games {
		book.AddCard(game.Card)
	}
	return book.Careers()
}
