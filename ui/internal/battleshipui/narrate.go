package battleshipui

import (
	"fmt"
	"slices"

	"arcade/battleship"
	"arcade/ui/internal/kit"
)

// tellTurn words a turn for the player.
func tellTurn(t *kit.Theme, turn battleship.Turn) string {
	if len(turn.Shots) == 0 {
		return ""
	}
	who, whose := "You fire", "the"
	if turn.Side != player {
		who, whose = "The enemy fires", "your"
	}
	shot := turn.Shots[0]
	outcome := shot.Outcome.String() + "."
	if shot.Outcome == battleship.Sunk {
		outcome = fmt.Sprintf("sunk %s %s!", whose, shot.Ship)
	}
	return fmt.Sprintf("%s at %s: %s", who, kit.Bold.Render(shot.Cell.String()), outcomeInk(t, shot).Render(outcome))
}

func outcomeInk(t *kit.Theme, shot battleship.Shot) kit.Ink {
	if shot.Outcome == battleship.Miss {
		return ""
	}
	return t.Fg(kit.Bad) + kit.Bold
}

// shotLog lists the latest shots, newest first.
func shotLog(t *kit.Theme, game *battleship.Game, size kit.Size) kit.Block {
	inner := kit.Size{Width: size.Width - 2, Height: size.Height - 2}
	var lines []string
	for _, turn := range slices.Backward(game.Turns()) {
		who := "You"
		if turn.Side != player {
			who = "Enemy"
		}
		for _, shot := range slices.Backward(turn.Shots) {
			outcome := shot.Outcome.String()
			if shot.Outcome == battleship.Sunk {
				outcome += " " + shot.Ship.String()
			}
			lines = append(lines, fmt.Sprintf(" %s %-3s  %s", kit.Fit(who, 8, kit.Start), shot.Cell, outcomeInk(t, shot).Render(outcome)))
		}
		if len(lines) >= inner.Height {
			break
		}
	}
	return t.Panel(kit.Border, "Shot log", kit.Text(lines...).Place(inner, kit.Start, kit.Start))
}
