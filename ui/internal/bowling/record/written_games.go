package record

import (
	"fmt"
	"strings"

	"arcade/bowling"
)

// maxTotalDigits is the length of the longest run of digits that [ParseGame] reads as a total.
const maxTotalDigits = 4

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
