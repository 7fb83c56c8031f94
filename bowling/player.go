package bowling

import (
	"fmt"
	"strings"
)

// Seat is a place in the order of play, counted from 0.
type Seat int

// Player is someone who bowls. Any name will do, even an empty or repeated one.
type Player struct {
	Name string
}

// Bowler is a player's line on the sheet.
type Bowler struct {
	Player
	Seat Seat
	Game Game
}

// Label returns the bowler's name, or one such as "Player 3" if there is none.
func (b *Bowler) Label() string {
	if name := strings.TrimSpace(b.Name); name != "" {
		return name
	}
	return fmt.Sprintf("Player %d", b.Seat+1)
}
