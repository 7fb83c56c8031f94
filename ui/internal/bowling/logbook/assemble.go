package logbook

import (
	"errors"
	"slices"
	"time"

	"arcade/bowling"
	store "arcade/ui/internal/oldstore"
)

var errMixedRules = errors.New("the rows of this game_id have different rules")

// assemble turns each sheet's rows into a stored game.
func assemble(order []store.ID, sheets map[store.ID][]checked) (entries []store.Entry, bad []LineError) {
	slices.SortStableFunc(order, func(a, b store.ID) int { return sheets[a][0].date.Compare(sheets[b][0].date) })
	series := map[string]bowling.Series{}
	var latest time.Time
	for _, id := range order {
		rows := sheets[id]
		first := rows[0]
		session, err := sessionOf(rows, earlierGames(series[first.row.SeriesID], first.row.GameNumber, len(rows)))
		if err != nil {
			bad = append(bad, LineError{first.number, err})
			continue
		}
		if first.row.SeriesID != "" {
			series[first.row.SeriesID] = session.Series()
		}
		// Games of one date keep the order of the file.
		date := first.date
		if !date.After(latest) {
			date = latest.Add(time.Microsecond).In(date.Location())
		}
		latest = date
		entries = append(entries, store.Entry{ID: id, Updated: date, Game: store.Bowling{Session: session}})
	}
	return entries, bad
}

// earlierGames fits what is known of a series to a game's number in it. Games
// that the file does not have stay empty.
func earlierGames(known bowling.Series, number, seats int) bowling.Series {
	if number == 0 && len(known) < longestSeries {
		number = len(known) + 1
	}
	earlier := make(bowling.Series, max(number-1, 0))
	for i := range min(len(earlier), len(known)) {
		earlier[i] = known[i][:min(len(known[i]), seats)]
	}
	return earlier
}

// sessionOf bowls the rows' games in turn. A bowler whose balls run out retires.
func sessionOf(rows []checked, earlier bowling.Series) (*bowling.Session, error) {
	setup := bowling.Setup{Rules: rows[0].game.Rules(), Lane: rows[0].row.Lane, SeriesID: rows[0].row.SeriesID, Earlier: earlier}
	for _, c := range rows {
		if c.game.Rules() != setup.Rules || c.row.Lane != setup.Lane {
			return nil, errMixedRules
		}
		setup.Players = append(setup.Players, bowling.Player{Name: c.row.Player, Handicap: c.row.Handicap, Team: c.row.Team, Computer: c.row.Computer})
	}
	session, err := bowling.NewSession(setup)
	if err != nil {
		return nil, err
	}
	for _, b := range session.Bowlers() {
		if b.Retired && err == nil {
			err = session.Play(bowling.Recall{Seat: b.Seat})
		}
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
