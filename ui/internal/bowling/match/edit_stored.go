package match

import (
	"context"
	"errors"
	"time"

	"arcade/bowling"
	"arcade/ui/internal/dates"
	"arcade/ui/internal/store"
	"arcade/ui/internal/table"
)

// errShared refuses to change a game that others on a server have in their Records.
var errShared = errors.New("a game shared on a server stands as it was played")

// OpenForEditing takes the scorer's seat at a game that is being reviewed.
func (l *Lobby) OpenForEditing(ctx context.Context, game View) (*Seat, error) {
	if game.entry.Store() != l.store {
		return nil, errShared
	}
	t, err := l.Open(ctx, game.entry)
	if err != nil {
		return nil, err
	}
	return t.Sit(table.Everyone)
}

// Details is when a game was played, and for whom.
type Details struct {
	// Played is nil if the date stays. A date alone keeps a game's time of day.
	Played *dates.When
	LeagueInfo
	WholeSeries bool
}

// SetDetails changes the date and fixture of a game that is being reviewed, or of all its series.
func (l *Lobby) SetDetails(ctx context.Context, game View, to Details) error {
	if game.entry.Store() != l.store {
		return errShared
	}
	if err := to.Check(); err != nil {
		return err
	}
	listing, err := store.List(ctx, l.store, store.Query{Kind: Kind, Containing: game.seriesID}, func(_ store.Entry, g store.Game) *Record { return g.(*Record) })
	if err != nil {
		return err
	}
	var revisions []store.Replacement
	for _, g := range listing.Games {
		if g.ID != game.id && (!to.WholeSeries || positionOf(g.Entry, g.Summary).Series != game.seriesID) {
			continue
		}
		g.Summary.LeagueInfo = to.LeagueInfo
		if to.Played != nil {
			g.Played = shiftedTime(g.Played, game.entry.Played, *to.Played, l.store.Zone())
		}
		revisions = append(revisions, store.Replacement{Entry: g.Entry, Game: g.Summary})
	}
	if revisions == nil {
		return store.ErrGone
	}
	return l.store.Revise(revisions)
}

// shiftedTime returns a game's time once another of its series has moved, so that they keep their order.
func shiftedTime(game, from, to dates.When, zone *time.Location) dates.When {
	year, month, day := to.In(zone).Date()
	at := game.In(zone)
	switch {
	case !to.DateOnly:
		return dates.When{At: to.At.Add(game.At.Sub(from.At))}
	case game.DateOnly:
		return dates.When{At: to.At.Add(time.Duration(at.Nanosecond())), DateOnly: true}
	default:
		return dates.When{At: time.Date(year, month, day, at.Hour(), at.Minute(), at.Second(), at.Nanosecond(), zone)}
	}
}

// AddPastGame stores a game that was bowled at another time. A bowler's games of one date
// are a series.
func (l *Lobby) AddPastGame(ctx context.Context, player bowling.Player, game bowling.Game, played dates.When, fixture LeagueInfo) error {
	if bowling.FoldName(player.Name) == "" {
		return ErrNoName
	}
	if err := errors.Join(CheckName(player.Name), fixture.Check()); err != nil {
		return err
	}
	setup := bowling.Setup{Players: []bowling.Player{player}, Rules: game.Rules()}
	setup.SeriesID = string(ImportID("added", bowling.FoldName(player.Name), string(played.Date(l.store.Zone())), bowling.FoldName(fixture.League)))
	games, err := readSeries(ctx, l.store, setup.SeriesID, nil)
	if err != nil {
		return err
	}
	record := &Record{Number: 1, LeagueInfo: fixture}
	if len(games) > 0 {
		record.Number = games[len(games)-1].Summary.Number + 1
	}
	if record.Session, err = SessionFromGames(setup, []bowling.Game{game}); err != nil {
		return err
	}
	played.At = played.At.Add(time.Duration(record.Number) * time.Microsecond) // Games of one date keep their order.
	slot := l.store.NewSlot(Kind)
	defer slot.Close()
	slot.SaveAs(record, played)
	return nil
}
