package match

import (
	"crypto/sha256"
	"fmt"
	"strings"

	"arcade/bowling"
	"arcade/ui/internal/store"
)

// SessionFromGames returns the session in which each player bowls a game that was written down
// elsewhere. A bowler whose balls run out retires.
func SessionFromGames(setup bowling.Setup, games []bowling.Game) (*bowling.Session, error) {
	session, err := bowling.NewSession(setup)
	for err == nil && !session.Complete() {
		up := session.Bowler(session.Turn())
		game, frame := &games[up.Seat], up.Game.Current()
		switch balls, next := game.Frame(frame.Number()).Balls(), len(frame.Balls()); {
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
	var total bowling.Score
	if text = strings.TrimSpace(text); len(text) <= len("1000") && strings.Trim(text, "0123456789") == "" {
		if _, err := fmt.Sscanf(text, "%d", &total); err == nil {
			return bowling.TotalOnly(rules, total)
		}
	}
	return bowling.Parse(text, rules)
}

// ImportID makes an identity of any text, the same in every release, that is a safe file name.
func ImportID(parts ...string) store.ID {
	sum := sha256.Sum256([]byte(strings.Join(parts, "\x00")))
	return store.ID(fmt.Sprintf("bowling-imported-%x", sum[:10]))
}

// MergeStored returns the record with what only a stored game has, and no file of rows does.
func (r *Record) MergeStored(stored *Record) *Record {
	replacement := *r
	replacement.Oil, replacement.throws, replacement.copiedResults = stored.Oil, stored.throws, stored.copiedResults
	return &replacement
}
