package menu

import (
	"fmt"
	"time"

	"arcade/ui/internal/art"
	"arcade/ui/internal/friends"
	"arcade/ui/internal/game"
	"arcade/ui/internal/kit"
	"arcade/ui/internal/library"
)

// The widths of a whole line and of its columns.
const (
	lineWidth     = 70
	nameWidth     = 11
	whoWidth      = 24
	progressWidth = 13
	whenWidth     = 12
)

const maxSavesShown = 9

func (s *screen) View(f kit.Frame) kit.Block {
	lettering := art.Lettering{Text: "ARCADE", Colors: kit.Sunset}
	lettering = lettering.ScaledToFit(f.Theme, f.Width*3/4, max(f.Height*2/5, 10))
	banner := lettering.Block(f.Theme).Pad(0, 1)

	var lines []kit.Block
	for i, item := range s.items {
		lines = append(lines, s.line(f.Theme, len(s.saves.Games)+i, item.Name, item.About))
	}
	lines = append(lines, s.noticeLines(f))
	items := kit.Stack(kit.Center, lines...)

	spareHeight := f.Height - banner.Size().Height - items.Size().Height
	return kit.Stack(kit.Center, banner, s.continueList(f.Theme, spareHeight), items)
}

func (s *screen) line(t *kit.Theme, row int, name, about string) kit.Block {
	name = " " + kit.Fit(name, nameWidth, kit.Start)
	line := t.Fg(kit.Accent).Render("  ") + kit.Bold.Render(name) + "  " + t.Fg(kit.Muted).Render(about)
	if row == s.cursor {
		line = t.Fg(kit.Accent).Render("▸ ") + t.Selected().Render(name) + "  " + about
	}
	return kit.Line(line, lineWidth, kit.Start).OnClick(kit.RowClick(row))
}

func (s *screen) continueList(t *kit.Theme, height int) kit.Block {
	const headingAndGap = 2
	saves := s.saves.Games
	if len(saves) == 0 {
		return kit.Block{}
	}
	if s.cursor < len(saves) {
		s.savesWindow.Cursor = s.cursor
	}
	first, end := s.savesWindow.Window(len(saves), min(height-headingAndGap, maxSavesShown))
	heading := "   " + (t.Fg(kit.Gold) + kit.Bold).Render("Continue")
	if end-first < len(saves) {
		heading += t.Fg(kit.Muted).Renderf("  %d-%d of %d", first+1, end, len(saves))
	}
	lines := []kit.Block{kit.Line(heading, lineWidth, kit.Start)}
	for i := first; i < end; i++ {
		name := s.library.Modules.For(saves[i].Kind).Info().Name
		lines = append(lines, s.line(t, i, name, s.describe(saves[i])))
	}
	lines = append(lines, kit.Gap(1))
	return kit.Stack(kit.Start, lines...)
}

// describe says who plays an unfinished game, how far it is, and when it was saved.
func (s *screen) describe(save game.Listed) string {
	who := save.Summary.Who()
	if s.library.IsShared(save.Entry) {
		who = kit.If(s.library.OpponentOnline(save.Entry), "● ", "○ ") + who
	}
	progress := save.Summary.Progress()
	switch friends.EndingFor(save.Entry, s.library.Env.Key) {
	case friends.Ended:
		progress = "game over"
	case friends.RematchOffered:
		progress = "rematch?"
	}
	who = kit.Fit(who, whoWidth, kit.Start)
	progress = kit.Fit(progress, progressWidth, kit.Start)
	return fmt.Sprintf("%s  %s  %*s", who, progress, whenWidth, formatTime(save.Saved, s.library.Env.Zone))
}

// formatTime avoids words such as "today", which would turn false while the screen stands still.
func formatTime(at time.Time, zone *time.Location) string {
	at = at.In(zone)
	if at.Year() != time.Now().In(zone).Year() {
		return at.Format("2 Jan 2006")
	}
	return at.Format("2 Jan 15:04")
}

func (s *screen) noticeLines(f kit.Frame) kit.Block {
	const visitorNotice = "You are a visitor, so nothing is kept. Connect with an SSH key to keep games."
	notice := s.notice
	if notice.Text == "" && s.library.IsVisitor() {
		notice = kit.Notice{Text: visitorNotice, Color: kit.Gold}
	}
	if save, _ := s.selectedSave(); s.discarding {
		notice = s.library.DiscardQuestion(save)
	}
	problems := s.saves.Problems
	if err := s.library.Settings.Problem(); err != nil {
		problems = append([]error{err}, problems...)
	}
	return library.NoticeLines(f, notice, problems)
}
