package match

import (
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"strings"
	"time"

	"arcade/bowling"
	"arcade/ui/internal/dates"
	"arcade/ui/internal/store"
)

// maxTotalDigits is the length of the longest run of digits that [ParseGame] reads as a total.
const maxTotalDigits = 4

// AddPastGame stores a game that was bowled at another time. The games that are added for one bowler,
// date and league make a series.
func (l *Lobby) AddPastGame(
	ctx context.Context, player bowling.Player, game bowling.Game, played dates.When, leagueName string,
) error {
	name := bowling.FoldName(player.Name)
	if name == "" {
		return ErrNoName
	}
	info := LeagueInfo{League: leagueName}
	if err := errors.Join(CheckName(player.Name), info.Check()); err != nil {
		return err
	}
	date := string(played.Date(l.store.Zone()))
	seriesID := string(ImportID("added", name, date, bowling.FoldName(info.League)))
	earlier, err := readSeries(ctx, l.store, seriesID, nil)
	if err != nil {
		return err
	}
	number := 1
	if len(earlier) > 0 {
		number = earlier[len(earlier)-1].Summary.Number + 1
	}
	setup := bowling.Setup{Players: []bowling.Player{player}, Rules: game.Rules(), SeriesID: seriesID}
	session, err := SessionFromGames(setup, []bowling.Game{game})
	if err != nil {
		return err
	}
	// A microsecond for each game keeps the games of one date in order.
	played.At = played.At.Add(time.Duration(number) * time.Microsecond)
	slot := l.store.NewSlot(Kind)
	defer slot.Close()
	slot.SaveAs(&Record{Session: session, Number: number, LeagueInfo: info}, played)
	return nil
}

// SessionFromGames returns the session in which each player bowls a game that was written down
// elsewhere. The games are given by seat. A bowler whose balls run out retires.
func SessionFromGames(setup bowling.Setup, games []bowling.Game) (*bowling.Session, error) {
	session, err := bowling.NewSession(setup)
	for err == nil && !session.Complete() {
		up := session.Bowler(session.Turn())
		game := &games[up.Seat]
		frame := up.Game.Current()
		balls := game.Frame(frame.Number()).Balls()
		next := len(frame.Balls())
		switch {
		case game.TotalOnly():
			err = session.Play(bowling.Total{Seat: up.Seat, Score: game.Score()})
		case next < len(balls):
			err = session.Play(bowling.Roll{Ball: balls[next]})
		default:
			err = session.Play(bowling.Retire{Seat: up.Seat})
		}
	}
	return session, err
}

// ParseGame reads a whole game as marks, or as a total alone.
func ParseGame(text string, rules bowling.Rules) (bowling.Game, error) {
	text = strings.TrimSpace(text)
	if len(text) <= maxTotalDigits && strings.Trim(text, "0123456789") == "" {
		var total bowling.Score
		if _, err := fmt.Sscanf(text, "%d", &total); err == nil {
			return bowling.TotalOnly(rules, total)
		}
	}
	return bowling.Parse(text, rules)
}

// ImportID hashes any text into an ID that is a safe file name. The same text gives the same ID in
// every release.
func ImportID(parts ...string) store.ID {
	sum := sha256.Sum256([]byte(strings.Join(parts, "\x00")))
	return store.ID(fmt.Sprintf("%s%x", importIDPrefix, sum[:10]))
}

const importIDPrefix = "bowling-imported-"

// IsImportID reports whether an ID comes from [ImportID], and so is not that of a game which was kept
// or typed in the program.
func IsImportID(id store.ID) bool { return strings.HasPrefix(string(id), importIDPrefix) }
