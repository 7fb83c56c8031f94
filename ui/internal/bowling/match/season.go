package match

import (
	"time"

	"arcade/bowling/league"
	"arcade/ui/internal/dates"
)

// dateLayout is how a date is written in standings and in errors.
const dateLayout = "2 January 2006"

// Season is a league with its finished games.
type Season struct {
	Name  string
	Terms league.Terms
	Games []league.Game
}

// Standings ranks the season's teams and bowlers.
func (s *Season) Standings() league.Standings { return league.Stand(s.Terms, s.Games) }

// Seasons groups finished games by league. Games must be added oldest first, since a season takes its
// name and terms from the last game added.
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
	season.Name = game.League
	season.Terms = game.Terms
	night := played.In(zone).Format(dateLayout)
	season.Games = append(season.Games, league.Game{Card: game.Card, Teams: game.Teams, Night: night})
}

// find returns the season of the named league, or nil.
func (s Seasons) find(name string) *Season {
	for _, season := range s {
		if sameName(season.Name, name) {
			return season
		}
	}
	return nil
}
