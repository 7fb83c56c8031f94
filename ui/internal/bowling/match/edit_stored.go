package match

import (
	"context"

	"arcade/bowling"
	"arcade/bowling/league"
	"arcade/ui/internal/bowling/record"
	"arcade/ui/internal/bowling/seasons"
	"arcade/ui/internal/dates"
	"arcade/ui/internal/store"
	"arcade/ui/internal/table"
)

// OpenForEditing takes the scorer's seat at a game that is being reviewed.
func (l *Lobby) OpenForEditing(ctx context.Context, game View) (*Seat, error) {
	if game.entry.Store() != l.store {
		return nil, seasons.ErrShared
	}
	t, err := l.Open(ctx, game.entry)
	if err != nil {
		return nil, err
	}
	return t.Sit(table.Everyone)
}

// Details is a new date, league and pair of team names for a stored game.
type Details struct {
	// Played is nil to keep the date. If Played is a date alone, the game keeps its time of day.
	Played *dates.When
	League string
	Teams  [2]string
	// WholeSeries applies the details to every game of the series.
	WholeSeries bool
}

func (d Details) check(game View) error {
	info := record.LeagueInfo{League: d.League, Fixture: league.Fixture{Teams: d.Teams}}
	if err := info.Check(); err != nil {
		return err
	}
	if d.Teams == game.LeagueInfo.Teams {
		return nil
	}
	if d.Teams[0] != "" && bowling.SameName(d.Teams[0], d.Teams[1]) {
		return seasons.ErrSameTeam
	}
	if game.Season == nil || !bowling.SameName(d.League, game.LeagueInfo.League) {
		return nil
	}
	changed := game.Outcome.Match
	changed.Teams = d.Teams
	return seasons.CheckWeek(game.Season, changed)
}

// SetDetails changes the details of a game that is being reviewed, or of its whole series.
func (l *Lobby) SetDetails(ctx context.Context, game View, details Details) error {
	if game.entry.Store() != l.store {
		return seasons.ErrShared
	}
	if err := details.check(game); err != nil {
		return err
	}
	query := store.Query{Kind: record.Kind, Containing: game.SeriesID}
	listing, err := store.List(
		ctx,
		l.store,
		query,
		func(_ store.Entry, g store.Game) *record.Record { return g.(*record.Record) },
	)
	if err != nil {
		return err
	}
	var replacements []store.Replacement
	for _, listed := range listing.Games {
		entry := listed.Entry
		r := listed.Summary
		inChosenSeries := details.WholeSeries && record.PositionOf(entry, r).Series == game.SeriesID
		if entry.ID != game.ID && !inChosenSeries {
			continue
		}
		if game.Season != nil && !bowling.SameName(r.LeagueInfo.League, details.League) {
			// A game that leaves its league keeps the handicaps that it had there.
			r.ChangePlayers(func(p bowling.Player) bowling.Player {
				return seasons.WithFinalFigures(game.Season, game.Outcome.Match, p)
			})
		}
		r.LeagueInfo = r.LeagueInfo.MovedTo(details.League)
		r.LeagueInfo.Teams = details.Teams
		if details.Played != nil {
			entry.Played = entry.Played.Shifted(game.entry.Played, *details.Played, l.store.Zone())
		}
		replacements = append(replacements, store.Replacement{Entry: entry, Game: r})
	}
	if replacements == nil {
		return store.ErrGone
	}
	return l.store.Apply(store.Change{Replace: replacements})
}
