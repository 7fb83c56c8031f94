package screens

import (
	"slices"

	"arcade/battleship"
	"arcade/ui/internal/battleship/match"
	"arcade/ui/internal/kit"
)

const (
	// shortLogWidth fits "Player 1 J10 sunk". fullLogWidth fits the ship's name too.
	shortLogWidth = 17
	fullLogWidth  = 28
	minLogHeight  = 4
	maxLogHeight  = 13
)

// withLog puts the log of shots under a fleet table or beside it, if the room holds that too.
func withLog(t *kit.Theme, table kit.Block, room kit.Size, words battleWords, shots match.Shots) kit.Block {
	const columnGap = 3
	size := table.Size()
	below := kit.Size{Width: size.Width, Height: min(room.Height-size.Height-1, maxLogHeight)}
	beside := kit.Size{Width: room.Width - size.Width - columnGap, Height: room.Height}
	switch {
	case len(shots.Turns) == 0:
		return table
	case below.Height >= minLogHeight:
		below.Width = max(below.Width, min(room.Width, fullLogWidth))
		return kit.Stack(kit.Start, table, kit.Gap(1), shotLog(t, below, words, shots))
	case beside.Width >= shortLogWidth:
		return kit.Row(kit.Start, columnGap, table, shotLog(t, beside, words, shots))
	}
	return table
}

// shotLog lists the latest shots under a heading, newest first.
func shotLog(t *kit.Theme, size kit.Size, words battleWords, shots match.Shots) kit.Block {
	isWide := size.Width >= fullLogWidth
	lines := []string{t.Fg(kit.Muted).Render("Latest shots")}
	for _, turn := range slices.Backward(shots.Turns) {
		shooter := words[turn.Side]
		name := kit.Fit(shooter.name, words.nameWidth(), kit.Start)
		for _, shot := range slices.Backward(turn.Shots) {
			outcome := shot.Outcome.String()
			if isWide && shot.Outcome == battleship.Sunk {
				outcome += " " + shots.ClassSunk(shot)
			}
			lines = append(lines, shooter.shotInk(t, shot).Renderf("%s %-3s %s", name, shot.Cell, outcome))
		}
		if len(lines) >= size.Height {
			break
		}
	}
	return kit.Text(lines...).Place(size, kit.Start, kit.Start)
}
