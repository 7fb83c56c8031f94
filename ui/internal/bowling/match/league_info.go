package match

import (
	"cmp"

	"arcade/bowling"
	"arcade/bowling/league"
)

// LeagueInfo says which league a game belongs to, if any, and names the game's teams. A league has no
// file of its own: it is derived from its games, and where they differ the latest game counts.
type LeagueInfo struct {
	League string `json:"league,omitzero"`
	// Teams holds the names of teams A and B.
	Teams [2]string    `json:"teams,omitzero"`
	Terms league.Terms `json:"terms,omitzero"`
}

// Check returns why a new game cannot have these names or terms, or nil.
func (info LeagueInfo) Check() error {
	return cmp.Or(CheckName(info.League), CheckName(info.Teams[0]), CheckName(info.Teams[1]), info.Terms.Check())
}

// TeamName returns the name given to a team, or "".
func (info LeagueInfo) TeamName(team bowling.Team) string {
	game := league.Game{Teams: info.Teams}
	return game.TeamOf(bowling.Player{Team: team})
}

// InLeague reports whether the game belongs to the named league. The name "" matches every game.
func (info LeagueInfo) InLeague(name string) bool { return name == "" || sameName(info.League, name) }
