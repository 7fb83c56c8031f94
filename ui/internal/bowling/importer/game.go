package importer

import (
	"errors"

	"arcade/bowling"
	"arcade/bowling/league"
	"arcade/ui/internal/bowling/export"
	"arcade/ui/internal/bowling/record"
	"arcade/ui/internal/dates"
	"arcade/ui/internal/store"
)

var (
	errNoScore   = errors.New("it has neither marks nor a score")
	errBlindRow  = errors.New("an absent bowler has no marks")
	errRetired   = errors.New("a retired game needs its marks")
	errLaneTotal = errors.New("a game bowled on the screen needs its marks")
)

// Game is one bowler's game as a file gives it.
type Game struct {
	export.Row
	Position Position
	roles    roleColumns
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

	// These are set once the game has been checked. ownLeague is the league that the row itself names.

	Played    dates.When
	ownLeague string

	// The remaining fields are set by arrange.

	// Number is the game's number in its night, or 0 if the file does not say.
	Number int
	// id identifies this one bowler's game. A sheet with no other game on it may take the same ID.
	id store.ID
	// repeat counts the bowler's earlier games that night with the same number.
	repeat int
	// sheetLabel names the game's sheet within its series: "1", "2" and so on.
	sheetLabel string
	// vacancy tells apart the vacancies of one team in one game.
	vacancy int
}

// HasColumn reports whether the game's file has one of the export's columns.
func (g *Game) HasColumn(name string) bool { return g.roles.has(role(name)) }

// hasScore reports whether the row says what was scored. A blind of 0 says only that the bowler was absent.
func (g *Game) hasScore() bool {
	if g.Blind {
		return g.Marks != "" || (g.Score != nil && *g.Score != 0)
	}
	return g.Marks != "" || g.Score != nil || g.Retired
}

// hasDay reports whether the file says on which day the game was bowled.
func (g *Game) hasDay() bool { return g.Date != "" && !g.dayUnknown }

// inLeagueTeam reports whether the row is of a league's team, which has a use for one with no score.
func (g *Game) inLeagueTeam(options Options) bool {
	return (g.League != "" || options.League != "") && (g.TeamName != "" || g.Team != bowling.NoTeam)
}

// KeepsOwnLeague reports whether the row is of a league that is only what its games say, as in file
// format 2. The game then keeps the terms and the entering average itself.
func (g *Game) KeepsOwnLeague() bool { return g.Fixture.AsPlayed && g.Fixture.Week == 0 }

// GivenHandicap returns nil if the row has no handicap, or only one that a league worked out.
func (g *Game) GivenHandicap() *bowling.Score { return unlessDerived(g.Handicap, g.DerivedHandicap) }

// GivenBlind is GivenHandicap for the score of an absent bowler.
func (g *Game) GivenBlind() *bowling.Score {
	if !g.Blind || !g.hasScore() {
		return nil
	}
	return unlessDerived(g.Score, g.DerivedBlind)
}

func unlessDerived(figure, derived *bowling.Score) *bowling.Score {
	if figure != nil && derived != nil && *figure == *derived {
		return nil
	}
	return figure
}

// Bowler returns the row's player. A league works out the handicap of a bowler who has a team or an
// entering average, so that one bowler's own log stays scratch.
func (g *Game) Bowler() bowling.Player {
	player := bowling.Player{
		Name:       g.Player,
		Team:       g.Team,
		Computer:   g.Computer,
		Bumpers:    g.Bumpers,
		Guided:     g.Guided,
		Substitute: g.Substitute,
	}
	hasTeam := g.Team != bowling.NoTeam || g.TeamName != ""
	if g.League != "" && (hasTeam || g.Entering != nil || g.DerivedHandicap != nil) {
		player.Derived = bowling.Derived{Handicap: true, Blind: g.Blind}
	}
	if handicap := g.GivenHandicap(); handicap != nil {
		player.Handicap = *handicap
		player.Derived.Handicap = false
	}
	if blind := g.GivenBlind(); blind != nil {
		player.Blind = *blind
		player.Derived.Blind = false
	}
	if g.Entering != nil && (g.League == "" || g.KeepsOwnLeague()) {
		player.Entering = *g.Entering
	}
	return player
}

// TermsOver returns some terms, with those that the row gives in place of their own.
func (g *Game) TermsOver(terms league.Terms) league.Terms {
	for term, value := range g.Terms {
		terms = terms.With(term, value)
	}
	return terms
}

// Bowled returns what was bowled. It is parsed afresh, since it would be most of a file's memory.
func (g *Game) Bowled() bowling.Game {
	game, _ := g.parseGame() // The game has been checked.
	return game
}

// parseGame makes a game from the row's marks and leaves, or from its score if it has no marks.
func (g *Game) parseGame() (bowling.Game, error) {
	rules, err := bowling.ParseRules(g.Rules)
	if err != nil {
		return bowling.Game{}, err
	}
	game := bowling.NewGame(rules)
	scored := g.Score != nil && *g.Score != 0
	switch {
	case g.Blind && g.Marks != "":
		err = errBlindRow
	case g.Retired && g.Marks == "" && scored:
		err = errRetired
	case g.Retired:
		game, err = bowling.ParsePartial(g.Marks, rules)
	case g.Marks != "":
		game, err = record.ParseGame(g.Marks, rules)
	case g.Score != nil:
		game, err = bowling.TotalOnly(rules, *g.Score)
	}
	switch {
	case err != nil:
		return game, err
	case g.Lane && game.TotalOnly() && !g.Blind:
		return game, errLaneTotal
	case g.Leaves != "":
		return export.WithLeaves(&game, g.Leaves)
	}
	return game, nil
}
