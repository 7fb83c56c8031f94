package screens

import (
	"cmp"
	"slices"
	"strings"

	"arcade/bowling"
	"arcade/ui/internal/art"
	"arcade/ui/internal/bowling/draw"
	"arcade/ui/internal/bowling/match"
	"arcade/ui/internal/bowling/standings"
	"arcade/ui/internal/kit"
	"arcade/ui/internal/rivals"
	"arcade/ui/internal/text"
)

const (
	// minBannerHeight is the least height in which a banner, or a name, can be in large letters.
	minBannerHeight = 6
	// A full status has turnLines of text under the banner, and newsLines at the bottom.
	turnLines, newsLines = 3, 2
	minFullStatusHeight  = minBannerHeight + turnLines + newsLines
)

func (s *scoringScreen) View(f kit.Frame) kit.Block {
	v := s.view()
	banner := &s.news.banner
	if s.mode() == showingResults && !banner.perfect {
		firstPage := podiumPage
		if s.back != nil {
			firstPage = sheetPage
		}
		return s.results.view(f, v, s.heading(f.Theme), firstPage, s.buttons.View(f.Theme, s.resultsKeys(), f.Width))
	}

	sheet := drawableSheet(&v.Sheet)
	if banner.perfect {
		top := sheet.View(f.Theme, kit.Size{Width: f.Width, Height: max(f.Height/3, sheet.MinHeight())})
		below := kit.Size{Width: top.Size().Width, Height: f.Height - top.Size().Height - 1}
		next := kit.If(v.Complete(), "", s.heading(f.Theme))
		return kit.Stack(kit.Center, top, banner.celebration(f.Theme, below), kit.Text(next))
	}
	sheet.Cursor = new(s.cursor())
	if s.correction != nil && s.correction.hasRetyped() {
		sheet.Retyped = &s.correction.retyped
	}
	sheetHeight := max(f.Height-statusHeight(f.Size, len(v.Bowlers)), sheet.MinHeight())
	top := sheet.View(f.Theme, kit.Size{Width: f.Width, Height: sheetHeight})
	statusRoom := kit.Size{Width: top.Size().Width, Height: f.Height - top.Size().Height}
	return kit.Stack(kit.Start, top, s.statusView(f.Theme, statusRoom))
}

// statusHeight returns the lines to keep under the sheet. A few bowlers leave a third of the window
// for the pins, and many bowlers leave little more than the four rows of pins.
func statusHeight(window kit.Size, bowlers int) int {
	const (
		roomyHeight = 12
		// In a window this wide, the status gives way so that the sheet can have large totals.
		wideWindow = 100
		minHeight  = 2
	)
	leftByLargeSheet := window.Height - 5*bowlers - 3
	height := min(max(window.Height/3, roomyHeight), leftByLargeSheet)
	height = max(height, len(draw.RackRows)+1)

	leftByLargeTotals := window.Height - 3*bowlers - 2
	if window.Width >= wideWindow && leftByLargeTotals >= minHeight {
		height = min(height, leftByLargeTotals)
	}
	return height
}

// drawableSheet returns a game's sheet in the form that is drawn, without a cursor. Nobody has a
// leader's star while everyone is level, or before they have scored.
func drawableSheet(game *match.Sheet) draw.Sheet {
	sheet := draw.Sheet{Bowlers: game.InOrder()}
	if !game.Complete() {
		sheet.Up = &game.Turn
	}
	if leaders := game.Card().Leaders(); len(leaders) < len(game.Bowlers) {
		hasNoScore := func(seat bowling.Seat) bool { return game.Bowlers[seat].Game.Score() == 0 }
		sheet.Leaders = slices.DeleteFunc(leaders, hasNoScore)
	}
	return sheet
}

// heading says in a line how the game stands. Above the results it gives way to an error, and to any
// news of a game that is being edited.
func (s *scoringScreen) heading(t *kit.Theme) string {
	v := s.view()
	notice := s.news.notice
	switch {
	case s.mode() != showingResults:
		return "Next: " + describeNextBall(t, &v.Sheet, v.Up(), v.Up().Game.Current())
	case notice.Color == kit.Bad, s.back != nil && notice.Text != "":
		return text.Cut(t.Notice(notice), newsWidth)
	}
	if offer := s.describeOffer(); offer != "" {
		return text.Cut(describeOutcome(&v.Sheet)+"  "+t.Heading().Render(offer), newsWidth)
	}
	if result, found := s.result(); found && s.results.loaded {
		if news := t.Heading().Render(s.results.past.Progress.News(rivals.OnLane, result)); news != "" {
			return text.FirstFitting(newsWidth, describeOutcome(&v.Sheet)+"  "+news, news)
		}
	}
	if v.Card().EndedEarly() {
		const noAverage = "An unfinished game is in no average."
		outcome := t.Heading().Render("Ended early") + "  " + describeOutcome(&v.Sheet)
		return text.FirstFitting(newsWidth, outcome+" "+t.Fg(kit.Muted).Render(noAverage), outcome)
	}
	isPerfect := func(b bowling.Bowler) bool { return b.Game.Score() == bowling.PerfectScore }
	if slices.ContainsFunc(v.Bowlers, isPerfect) && !v.EndsMatch() {
		return t.Heading().Render("★ A perfect game ★") + "  " + describeOutcome(&v.Sheet)
	}
	if v.EndsMatch() {
		return t.Heading().Render("Match Complete") + "  " + standings.DescribePoints(*v.Outcome)
	}
	return t.Heading().Render("Game Complete") + "  " + describeOutcome(&v.Sheet)
}

