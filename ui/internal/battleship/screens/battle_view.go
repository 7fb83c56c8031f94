package screens

import (
	"fmt"

	"arcade/battleship"
	"arcade/ui/internal/art"
	"arcade/ui/internal/battleship/match"
	"arcade/ui/internal/kit"
)

const (
	reportHeight = 8
	logWidth     = 37
)

func (s *battle) View(f kit.Frame) kit.Block {
	v := s.view()
	shown, names := v.After(s.playback.shown), namesIn(v)
	_, over := shown.Winner()
	ended := over && !s.playback.bursting
	bothLarge := f.Roomy() && f.Width >= twoLargeBoardsWidth

	// The view has both fleets once the game is over, which the last shot has yet to show.
	fleets := v.Fleets
	if !ended {
		fleets[v.Side.Other()] = nil
	}
	own := newBoard(names, shown, v.Side, fleets[v.Side], bothLarge)
	enemy := newBoard(names, shown, v.Side.Other(), fleets[v.Side.Other()], f.Roomy())
	enemy.listed -= max(s.playback.deploying, 1) - 1
	if !over && v.Awaited != match.HandOver && v.Role != match.Watcher {
		s.coach().paint(enemy.grid, s.sight().open(s.intel()))
		s.sight().paint(enemy.grid)
	}
	var boards [2]board
	boards[v.Side], boards[v.Side.Other()] = own, enemy
	s.playback.paint(v.Shots, boards)

	report := s.report(f, shown)
	if ended {
		report = result(f.Theme, v, s.notice)
	}
	left, right := own.view(f.Theme), enemy.view(f.Theme)
	var log kit.Block
	switch {
	case bothLarge:
		log = names.shotLog(f.Theme, shown, kit.Size{Width: logWidth, Height: reportHeight})
	case f.Roomy():
		left = kit.Stack(kit.Start, left, names.shotLog(f.Theme, shown, kit.Size{Width: logWidth, Height: right.Size().Height - left.Size().Height}))
	}
	top := kit.Row(kit.Start, 2, left, right)
	report = report.Place(kit.Size{Width: top.Size().Width - log.Size().Width, Height: reportHeight}, kit.Start, kit.Start)
	return kit.Stack(kit.Start, top, kit.Gap(1), kit.Row(kit.Start, 0, report, log))
}

func (s *battle) report(f kit.Frame, shown match.Shots) kit.Block {
	v := s.view()
	news := news(f.Theme, v, shown, s.playback.deploying)
	switch {
	case v.Awaited == match.HandOver:
		return kit.Stack(kit.Start, news, handOverPrompt(f.Theme, v.Due))
	case v.Role == match.Watcher:
		return news
	}
	prompt := s.sight().prompt(f.Theme, v)
	lines := kit.Text(prompt, f.Notice(s.notice), s.coach().advice(f.Theme, s.sight().open(s.intel()), s.sight().cell, f.Roomy()))
	if turn, bursting := s.playback.current(v.Turns); bursting && turn.Side == v.Side && sinks(turn) {
		cheer := art.Lettering{Text: "SUNK!", Scale: 1, Colors: kit.Sunset, Shift: s.playback.frame}
		lines = kit.Row(kit.Start, 0, kit.Line(prompt, 44, kit.Start), cheer.Block(f.Theme))
	}
	return kit.Stack(kit.Start, news, lines)
}

// news tells both sides' latest shots, always in the same number of lines.
func news(t *kit.Theme, v *match.View, shown match.Shots, deploying battleship.Ship) kit.Block {
	names, turns := namesIn(v), len(shown.Turns)
	mine, mineMore := names.tell(t, shown, v.Side)
	theirs, theirsMore := names.tell(t, shown, v.Side.Other())
	next := v.Due
	if turns < len(v.Turns) {
		next = v.Turns[turns].Side
	}
	switch {
	case v.Role != match.OneSide:
	case deploying > 0:
		mine = fmt.Sprintf("The enemy places its %s…", battleship.ShipCount-deploying)
	case turns == 0:
		mine, theirs = "The enemy placed its Carrier, Battleship, Cruiser, Submarine and Destroyer.", names[next].fires+" first."
	case shown.Turns[turns-1].Side == v.Side && next != v.Side:
		theirs, theirsMore = t.Fg(kit.Muted).Render("The enemy takes aim…"), ""
	}
	if v.Options.Salvo || v.Options.ShootAgain {
		return kit.Text(mine, mineMore, theirs, theirsMore)
	}
	return kit.Text(mine, theirs, "")
}
