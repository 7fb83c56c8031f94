package match

import (
	"cmp"
	"time"

	"arcade/bowling"
	"arcade/bowling/league"
	"arcade/ui/internal/dates"
)

// LeagueInfo says which league a game belongs to, if any, and names its teams. A league has
// no file of its own: it is what its games say, the latest having the last word.
type LeagueInfo struct {
	League string `json:"league,omitzero"`
	// Teams has the names of A and B.
	Teams [2]string    `json:"teams,omitzero"`
	Terms league.Terms `json:"terms,omitzero"`
}

// Check returns why a new game cannot have the fixture, or nil.
func (f LeagueInfo) Check() error {
	return cmp.Or(CheckName(f.League), CheckName(f.Teams[0]), CheckName(f.Teams[1]), f.Terms.Check())
}

// TeamName returns the name given to a team, or "".
func (f LeagueInfo) TeamName(team bowling.Team) string {
	return (&league.Game{Teams: f.Teams}).TeamOf(bowling.Player{Team: team})
}

// InLeague reports whether the game belongs to a league. Every game is in "".
func (f LeagueInfo) InLeague(league string) bool { return league == "" || sameName(f.League, league) }

func sameName(a, b string) bool { return bowling.FoldName(a) == bowling.FoldName(b) }

// Season is a league with its finished games.
type Season struct {
	Name  string
	Terms league.Terms
	Games []league.Game
}

// Standings returns how the league stands.
func (s *Season) Standings() league.Standings { return league.Stand(s.Terms, s.Games) }

// Seasons gathers leagues one game at a time, oldest first.
type Seasons []*Season

// Add counts a finished game, if it belongs to a league.
func (s *Seasons) Add(played dates.When, game *Summary, zone *time.Location) {
	if game.League == "" {
		return
	}
	season := s.find(game.League)
	if season == nil {
		season = &Season{}
		*s = append(*s, season)
	}
	season.Name, season.Terms = game.League, game.Terms
	season.Games = append(season.Games, league.Game{Card: game.Card, Teams: game.Teams, Night: played.In(zone).Format("2 January 2006")})
}

// find returns a league's season, or nil.
func (s Seasons) find(name string) *Season {
	for _, season := range s {
		if sameName(season.Name, name) {
			return season
		}
	}
	return nil
}
