package screens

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
	shown, names := s.Game.After(s.playback.shown), namesOf(s.Battle)
	_, over := shown.Winner()
	ended := over && !s.playback.bursting
	bothLarge := f.Roomy() && f.Width >= twoLargeBoardsWidth

	own := newBoard(names, shown, s.viewer, !s.handingOver(), bothLarge)
	enemy := newBoard(names, shown, s.viewer.Other(), ended, f.Roomy())
	enemy.listed -= max(s.playback.deploying, 1) - 1
	if !over && !s.handingOver() {
		s.paintAim(enemy)
	}
	s.animate(shown, own, enemy)

	report := s.report(f, shown)
	if ended {
		report = s.result(f.Theme)
	}
	left, right := own.view(f.Theme), enemy.view(f.Theme)
	var log kit.Block
	switch {
	case bothLarge:
		log = names.shotLog(f.Theme, shown, kit.Size{Width: logWidth, Height: reportHeight})
	case f.Roomy():
		left = kit.Stack(kit.Start, left, names.shotLog(f.Theme, shown, kit.Size{Width: logWidth, Height: right.Size().Height - left.Size().Height}))
	}
	boards := kit.Row(kit.Start, 2, left, right)
	report = report.Place(kit.Size{Width: boards.Size().Width - log.Size().Width, Height: reportHeight}, kit.Start, kit.Start)
	return kit.Stack(kit.Start, boards, kit.Gap(1), kit.Row(kit.Start, 0, report, log))
}

// open returns the cells that the next shot may go to.
func (s *battle) open() battleship.CellSet {
	return s.Game.Intel(s.viewer).Untried().Minus(battleship.SetOf(s.volley...))
}

func (s *battle) paintAim(enemy board) {
	enemy.active = true
	s.coach().paint(enemy.grid, s.open())
	enemy.paint(battleship.SetOf(s.volley...), aimedTile)
	enemy.brackets[s.aims[s.viewer].cell] = cursorBrackets
}

// animate paints the turn in flight on the board that it was fired at.
func (s *battle) animate(shown *battleship.Game, own, enemy board) {
	if !s.playback.bursting {
		return
	}
	turn, target := shown.Turns()[s.playback.shown-1], own
	if turn.Side == s.viewer {
		target = enemy
	}
	before := s.Game.After(s.playback.shown - 1).Intel(turn.Side)
	s.playback.paintBurst(target.grid, turn, target.wrecks(target.shotsAt).Minus(target.wrecks(before)))
}

func (s *battle) report(f kit.Frame, shown *battleship.Game) kit.Block {
	if s.handingOver() {
		return kit.Stack(kit.Start, s.news(f.Theme, shown), handOverPrompt(f.Theme, s.Game.ToMove()))
	}
	prompt := "Your shot: "
	switch {
	case s.aimIsMarked():
		prompt = fmt.Sprintf("Marked %d of %d: ", len(s.volley), s.Game.Volley())
	case s.Rules.Salvo && !s.waiting():
		prompt = fmt.Sprintf("Your shot %d of %d: ", len(s.volley)+1, s.Game.Volley())
	}
	prompt += (f.Fg(kit.Gold) + kit.Bold).Render(s.aims[s.viewer].String())
	lines := kit.Text(prompt, f.Notice(s.notice), s.coach().advice(f.Theme, s.open(), s.aims[s.viewer].cell, f.Roomy()))
	if cheer := s.cheer(f.Theme, shown); cheer.Size().Width > 0 {
		lines = kit.Row(kit.Start, 0, kit.Line(prompt, 44, kit.Start), cheer)
	}
	return kit.Stack(kit.Start, s.news(f.Theme, shown), lines)
}

// news tells both sides' latest shots, always in the same number of lines.
func (s *battle) news(t *kit.Theme, shown *battleship.Game) kit.Block {
	names := namesOf(s.Battle)
	mine, mineMore := names.tell(t, shown, s.viewer)
	theirs, theirsMore := names.tell(t, shown, s.viewer.Other())
	switch {
	case s.TwoPlayers:
	case s.playback.deploying > 0:
		mine = fmt.Sprintf("The enemy places its %s…", battleship.ShipCount-s.playback.deploying)
	case s.playback.shown == 0:
		mine, theirs = "The enemy placed its Carrier, Battleship, Cruiser, Submarine and Destroyer.", "You fire first."
	case shown.Turns()[s.playback.shown-1].Side == player && shown.ToMove() == computer:
		theirs, theirsMore = t.Fg(kit.Muted).Render("The enemy takes aim…"), ""
	}
	if s.Rules.Salvo || s.Rules.ShootAgain {
		return kit.Text(mine, mineMore, theirs, theirsMore)
	}
	return kit.Text(mine, theirs, "")
}

// cheer celebrates a sinking for as long as the wreck burns.
func (s *battle) cheer(t *kit.Theme, shown *battleship.Game) kit.Block {
	if !s.playback.bursting {
		return kit.Block{}
	}
	if turn := shown.Turns()[s.playback.shown-1]; turn.Side != s.viewer || !sinks(turn) {
		return kit.Block{}
	}
	return art.Lettering{Text: "SUNK!", Scale: 1, Colors: kit.Sunset, Shift: s.playback.frame}.Block(t)
}
