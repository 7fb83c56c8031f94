package battleshipui

import (
	"fmt"

	"arcade/battleship"
	"arcade/ui/internal/art"
	"arcade/ui/internal/kit"
)

const (
	reportHeight = 8
	logWidth     = 37
)

func (s *battle) View(f kit.Frame) kit.Block {
	shown := s.Game.After(s.playback.shown)
	_, over := shown.Winner()
	ended := over && !s.playback.bursting
	bothLarge := f.Roomy() && f.Width >= twoLargeBoardsWidth

	own := newBoard("Your fleet", shown, player, true, bothLarge)
	enemy := newBoard("Enemy waters", shown, computer, ended, f.Roomy())
	enemy.listed -= max(s.playback.deploying, 1) - 1
	if !over {
		enemy.active, enemy.brackets[s.aim.cell] = true, cursorBrackets
	}
	s.animate(shown, [2]board{player: enemy, computer: own})

	report := s.report(f.Theme, shown)
	if ended {
		report = s.result(f.Theme)
	}
	left, right := own.view(f.Theme), enemy.view(f.Theme)
	var log kit.Block
	switch {
	case bothLarge:
		log = shotLog(f.Theme, shown, kit.Size{Width: logWidth, Height: reportHeight})
	case f.Roomy():
		left = kit.Stack(kit.Start, left, shotLog(f.Theme, shown, kit.Size{Width: logWidth, Height: right.Size().Height - left.Size().Height}))
	}
	boards := kit.Row(kit.Start, 2, left, right)
	report = report.Place(kit.Size{Width: boards.Size().Width - log.Size().Width, Height: reportHeight}, kit.Start, kit.Start)
	return kit.Stack(kit.Start, boards, kit.Gap(1), kit.Row(kit.Start, 0, report, log))
}

// animate paints the turn in flight on the board that each side fires at.
func (s *battle) animate(shown *battleship.Game, targets [2]board) {
	if !s.playback.bursting {
		return
	}
	turn := shown.Turns()[s.playback.shown-1]
	target := targets[turn.Side]
	before := s.Game.After(s.playback.shown - 1).Intel(turn.Side)
	s.playback.paintBurst(target.grid, turn, target.wrecks(target.shotsAt).Minus(target.wrecks(before)))
}

func (s *battle) report(t *kit.Theme, shown *battleship.Game) kit.Block {
	first, second := tellTurn(t, latestTurn(shown, player)), tellTurn(t, latestTurn(shown, computer))
	switch {
	case s.playback.deploying > 0:
		first = fmt.Sprintf("The enemy places its %s…", battleship.ShipCount-s.playback.deploying)
	case s.playback.shown == 0:
		first, second = "The enemy placed its Carrier, Battleship, Cruiser, Submarine and Destroyer.", "You fire first."
	case s.playback.shown < len(s.Game.Turns()):
		second = t.Fg(kit.Muted).Render("The enemy takes aim…")
	}
	prompt := kit.Text("Your shot: "+(t.Fg(kit.Gold)+kit.Bold).Render(s.aim.String()), t.Notice(s.notice))
	return kit.Stack(kit.Start, kit.Text(first, second, ""), kit.Row(kit.Start, 0, prompt.Widen(44, kit.Start), s.cheer(t, shown)))
}

// cheer celebrates a sinking for as long as the wreck burns.
func (s *battle) cheer(t *kit.Theme, shown *battleship.Game) kit.Block {
	if !s.playback.bursting {
		return kit.Block{}
	}
	if turn := shown.Turns()[s.playback.shown-1]; turn.Side != player || framesFor(turn) != sinkingFrames {
		return kit.Block{}
	}
	return art.Lettering{Text: "SUNK!", Scale: 1, Colors: kit.Sunset, Shift: s.playback.frame}.Block(t)
}
