package record

import (
	"arcade/bowling"
	"arcade/bowling/league"
	"arcade/ui/internal/lists"
)

// underivedBlind stands for a blind score that its league has yet to work out. It is the least that
// marks a player as absent.
const underivedBlind bowling.Score = 1

// Player is the stored form of a [bowling.Player]. A figure that a league derives is not stored.
type Player struct {
	Name       string        `json:"name"`
	Handicap   bowling.Score `json:"handicap,omitzero"`
	Team       bowling.Team  `json:"team,omitzero"`
	Computer   bowling.Skill `json:"computer,omitzero"`
	Bumpers    bool          `json:"bumpers,omitzero"`
	Guided     bool          `json:"guided,omitzero"`
	Entering   bowling.Score `json:"entering_average,omitzero"`
	Blind      bowling.Score `json:"blind,omitzero"`
	Substitute bool          `json:"substitute,omitzero"`
	// DerivedBlind is set only on a player who is absent.
	DerivedHandicap bool `json:"derived_handicap,omitzero"`
	DerivedBlind    bool `json:"derived_blind,omitzero"`
}

// EncodePlayer returns the stored form of a player.
func EncodePlayer(p bowling.Player) Player {
	stored := Player{
		Name:            p.Name,
		Team:            p.Team,
		Computer:        p.Computer,
		Bumpers:         p.Bumpers,
		Guided:          p.Guided,
		Entering:        p.Entering,
		Substitute:      p.Substitute,
		DerivedHandicap: p.Derived.Handicap,
		DerivedBlind:    p.Derived.Blind && p.Blind > 0,
	}
	if !stored.DerivedHandicap {
		stored.Handicap = p.Handicap
	}
	if !stored.DerivedBlind {
		stored.Blind = p.Blind
	}
	return stored
}

// Decode returns the player that p is the stored form of.
func (p Player) Decode() bowling.Player {
	player := bowling.Player{
		Name:       p.Name,
		Handicap:   p.Handicap,
		Team:       p.Team,
		Computer:   p.Computer,
		Bumpers:    p.Bumpers,
		Guided:     p.Guided,
		Entering:   p.Entering,
		Blind:      p.Blind,
		Substitute: p.Substitute,
		Derived:    bowling.Derived{Handicap: p.DerivedHandicap, Blind: p.DerivedBlind},
	}
	if p.DerivedBlind {
		player.Blind = underivedBlind
	}
	return player
}

// PlayersOf returns the stored form of players.
func PlayersOf(players []bowling.Player) []Player { return lists.Map(players, EncodePlayer) }

// LeaguePlayer returns a league's bowler, with their handicap left to the league. A vacancy, or a
// bowler who is absent, has their score left to it too.
func LeaguePlayer(name string, team bowling.Team, absent bool) bowling.Player {
	player := bowling.Player{Name: name, Team: team, Derived: bowling.Derived{Handicap: true}}
	if absent || league.IsVacancy(name) {
		player.Blind = underivedBlind
		player.Derived.Blind = true
	}
	return player
}
