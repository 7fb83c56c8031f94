package screens

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"arcade/battleship"
	"arcade/ui/internal/kit"
	store "arcade/ui/internal/oldstore"
)

// mostShotsTold is a full salvo. Of a longer run of shots only the end is told.
const mostShotsTold = 5

// role is the words for one side.
type role struct {
	name, fires, whose, waters, wins string
}

// names is the words for both sides.
type names [2]role

var (
	againstComputer = names{
		{"You", "You fire", "your", "Your fleet", "You win"},
		{"Enemy", "The enemy fires", "the", "Enemy waters", "You lose"},
	}
	twoPeople = names{
		{"Player 1", "Player 1 fires", "the", "Player 1's fleet", "Player 1 wins"},
		{"Player 2", "Player 2 fires", "the", "Player 2's fleet", "Player 2 wins"},
	}
)

func namesOf(b store.Battle) names {
	if b.TwoPlayers {
		return twoPeople
	}
	return againstComputer
}

// tell words a side's latest shots: one in a line, several in two.
func (n names) tell(t *kit.Theme, game *battleship.Game, side battleship.Side) (line, more string) {
	shots := latestShots(game, side)
	var told, sunk []string
	for _, shot := range shots {
		told = append(told, kit.Bold.Render(shot.Cell.String())+" "+outcomeInk(t, shot).Render(shot.Outcome.String()))
		if shot.Outcome == battleship.Sunk {
			sunk = append(sunk, n[side.Other()].whose+" "+shot.Ship.String())
		}
	}
	if len(sunk) > 0 {
		more = "sunk " + strings.Join(sunk, ", ") + "!"
	}
	switch {
	case len(shots) == 0:
		return "", ""
	case len(shots) == 1:
		outcome := outcomeInk(t, shots[0]).Render(cmp.Or(more, shots[0].Outcome.String()+"."))
		return fmt.Sprintf("%s at %s: %s", n[side].fires, kit.Bold.Render(shots[0].Cell.String()), outcome), ""
	case len(shots) > mostShotsTold:
		told = append([]string{"…"}, told[len(told)-mostShotsTold:]...)
	}
	return n[side].fires + ": " + strings.Join(told, ", ") + ".", (t.Fg(kit.Bad) + kit.Bold).Render(kit.Capital(more))
}

func outcomeInk(t *kit.Theme, shot battleship.Shot) kit.Ink {
	if shot.Outcome == battleship.Miss {
		return ""
	}
	return t.Fg(kit.Bad) + kit.Bold
}

// latestShots returns a side's latest turn, with any that it played just before.
func latestShots(game *battleship.Game, side battleship.Side) []battleship.Shot {
	var shots []battleship.Shot
	for _, turn := range slices.Backward(game.Turns()) {
		if turn.Side == side {
			shots = slices.Concat(turn.Shots, shots)
		} else if shots != nil {
			break
		}
	}
	return shots
}

// shotLog lists the latest shots, newest first.
func (n names) shotLog(t *kit.Theme, game *battleship.Game, size kit.Size) kit.Block {
	inner := kit.Size{Width: size.Width - 2, Height: size.Height - 2}
	var lines []string
	for _, turn := range slices.Backward(game.Turns()) {
		for _, shot := range slices.Backward(turn.Shots) {
			outcome := shot.Outcome.String()
			if shot.Outcome == battleship.Sunk {
				outcome += " " + shot.Ship.String()
			}
			lines = append(lines, fmt.Sprintf(" %-8s  %-3s  %s", n[turn.Side].name, shot.Cell, outcomeInk(t, shot).Render(outcome)))
		}
		if len(lines) >= inner.Height {
			break
		}
	}
	return t.Panel(kit.Border, "Shot log", kit.Text(lines...).Place(inner, kit.Start, kit.Start))
}
