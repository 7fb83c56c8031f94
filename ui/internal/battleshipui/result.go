package battleshipui

import (
	"fmt"

	"arcade/battleship"
	"arcade/ui/internal/art"
	"arcade/ui/internal/kit"
)

// result sums up a finished battle.
func (s *battle) result(t *kit.Theme) kit.Block {
	winner, _ := s.Game.Winner()
	verdict, color := "You win", kit.Good
	banner := art.Lettering{Text: "YOU WIN", Scale: 1, Colors: kit.Sunset}
	if winner != player {
		verdict, color = "You lose", kit.Bad
		banner.Text, banner.Colors = "YOU LOSE", []kit.Color{kit.Bad}
	}
	figures := kit.Text((t.Fg(color) + kit.Bold).Render(verdict), tally("You", s.Game.Intel(player)), tally("Enemy", s.Game.Intel(computer)))
	return kit.Stack(kit.Start,
		kit.Text(tellTurn(t, latestTurn(s.Game, winner)), ""),
		kit.Row(kit.Start, 3, banner.Block(t), figures),
		kit.Gap(1),
		kit.Row(kit.Start, 2, t.KeyButton(rematchKey), t.KeyButton(exitKey)))
}

func tally(who string, intel battleship.Intel) string {
	return fmt.Sprintf("%s %3d shots, %s accuracy", kit.Fit(who+":", 9, kit.Start), intel.Shots(), kit.Percent(intel.Accuracy()))
}
