package league

import (
	"slices"
	"strings"

	"arcade/bowling"
)

// Line is one bowler's part in a match, or a vacancy's.
type Line struct {
	Name string
	Team bowling.Team
	// Average is what the line's handicap and any blind came from. It is 0 if they were typed.
	Average bowling.Score
	// Handicap is that of the line's first game.
	Handicap bowling.Score
	// Games has an element for each game of the match.
	Games []Game

	isBowler bool
	// counted holds the games that count toward the bowler's average.
	counted []bowling.Result
}

// Game is one bowler's scratch score in one game. It is the zero value for a game that they were not in.
type Game struct {
	Score bowling.Score
	// Absent is set on a blind, and Retired on a game that was left, with the score that the team got.
	Played, Absent, Retired bool
}

// addToLine puts a player's game n on their line. A name that is in a game twice, as a vacancy's may be,
// has two lines.
func (o *Outcome) addToLine(n int, player bowling.Player, result bowling.Result, figures Figures) {
	at := slices.IndexFunc(o.Lines, func(l Line) bool {
		return !l.Games[n].Played && l.Team == player.Team && bowling.SameName(l.Name, player.Name)
	})
	if at < 0 {
		at = len(o.Lines)
		o.Lines = append(o.Lines, Line{
			Name:     strings.TrimSpace(player.Name),
			Team:     player.Team,
			Handicap: player.Handicap,
			Games:    make([]Game, len(o.Games)),
			isBowler: isBowler(player),
		})
	}
	line := &o.Lines[at]
	line.Games[n] = Game{Score: result.Scratch, Played: true, Absent: player.Absent(), Retired: result.Retired}
	if player.Derived != (bowling.Derived{}) {
		line.Average = figures.Average
	}
	if countsForAverage(player, result) {
		line.counted = append(line.counted, result)
	}
}
