package screens

import (
	"cmp"
	"fmt"

	"arcade/battleship"
	"arcade/ui/internal/art"
	"arcade/ui/internal/kit"
)

// result sums up a finished battle.
func (s *battle) result(t *kit.Theme) kit.Block {
	winner, _ := s.Game.Winner()
	names, color := namesOf(s.Battle), kit.Good
	banner := art.Lettering{Text: "YOU WIN", Scale: 1, Colors: kit.Sunset}
	if winner != s.viewer && !s.TwoPlayers {
		color, banner.Text, banner.Colors = kit.Bad, "YOU LOSE", []kit.Color{kit.Bad}
	}
	tally := func(side battleship.Side) string {
		intel := s.Game.Intel(side)
		return fmt.Sprintf("%-9s %3d shots, %s accuracy", names[side].name+":", intel.Shots(), kit.Percent(intel.Accuracy()))
	}
	last, more := names.tell(t, s.Game, winner)
	return kit.Stack(kit.Start,
		kit.Text(last, cmp.Or(t.Notice(s.notice), more)),
		kit.Row(kit.Start, 3, banner.Block(t), kit.Text((t.Fg(color)+kit.Bold).Render(names[winner].wins), tally(player), tally(computer))),
		kit.Gap(1),
		kit.Row(kit.Start, 2, t.KeyButton(rematchKey), t.KeyButton(reviewKey), t.KeyButton(exitKey)))
}
