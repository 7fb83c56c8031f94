package seasons

import (
	"slices"

	"arcade/bowling"
	"arcade/bowling/league"
	"arcade/ui/internal/bowling/record"
	"arcade/ui/internal/dates"
	"arcade/ui/internal/store"
)

// Night works out a league game's handicaps, blinds and points while it is at a table.
type Night struct {
	// stored is the season as it was read. Season also has the entering averages that are on the sheet.
	stored, Season *league.Season
	// match has the other finished games of the match, and room at Index for the one at the table.
	match league.Match
	Index int
	// Outcome is as of the latest call of Update.
	Outcome *league.Outcome
}

// NightOf returns the night that a game is in. The date is for a match that has no stored game yet.
func (s *Season) NightOf(id store.ID, seriesID string, r *record.Record, date dates.Date) *Night {
	night := &Night{stored: s.Season}
	night.match = league.Match{
		ID:      r.LeagueInfo.MatchIDIn(seriesID),
		Date:    date,
		Fixture: r.LeagueInfo.Fixture,
	}
	night.Index = -1
	if stored := s.matches[night.match.ID]; stored != nil {
		night.match.Week = stored.Week
		night.match.Games = slices.Clone(stored.Games)
		night.Index = slices.IndexFunc(stored.games, func(g StoredGame) bool { return g.ID == id })
		if stored.Games != nil {
			night.match.Date = stored.Date
		}
	}
	if night.Index < 0 {
		night.Index = min(r.Number-1, max(len(night.match.Games), league.MaxGames))
	}
	for len(night.match.Games) <= night.Index {
		night.match.Games = append(night.match.Games, bowling.Card{})
	}
	return night
}

// Update scores the match with the game as it stands, and puts the derived figures on the game's sheet.
func (n *Night) Update(r *record.Record) {
	card := r.Session.Card()
	n.Season = n.stored
	if l := withEnteringAverages(n.stored.League, card.Players); len(l.Entering) != len(n.stored.League.Entering) {
		n.Season = n.stored.WithLeague(l)
	}
	n.match.Games[n.Index] = card
	n.Outcome = new(n.Season.Score(n.match))
	if !slices.Equal(n.Outcome.Games[n.Index].Players, card.Players) {
		r.ChangePlayers(func(p bowling.Player) bowling.Player { return n.Season.Figures(n.match, p).Apply(p) })
	}
}

// Freeze makes a new game one that is scored as played, for a store that does not have its league.
func (n *Night) Freeze(r *record.Record) {
	r.ChangePlayers(func(p bowling.Player) bowling.Player { return WithFinalFigures(n.stored, n.match, p) })
	r.LeagueInfo.AsPlayed = true
	r.LeagueInfo.Terms = n.stored.League.TermsOf(n.stored.WeekOf(n.match))
	n.match.AsPlayed = true
}

// WithFinalFigures returns a player of a match with their derived figures worked out for good.
func WithFinalFigures(s *league.Season, m league.Match, player bowling.Player) bowling.Player {
	player = s.Figures(m, player).Apply(player)
	player.Derived = bowling.Derived{}
	return player
}

// UseLeague has the night go by a changed league.
func (n *Night) UseLeague(l league.League) { n.stored = n.stored.WithLeague(l) }
