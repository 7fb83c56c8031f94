package record

import (
	"arcade/bowling"
	"arcade/bowling/league"
	"arcade/ui/internal/lists"
)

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
		DerivedBlind:    p.Derived.Blind,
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
	return bowling.Player{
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
}

// PlayersOf returns the stored form of players.
func PlayersOf(players []bowling.Player) []Player { return lists.Map(players, EncodePlayer) }

// LeaguePlayer returns a league's bowler, with their handicap left to the league. A vacancy, or a
// bowler who is absent, has their score left to it too.
func LeaguePlayer(name string, team bowling.Team, absent bool) bowling.Player {
	derived := bowling.Derived{Handicap: true, Blind: absent || league.IsVacancy(name)}
	return bowling.Player{Name: name, Team: team, Derived: derived}
}
