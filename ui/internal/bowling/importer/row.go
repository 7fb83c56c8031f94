package importer

import (
	"cmp"
	"fmt"
	"strings"

	"arcade/bowling"
	"arcade/bowling/league"
	"arcade/ui/internal/bowling/export"
)

func (r *line) player() bowling.Player {
	player := bowling.Player{Name: r.Player, Handicap: r.Handicap, Team: r.Team, Computer: r.Computer, Bumpers: r.Bumpers, Entering: or(r.Entering, 0)}
	if r.Blind {
		player.Blind = or(r.Score, 0)
	}
	return player
}

// terms returns the league's terms that the row gives, with defaults for the rest.
func (r *line) terms(defaults league.Terms) league.Terms {
	terms := defaults
	for term, value := range r.Terms {
		terms = terms.With(term, value)
	}
	return terms
}

func or[N ~int](given *N, otherwise N) N { return *cmp.Or(given, &otherwise) }

// withLeaves returns a game with the pins of Row.Leaves put back on its balls.
func withLeaves(game *bowling.Game, text string) (bowling.Game, error) {
	leaves := map[string]bowling.Leave{}
	for word := range strings.FieldsSeq(strings.ToLower(text)) {
		name, pins, _ := strings.Cut(word, ":")
		leave, err := bowling.ParseLeave(pins)
		if err != nil {
			return *game, fmt.Errorf("leaves: %w", err)
		}
		leaves[name] = leave
	}
	noted := bowling.NewGame(game.Rules())
	for n := bowling.FrameNumber(1); n <= bowling.LastFrame; n++ {
		for i, ball := range game.Frame(n).Balls() {
			ball.Left = leaves[export.BallName(n, i)]
			delete(leaves, export.BallName(n, i))
			if err := noted.Roll(ball); err != nil {
				return noted, fmt.Errorf("leaves: %w", err)
			}
		}
	}
	for name := range leaves {
		return noted, fmt.Errorf("leaves: the marks have no ball %.20q", name)
	}
	return noted, nil
}
