package match

import (
	"context"
	"slices"

	"arcade/bowling"
	"arcade/bowling/league"
	"arcade/ui/internal/bowling/record"
	"arcade/ui/internal/dates"
	"arcade/ui/internal/store"
	"arcade/ui/internal/table"
)

// leagueNight works out a league game's handicaps, blinds and points while it is at a table.
type leagueNight struct {
	// stored is the season as it was read. season also has the entering averages that are on the sheet.
	stored, season *league.Season
	// match has the other finished games of the match, and room at index for the one at the table.
	match league.Match
	index int
	// outcome is as of the latest move.
	outcome *league.Outcome
}

// newLeagueNight returns the night that a game is in. The date is for a match that has no stored game yet.
func newLeagueNight(season *Season, id store.ID, seriesID string, r *record.Record, date dates.Date) *leagueNight {
	night := &leagueNight{stored: season.Season}
	night.match = league.Match{
		ID:      r.LeagueInfo.MatchIDIn(seriesID),
		Date:    league.Date(date),
		Fixture: r.LeagueInfo.Fixture,
	}
	night.index = -1
	if stored := season.matches[night.match.ID]; stored != nil {
		night.match.Week = stored.Week
		night.match.Games = slices.Clone(stored.Games)
		night.index = slices.IndexFunc(stored.games, func(g StoredGame) bool { return g.ID == id })
		if stored.Games != nil {
			night.match.Date = stored.Date
		}
	}
	if night.index < 0 {
		night.index = min(r.Number-1, max(len(night.match.Games), league.MaxGames))
	}
	for len(night.match.Games) <= night.index {
		night.match.Games = append(night.match.Games, bowling.Card{})
	}
	return night
}

// readLeagueNight returns the night that a game is in, or nil if it is in no league.
func (l *Lobby) readLeagueNight(ctx context.Context, m *match, games series, played dates.When) (*leagueNight, error) {
	name := m.record.LeagueInfo.League
	if name == "" {
		return nil, nil
	}
	var season *Season
	if l.usesServerStore {
		// Only the game's own series is read, since the store has every guest's games.
		season = newSeasons(nil, nil, games.stored(), l.store.Zone()).NamedOrNew(name)
	} else {
		var err error
		if season, err = l.ReadSeason(ctx, name); season == nil {
			return nil, err
		}
	}
	if season.Problem != nil && m.record.HasDerivedFigures() {
		return nil, season.Problem
	}
	night := newLeagueNight(season, m.id, m.seriesID, m.record, played.Date(l.store.Zone()))
	if info := m.record.LeagueInfo; info.AsPlayed && season.League.Periods == nil {
		ownTerms := season.League
		ownTerms.SetTerms(1, league.MaxWeek, info.Terms)
		night.stored = season.WithLeague(ownTerms)
	}
	return night, nil
}

// UseSeason is the move that has a league game scored by its season as that is now, after a change to
// the league's other games.
type UseSeason struct {
	Season *Season
}

func (u UseSeason) play(m *match, by table.Places) error {
	if by != table.Everyone || m.night == nil || m.lobby.usesServerStore {
		return ErrNotYours
	}
	m.night = newLeagueNight(u.Season, m.id, m.seriesID, m.record, dates.Date(m.night.match.Date))
	return nil
}

// update scores the match with the game as it stands, and puts the derived figures on the game's sheet.
func (n *leagueNight) update(r *record.Record) {
	card := r.Session.Card()
	n.season = n.stored
	if l := withEnteringAverages(n.stored.League, card.Players); len(l.Entering) != len(n.stored.League.Entering) {
		n.season = n.stored.WithLeague(l)
	}
	n.match.Games[n.index] = card
	n.outcome = new(n.season.Score(n.match))
	if !slices.Equal(n.outcome.Games[n.index].Players, card.Players) {
		r.ChangePlayers(func(p bowling.Player) bowling.Player { return n.season.Figures(n.match, p).Apply(p) })
	}
}

// markAsPlayed makes a new game one that is scored as played, for a store that does not have its league.
func (n *leagueNight) markAsPlayed(r *record.Record) {
	r.ChangePlayers(func(p bowling.Player) bowling.Player { return withFinalFigures(n.stored, n.match, p) })
	r.LeagueInfo.AsPlayed = true
	r.LeagueInfo.Terms = n.stored.League.TermsOf(n.stored.WeekOf(n.match))
	n.match.AsPlayed = true
}

// withFinalFigures returns a player of a match with their derived figures worked out for good.
func withFinalFigures(s *league.Season, m league.Match, player bowling.Player) bowling.Player {
	player = s.Figures(m, player).Apply(player)
	player.Derived = bowling.Derived{}
	return player
}

// Lineups returns who bowls for two teams, unless somebody says otherwise: as much of each roster
// as a sheet has room for.
func (s *Season) Lineups(teams [2]string) [2][]string {
	var lineups [2][]string
	for i, name := range teams {
		team, _ := s.League.Team(name)
		lineups[i] = team.Roster
	}
	if len(lineups[0])+len(lineups[1]) > bowling.MaxPlayers {
		for i, lineup := range lineups {
			lineups[i] = lineup[:min(len(lineup), bowling.MaxPlayers/2)]
		}
	}
	return lineups
}
