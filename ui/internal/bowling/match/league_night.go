package match

import (
	"context"

	"arcade/ui/internal/bowling/seasons"
	"arcade/ui/internal/dates"
	"arcade/ui/internal/table"
)

// readLeagueNight returns the night that a game is in, or nil if it is in no league.
func (l *Lobby) readLeagueNight(
	ctx context.Context, m *match, games series, played dates.When,
) (*seasons.Night, error) {
	name := m.record.LeagueInfo.League
	if name == "" {
		return nil, nil
	}
	var season *seasons.Season
	if l.usesServerStore {
		// Only the game's own series is read, since the store has every guest's games.
		season = seasons.OfGames(name, games.stored(), l.store.Zone())
	} else {
		var err error
		if season, err = l.ReadSeason(ctx, name); season == nil {
			return nil, err
		}
	}
	if season.Problem != nil && m.record.HasDerivedFigures() {
		return nil, season.Problem
	}
	return season.NightOf(m.id, m.seriesID, m.record, played.Date(l.store.Zone())), nil
}

// UseSeason is the move that has a league game scored by its season as that is now, after a change to
// the league's other games.
type UseSeason struct {
	Season *seasons.Season
}

func (u UseSeason) play(m *match, by table.Places) error {
	if by != table.Everyone || m.night == nil || m.lobby.usesServerStore {
		return ErrNotYours
	}
	m.night = u.Season.NightOf(m.id, m.seriesID, m.record, m.night.Outcome.Date)
	return nil
}
