package logbook

import (
	"cmp"
	"errors"
	"slices"
	"time"

	"arcade/bowling"
	"arcade/ui/internal/bowling/match"
	"arcade/ui/internal/store"
)

var errMixedRules = errors.New("the rows of this game_id have different rules")

// assemble turns each sheet's rows into a stored game.
func assemble(order []store.ID, sheets map[store.ID][]checked) (games []store.Import, bad []LineError) {
	slices.SortStableFunc(order, func(a, b store.ID) int { return sheets[a][0].date.At.Compare(sheets[b][0].date.At) })
	latestNumber := map[string]int{}
	var latest time.Time
	for _, id := range order {
		first := sheets[id][0]
		session, err := sessionOf(sheets[id])
		if err != nil {
			bad = append(bad, LineError{first.number, err})
			continue
		}
		number := cmp.Or(first.row.GameNumber, latestNumber[first.row.SeriesID]+1)
		if first.row.SeriesID != "" {
			latestNumber[first.row.SeriesID] = number
		}
		// Games of one date keep the order of the file.
		played := first.date
		if !played.At.After(latest) {
			played.At = latest.Add(time.Microsecond).In(played.At.Location())
		}
		latest = played.At
		games = append(games, store.Import{ID: id, Played: played, Game: &match.Record{Session: session, Number: number}})
	}
	return games, bad
}

// sessionOf bowls the rows' games in turn. A bowler whose balls run out retires.
func sessionOf(rows []checked) (*bowling.Session, error) {
	setup := bowling.Setup{Rules: rows[0].game.Rules(), Lane: rows[0].row.Lane, SeriesID: rows[0].row.SeriesID}
	for _, c := range rows {
		if c.game.Rules() != setup.Rules || c.row.Lane != setup.Lane {
			return nil, errMixedRules
		}
		setup.Players = append(setup.Players, bowling.Player{Name: c.row.Player, Handicap: c.row.Handicap, Team: c.row.Team, Computer: c.row.Computer, Bumpers: c.row.Bumpers})
	}
	session, err := bowling.NewSession(setup)
	if err != nil {
		return nil, err
	}
	for err == nil && !session.Complete() {
		up := session.Bowler(session.Turn())
		frame := up.Game.Current()
		if balls, next := rows[up.Seat].game.Frame(frame.Number()).Balls(), len(frame.Balls()); next < len(balls) {
			err = session.Play(bowling.Roll{Ball: balls[next]})
		} else {
			err = session.Play(bowling.Retire{Seat: up.Seat})
		}
	}
	return session, err
}
