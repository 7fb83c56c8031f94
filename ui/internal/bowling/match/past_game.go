package match

import (
	"context"
	"errors"
	"time"

	"arcade/bowling"
	"arcade/ui/internal/bowling/record"
	"arcade/ui/internal/bowling/seasons"
	"arcade/ui/internal/dates"
)

// AddPastGame stores a game that was bowled at another time. The games that are added for one bowler,
// date and league make a series.
func (l *Lobby) AddPastGame(
	ctx context.Context, player bowling.Player, game bowling.Game, played dates.When, leagueName string,
) error {
	name := bowling.FoldName(player.Name)
	if name == "" {
		return seasons.ErrNoName
	}
	info := record.LeagueInfo{League: leagueName}
	if err := errors.Join(record.CheckName(player.Name), info.Check()); err != nil {
		return err
	}
	date := string(played.Date(l.store.Zone()))
	seriesID := string(record.ImportID("added", name, date, bowling.FoldName(info.League)))
	earlier, err := readSeries(ctx, l.store, seriesID, nil)
	if err != nil {
		return err
	}
	number := 1
	if len(earlier) > 0 {
		number = earlier[len(earlier)-1].Summary.Number + 1
	}
	setup := bowling.Setup{Players: []bowling.Player{player}, Rules: game.Rules(), SeriesID: seriesID}
	session, err := record.SessionFromGames(setup, []bowling.Game{game})
	if err != nil {
		return err
	}
	// A microsecond for each game keeps the games of one date in order.
	played.At = played.At.Add(time.Duration(number) * time.Microsecond)
	slot := l.store.NewSlot(record.Kind)
	defer slot.Close()
	slot.SaveAs(&record.Record{Session: session, Number: number, LeagueInfo: info}, played)
	return nil
}
