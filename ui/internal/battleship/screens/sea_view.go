package screens

import (
	"cmp"
	"fmt"

	"arcade/battleship"
	"arcade/ui/internal/battleship/draw"
	"arcade/ui/internal/battleship/match"
	"arcade/ui/internal/kit"
	"arcade/ui/internal/text"
)

// seaLesson is shown until the first move.
const seaLesson = "Each number counts the ship cells in its row or column. Ships never touch."

// seaNoticeLines is the room for the lesson or a notice.
const seaNoticeLines = 4

func (s *sea) View(f kit.Frame) kit.Block {
	v := s.view
	shown := v.After(s.playback.shown)
	if v.Phase == match.Over && s.playback.caughtUp(v.Turns) {
		b := newBoard(shown, v.Side.Other(), v.Fleets[v.Side.Other()])
		result := func(size kit.Size) kit.Block { return s.result(f.Theme, size) }
		return composeSea(f, b, v.Puzzle, onBoard, result)
	}

	b := newSeaBoard(v, shown)
	s.cursor.paint(b)
	if s.count != onBoard {
		b.Cursor = nil
	}
	s.playback.paint(v.Turns, [2]*board{b, b})
	return composeSea(f, b, v.Puzzle, s.count, func(size kit.Size) kit.Block {
		return kit.Stack(kit.Center,
			seaHeading(f.Theme, v),
			kit.Gap(1),
			kit.Text(kit.Bold.Render(text.Capitalize(DescribeMisses(b.Misses.Len())))),
			kit.Gap(1),
			fleetTable(f.Theme, fleetColumn{title: "To sink", board: b}),
			kit.Gap(1),
			f.Wrapped(cmp.Or(s.notice, s.hint(shown)), size.Width-3, seaNoticeLines))
	})
}

// seaHeading draws a sea's date, unless it is an extra one, and its difficulty.
func seaHeading(t *kit.Theme, v *match.View) kit.Block {
	var date, difficulty kit.Block
	if v.IsDaily() {
		date = kit.Text(t.Heading().Render(v.Daily.Time().Format("Monday 2 January 2006")))
	}
	if v.Puzzle != nil {
		difficulty = kit.Text(t.Fg(kit.Muted).Render(v.Difficulty.String()))
	}
	return kit.Stack(kit.Center, date, difficulty)
}

// hint says what the keys do on a count, or the lesson, or what the latest shot did.
func (s *sea) hint(shown match.Shots) kit.Notice {
	v := s.view
	switch {
	case s.count != onBoard:
		return kit.Notice{Text: "W pencils in the rest of " + v.Puzzle.Lines[s.count].Name + " as water."}
	case v.Puzzle != nil && len(shown.Turns) <= v.Puzzle.Given.Ships.Len():
		return kit.Notice{Text: seaLesson, Color: kit.Accent}
	case len(shown.Turns) == 0:
		return kit.Notice{}
	}
	shot := shown.Turns[len(shown.Turns)-1].Shots[0]
	if shot.Outcome == battleship.Sunk {
		return kit.Notice{Text: fmt.Sprintf("%s: %s sunk!", shot.Cell, shown.ClassSunk(shot)), Color: kit.Gold}
	}
	return kit.Notice{Text: fmt.Sprintf("%s: %s.", shot.Cell, shot.Outcome)}
}

// result draws the sidebar of a finished sea: the ending's picture if there is room, the score, the week
// and the buttons.
func (s *sea) result(t *kit.Theme, size kit.Size) kit.Block {
	v := s.view
	r := &s.recap
	size.Height-- // The buttons keep clear of the footer.
	misses := v.Intel(v.Side).Misses().Len()
	verdict, color := "Sunk, with "+DescribeMisses(misses), kit.Good
	switch {
	case v.Resigned:
		verdict, color = "It got away", kit.Bad
	case misses == 0:
		verdict, color = "★ Perfect! ★", kit.Gold
	}
	var standing kit.Block
	switch {
	case r.SecondTry:
		standing = kit.Text("A second try does not count.")
	case v.IsDaily():
		streak := fmt.Sprintf("Streak %d, best %d", r.streak(v), r.Calendar.BestStreak())
		standing = kit.Stack(kit.Center, weekView(t, v.Daily, r.Calendar), kit.Text(streak))
	}
	if s.notice.Text != "" {
		standing = t.Wrapped(s.notice, size.Width-3, max(standing.Size().Height, 1))
	}
	result := kit.Stack(kit.Center,
		seaHeading(t, v),
		kit.Text((t.Fg(color) + kit.Bold + kit.Reverse).Render("   "+verdict+"   ")),
		kit.Gap(1),
		kit.Text(stripView(t, v)),
		kit.Gap(1),
		standing,
		kit.Gap(1),
		s.buttons.View(t, s.endingKeys(), size.Width-2))
	picture := draw.Seascape{Lost: v.Resigned, Fireworks: color == kit.Gold, Progress: s.playback.endingProgress()}
	return underPicture(t, picture, result, size)
}