// describeOffer says who has asked for another game with friends, or returns "" if nobody has.
func (s *scoringScreen) describeOffer() string {
	if s.client.Party == nil {
		return ""
	}
	switch offer := s.client.Party.Rematch(); {
	case offer.Asked:
		return "You have asked for another game."
	case len(offer.AskedBy) == 1:
		return text.Name(offer.AskedBy[0], longNameWidth) + " wants another game."
	case len(offer.AskedBy) > 1:
		return text.Count(len(offer.AskedBy), "bowler") + " want another game."
	}
	return ""
}

// statusView fills the room under the sheet with as much as it can hold of the pins, the banner,
// whose ball is next, what to type, and the news.
func (s *scoringScreen) statusView(t *kit.Theme, room kit.Size) kit.Block {
	sheet := &s.view().Sheet
	bowler, frame := s.target()
	rack := frame.Rack()
	nextBall := describeNextBall(t, sheet, bowler, frame)
	if s.mode() == correcting {
		nextBall = (t.Fg(kit.Accent) + kit.Bold).Render("Correcting ") + nextBall
	}
	standing := s.input.describeRack(rack)
	keys := t.Fg(kit.Muted).Render(s.describeKeys(bowler, rack))
	notice := t.Notice(s.news.notice)
	bonus := t.Fg(kit.Muted).Render(describePendingBonus(sheet))
	deck := newPinDeck(rack, s.input)
	if s.input.mode == byCount && !sheet.Complete() {
		// The deck keeps the pins of the bowler who is up, so that it stays still as the cursor moves.
		deck = newPinDeck(sheet.Up().Game.Current().Rack(), s.input)
	}
	room.Width -= 2 // There is a cell of padding on each side.

	const gap = 2
	var status kit.Block
	switch {
	case room.Height >= minFullStatusHeight:
		height := room.Height - newsLines
		left := deck.view(t, kit.Size{Width: max(room.Width*3/7, smallRackWidth), Height: height})
		rightWidth := room.Width - left.Size().Width - gap
		right := kit.Stack(kit.Center,
			s.bannerOrName(t, kit.Size{Width: rightWidth, Height: height - turnLines}),
			kit.Line(nextBall, rightWidth, kit.Center),
			kit.Line(standing, rightWidth, kit.Center),
			kit.Line(keys, rightWidth, kit.Center))
		if s.news.bannerSaysIt() {
			notice = strings.TrimSpace(s.news.suffix)
		}
		status = kit.Stack(kit.Start, kit.Row(kit.Center, gap, left, right), kit.Text(notice, bonus))
	case room.Height >= len(draw.RackRows):
		left := deck.view(t, kit.Size{Width: min(room.Width-newsWidth*3/4, smallRackWidth), Height: room.Height})
		right := kit.Text(s.news.headline(t), bonus, nextBall+" · "+standing, keys)
		status = kit.Row(kit.Center, gap, left, right)
		// A spare line, if there is one, goes between the sheet and the status.
		height := min(room.Height, status.Size().Height+1)
		status = status.Place(kit.Size{Width: room.Width, Height: height}, kit.Start, kit.End)
	case deck.Numbered:
		status = kit.Stack(kit.Start,
			kit.Row(kit.Start, gap, deck.line(t), kit.Text(nextBall)),
			kit.Text(cmp.Or(notice, standing)))
	default:
		status = kit.Text(s.news.headlineWithBonus(t, sheet, room.Width), nextBall+" · "+standing)
	}
	return status.Widen(room.Width, kit.Start).Pad(1, 0)
}

// bannerOrName draws the banner if the latest ball earned one, and otherwise the name of who is up.
func (s *scoringScreen) bannerOrName(t *kit.Theme, room kit.Size) kit.Block {
	v := s.view()
	switch {
	case s.news.banner.word != "":
		return s.news.banner.panel(t, room)
	case v.Complete():
		return kit.Gap(room.Height)
	}
	name := draw.BowlerLabels(v.Bowlers, room.Width)[v.Turn]
	face := art.LargestFace(t, strings.ToUpper(name), kit.Size{Width: room.Width, Height: room.Height - 2})
	if face != (art.Face{}) {
		name = strings.ToUpper(name)
	}
	return kit.Stack(kit.Center,
		kit.Text(t.Fg(kit.Muted).Render("Up now")),
		face.Block(bowlerInk(t, v.Turn), name),
	).Place(room, kit.Center, kit.Center)
}

// describeKeys says what to type for a bowler's ball at a rack.
func (s *scoringScreen) describeKeys(bowler *bowling.Bowler, rack bowling.Rack) string {
	if !s.view().Holds(bowler.Seat) {
		return "Someone else enters this ball."
	}
	if c := s.correction; c != nil && c.hasRetyped() && s.input.mode == byCount {
		if old, found := c.oldBall(); found {
			return "Type this ball, or Enter to keep " + old.Mark() + "."
		}
	}
	return s.input.describeKeys(rack)
}
