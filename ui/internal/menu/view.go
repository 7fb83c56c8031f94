package menu

import (
	"fmt"
	"time"

	"arcade/ui/internal/friends"
	"arcade/ui/internal/game"
	"arcade/ui/internal/kit"
	"arcade/ui/internal/library"
)

// The widths of the columns of a line under Continue.
const (
	whoWidth      = 24
	progressWidth = 13
	whenWidth     = 12
)

const (
	maxSavesShown = 9
	// footHeight counts the lines under the picture, which hold its caption or a notice.
	footHeight = 2
)

// View gives the games under Continue the lines that the items can spare without closing up. The logo
// stands over the picture, unless the games have taken its room.
func (s *screen) View(f kit.Frame) kit.Block {
	l := layoutFor(f)
	itemsHeight := 2*len(s.items) - 1
	height := l.Height - footHeight
	saves := s.continueList(f.Theme, l, height-itemsHeight)
	height -= saves.Size().Height
	topMargin := kit.If(len(s.saves.Games) == 0, 1, 0)
	logo := kit.Stack(kit.Center, kit.Gap(topMargin), l.logo(f.Theme), kit.Gap(1))
	if height-logo.Size().Height < itemsHeight {
		logo = kit.Block{}
	}
	height -= logo.Size().Height

	item := s.itemUnderCursor()
	pictureFrame := kit.Frame{Size: l.pictureSize(height), Theme: f.Theme}
	picture := kit.Block{}.Place(pictureFrame.Size, kit.Start, kit.Start)
	// Until the saves are listed the picture's height is not known, and the first paint need not wait for it.
	if s.listed > 0 && item.Picture != nil {
		picture = s.picture.get(pictureFrame, item)
	}
	list := l.itemList(f.Theme, s.items, s.statuses, len(s.saves.Games), s.cursor, height)
	middle := l.beside(list, picture.OnClick(kit.KeyOf(kit.Choose)))
	return kit.Stack(kit.Center, logo, saves, middle, s.foot(f, l, item))
}

// itemUnderCursor returns the item that the cursor is on, or one that stands for an unfinished game.
func (s *screen) itemUnderCursor() game.MenuItem {
	if _, onSave := s.selectedSave(); onSave {
		const about = "Continue this game where it was left"
		return game.MenuItem{Name: s.preview.of, About: about, Picture: s.preview.picture}
	}
	return s.items[s.cursor-len(s.saves.Games)]
}

func (s *screen) continueList(t *kit.Theme, l layout, height int) kit.Block {
	const headingAndGap = 2
	saves := s.saves.Games
	if len(saves) == 0 {
		return kit.Block{}
	}
	if s.cursor < len(saves) {
		s.savesWindow.Cursor = s.cursor
	}
	first, end := s.savesWindow.Window(len(saves), min(height-headingAndGap, maxSavesShown))
	heading := "   " + t.Heading().Render("Continue")
	if end-first < len(saves) {
		heading += t.Fg(kit.Muted).Renderf("  %d-%d of %d", first+1, end, len(saves))
	}
	lines := []kit.Block{kit.Line(heading, l.Width, kit.Start)}
	for i := first; i < end; i++ {
		name := saves[i].Summary.Game()
		ink := kit.If(i == s.cursor, "", t.Fg(kit.Muted))
		line := l.beside(l.label(t, name, i == s.cursor), kit.Text(ink.Render(s.describe(saves[i]))))
		lines = append(lines, line.OnClick(kit.RowClick(i)))
	}
	// The rule sets the games apart from the items, which have the same names.
	lines = append(lines, kit.Text("   "+t.Fg(kit.Border).Render(kit.Rule(l.listWidth-labelMargin-3))))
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

// foot draws the lines under the picture: a notice or a problem if there is one, and otherwise the item's caption.
func (s *screen) foot(f kit.Frame, l layout, item game.MenuItem) kit.Block {
	const visitorNotice = "You are a visitor, so nothing is kept. Connect with an SSH key to keep games."
	problems := s.saves.Problems
	if err := s.library.Settings.Problem(); err != nil {
		problems = append([]error{err}, problems...)
	}
	if s.notice.Text != "" || len(problems) > 0 {
		return library.NoticeLines(f, s.notice, problems)
	}
	lastLine := kit.Gap(1)
	if s.library.IsVisitor() {
		lastLine = kit.Text(f.Fg(kit.Gold).Render(visitorNotice))
	}
	return kit.Stack(kit.Center, l.caption(item.About), lastLine)
}
