package screens

import (
	"cmp"
	"fmt"

	"arcade/battleship"
	"arcade/ui/internal/art"
	"arcade/ui/internal/battleship/match"
	"arcade/ui/internal/kit"
)

// result sums up a finished battle.
func result(t *kit.Theme, v *match.View, notice kit.Notice) kit.Block {
	winner, _ := v.Winner()
	names, color := namesIn(v), kit.Good
	banner := art.Lettering{Text: "YOU WIN", Scale: 1, Colors: kit.Sunset}
	switch {
	case v.Role == match.Watcher:
		banner.Text = "THE END"
	case winner != v.Side:
		color, banner.Text, banner.Colors = kit.Bad, "YOU LOSE", []kit.Color{kit.Bad}
	}
	tally := func(side battleship.Side) string {
		intel := v.Intel(side)
		return fmt.Sprintf("%-9s %3d shots, %s accuracy", names[side].name+":", intel.Shots(), kit.Percent(intel.Accuracy()))
	}
	var rematch kit.Block
	if v.Alone {
		rematch = t.KeyButton(rematchKey)
	}
	last, more := names.tell(t, v.Shots, winner)
	verdict := kit.Text((t.Fg(color) + kit.Bold).Render(names[winner].wins), tally(battleship.First), tally(battleship.Second))
	return kit.Stack(kit.Start,
		kit.Text(last, cmp.Or(t.Notice(notice), more)),
		kit.Row(kit.Start, 3, banner.Block(t), verdict),
		kit.Gap(1),
		kit.Row(kit.Start, 2, rematch, t.KeyButton(reviewKey), t.KeyButton(exitKey)))
}
