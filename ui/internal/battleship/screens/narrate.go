package screens

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"arcade/battleship"
	"arcade/ui/internal/battleship/match"
	"arcade/ui/internal/kit"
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
	yourself  = role{"You", "You fire", "your", "Your fleet", "You win"}
	theEnemy  = role{"Enemy", "The enemy fires", "the", "Enemy waters", "You lose"}
	twoPeople = names{
		{"Player 1", "Player 1 fires", "the", "Player 1's fleet", "Player 1 wins"},
		{"Player 2", "Player 2 fires", "the", "Player 2's fleet", "Player 2 wins"},
	}
)

// PlayerName returns what a side is called where it is not "you" or "the enemy".
func PlayerName(side battleship.Side) string { return twoPeople[side].name }

func namesIn(v *match.View) names {
	switch {
	case v.Role != match.OneSide:
		return twoPeople
	case v.Side == battleship.First:
		return names{yourself, theEnemy}
	default:
		return names{theEnemy, yourself}
	}
}

// tell words a side's latest shots: one in a line, several in two.
func (n names) tell(t *kit.Theme, battle match.Shots, side battleship.Side) (line, more string) {
	shots := battle.Latest(side)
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

// shotLog lists the latest shots, newest first.
func (n names) shotLog(t *kit.Theme, battle match.Shots, size kit.Size) kit.Block {
	inner := kit.Size{Width: size.Width - 2, Height: size.Height - 2}
	var lines []string
	for _, turn := range slices.Backward(battle.Turns) {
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
