package importer

import (
	"cmp"
	"fmt"
	"strings"

	"arcade/bowling"
	"arcade/bowling/league"
	"arcade/ui/internal/bowling/export"
	"arcade/ui/internal/bowling/match"
)

func (r *rawGame) player() bowling.Player {
	player := bowling.Player{Name: r.Player, Handicap: r.Handicap, Team: r.Team, Computer: r.Computer, Bumpers: r.Bumpers, Entering: or(r.Entering, 0)}
	if r.Blind {
		player.Blind = or(r.Score, 0)
	}
	return player
}

// terms returns the league's terms that the row gives, with defaults for the rest.
func (r *rawGame) terms(defaults league.Terms) league.Terms {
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

// rawGame is one bowler's game as a file gives it, or the reason that it is none.
type rawGame struct {
	export.Row
	pos position
	// hasColumn has the columns of the export that the file has too.
	hasColumn map[string]bool
	// numberLabel tells a night's games apart, and pair and opponent say who met whom.
	numberLabel, pair, opponent string
	err                         error
}

func (r *rawGame) parseRules(usual bowling.Rules) (bowling.Rules, error) {
	if r.Rules == "" {
		return usual, nil
	}
	return bowling.ParseRules(r.Rules)
}

func (r *rawGame) parseGame(usual bowling.Rules) (bowling.Game, error) {
	rules, err := r.parseRules(usual)
	game := bowling.NewGame(rules)
	switch scored := r.Score != nil && *r.Score != 0; {
	case err != nil:
	case r.Blind && (r.Marks != "" || !scored):
		err = errBlindRow
	case r.Retired && r.Marks == "" && scored:
		err = errRetired
	case r.Retired:
		game, err = bowling.ParsePartial(r.Marks, rules)
	case r.Marks != "":
		game, err = match.ParseGame(r.Marks, rules)
	case r.Score == nil:
		err = errNoScore
	default:
		game, err = bowling.TotalOnly(rules, *r.Score)
	}
	switch {
	case err == nil && r.Lane && game.TotalOnly() && !r.Blind:
		return game, errLaneTotal
	case err == nil && r.Leaves != "":
		return withLeaves(&game, r.Leaves)
	}
	return game, err
}
