package importer

import (
	"errors"
	"fmt"
	"strings"

	"arcade/bowling"
	"arcade/bowling/league"
	"arcade/ui/internal/bowling/export"
	"arcade/ui/internal/bowling/match"
)

var (
	errNoScore   = errors.New("it has neither marks nor a score")
	errBlindRow  = errors.New("an absent bowler has no marks")
	errRetired   = errors.New("a retired game needs its marks")
	errLaneTotal = errors.New("a game bowled on the screen needs its marks")
)

// rawGame is one bowler's game as a file gives it, before it is checked.
type rawGame struct {
	export.Row
	pos position
	// hasColumn holds the names of the export's columns that the file has too.
	hasColumn map[string]bool
	// dayUnknown is set if the file gives only a year or a month, and Date is the first day of that.
	dayUnknown bool
	// numberLabel tells the games of a night apart, as the file writes it: "2" or "Game 2".
	numberLabel string
	// pair is the same for bowlers who shared a match or a lane, and opponent names the other team.
	pair, opponent string
	// vacant is set, with Blind, on a place that nobody holds, and forfeit on a row of a team that forfeited.
	vacant, forfeit bool
	// err, if set, is why the row could not be read.
	err error
}

// hasScore reports whether the row says what was scored. A blind of 0 says only that the bowler was absent.
func (r *rawGame) hasScore() bool {
	if r.Blind {
		return r.Marks != "" || (r.Score != nil && *r.Score != 0)
	}
	return r.Marks != "" || r.Score != nil || r.Retired
}

// hasDay reports whether the file says on which day the game was bowled.
func (r *rawGame) hasDay() bool { return r.Date != "" && !r.dayUnknown }

// inLeagueTeam reports whether the row is of a league's team, which has a use for one with no score.
func (r *rawGame) inLeagueTeam(options Options) bool {
	return (r.League != "" || options.League != "") && (r.TeamName != "" || r.Team != bowling.NoTeam)
}

// keepsOwnLeague reports whether the row is of a league that is only what its games say, as in file
// format 2. The game then keeps the terms and the entering average itself.
func (r *rawGame) keepsOwnLeague() bool { return r.Fixture.AsPlayed && r.Fixture.Week == 0 }

// givenHandicap returns nil if the row has no handicap, or only one that a league worked out.
func (r *rawGame) givenHandicap() *bowling.Score { return unlessDerived(r.Handicap, r.DerivedHandicap) }

// givenBlind is givenHandicap for the score of an absent bowler.
func (r *rawGame) givenBlind() *bowling.Score {
	if !r.Blind || !r.hasScore() {
		return nil
	}
	return unlessDerived(r.Score, r.DerivedBlind)
}

func unlessDerived(figure, derived *bowling.Score) *bowling.Score {
	if figure != nil && derived != nil && *figure == *derived {
		return nil
	}
	return figure
}

// player returns the row's player. A league works out the handicap of a bowler who has a team or an
// entering average, so that one bowler's own log stays scratch.
func (r *rawGame) player() bowling.Player {
	player := bowling.Player{Name: r.Player, Team: r.Team}
	hasTeam := r.Team != bowling.NoTeam || r.TeamName != ""
	if r.League != "" && (hasTeam || r.Entering != nil || r.DerivedHandicap != nil) {
		player = match.LeaguePlayer(r.Player, r.Team, r.Blind)
	}
	if !r.Blind {
		player.Blind = 0
		player.Derived.Blind = false
	}
	player.Computer = r.Computer
	player.Bumpers = r.Bumpers
	player.Guided = r.Guided
	player.Substitute = r.Substitute
	if handicap := r.givenHandicap(); handicap != nil {
		player.Handicap = *handicap
		player.Derived.Handicap = false
	}
	if blind := r.givenBlind(); blind != nil {
		player.Blind = *blind
		player.Derived.Blind = false
	}
	if r.Entering != nil && (r.League == "" || r.keepsOwnLeague()) {
		player.Entering = *r.Entering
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

func (r *rawGame) parseRules(defaultRules bowling.Rules) (bowling.Rules, error) {
	if r.Rules == "" {
		return defaultRules, nil
	}
	return bowling.ParseRules(r.Rules)
}

// parseGame makes a game from the row's marks and leaves, or from its score if it has no marks.
func (r *rawGame) parseGame(defaultRules bowling.Rules) (bowling.Game, error) {
	rules, err := r.parseRules(defaultRules)
	if err != nil {
		return bowling.Game{}, err
	}
	var game bowling.Game
	scored := r.Score != nil && *r.Score != 0
	switch {
	case r.Blind && r.Marks != "":
		err = errBlindRow
	case r.Retired && r.Marks == "" && scored:
		err = errRetired
	case r.Retired:
		game, err = bowling.ParsePartial(r.Marks, rules)
	case r.Marks != "":
		game, err = match.ParseGame(r.Marks, rules)
	case r.Score == nil:
		game = bowling.NewGame(rules)
	default:
		game, err = bowling.TotalOnly(rules, *r.Score)
	}
	switch {
	case err != nil:
		return game, err
	case r.Lane && game.TotalOnly() && !r.Blind:
		return game, errLaneTotal
	case r.Leaves != "":
		return withLeaves(&game, r.Leaves)
	}
	return game, nil
}

// withLeaves returns a copy of a game whose balls have the leaves that a cell lists, in the
// form of [export.Row.Leaves].
func withLeaves(game *bowling.Game, cell string) (bowling.Game, error) {
	leaves := map[string]bowling.Leave{}
	for word := range strings.FieldsSeq(strings.ToLower(cell)) {
		name, pins, _ := strings.Cut(word, ":")
		leave, err := bowling.ParseLeave(pins)
		if err != nil {
			return *game, fmt.Errorf("leaves: %w", err)
		}
		leaves[name] = leave
	}
	replayed := bowling.NewGame(game.Rules())
	for n := bowling.FrameNumber(1); n <= bowling.LastFrame; n++ {
		for i, ball := range game.Frame(n).Balls() {
			name := export.BallName(n, i)
			ball.Left = leaves[name]
			delete(leaves, name)
			if err := replayed.Roll(ball); err != nil {
				return replayed, fmt.Errorf("leaves: %w", err)
			}
		}
	}
	// Any leave that remains belongs to no ball.
	for name := range leaves {
		return replayed, fmt.Errorf("leaves: the marks have no ball %.20q", name)
	}
	return replayed, nil
}
