package screens

import (
	"context"
	"fmt"
	"slices"
	"strconv"

	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"

	"arcade/bowling"
	"arcade/ui/internal/bowling/draw"
	"arcade/ui/internal/bowling/match"
	"arcade/ui/internal/kit"
	"arcade/ui/internal/text"
)

const (
	rankedNameWidth = 20
	mostGamesShown  = 5
	remarkWidth     = 18
)

var pageKey = kit.Bind("tab", "next page, if any", "tab")

// careersBefore carries how everyone had bowled before a game.
type careersBefore struct {
	to      *results
	careers []*bowling.Career
}

// results is the pages that sum up a finished game.
type results struct {
	turned int
	// before is nil until it has been read, which nothing waits for.
	before  *careersBefore
	reading bool
}

func (r *results) turnPage() { r.turned++ }

// read looks the bowlers up, once.
func (r *results) read(ctx context.Context, lobby *match.Lobby, game match.View) tea.Cmd {
	if r.reading || r.before != nil || !game.Complete() {
		return nil
	}
	r.reading = true
	return func() tea.Msg {
		careers, err := lobby.AveragesBefore(ctx, game)
		if err != nil {
			return nil // The program has ended.
		}
		return careersBefore{r, careers}
	}
}

func (r *results) receive(msg careersBefore) {
	if msg.to == r {
		r.before = &msg
	}
}

// The pages that the results open to. The sheet is on the last.
const podiumPage, sheetPage = 0, -1

// page returns the page in view, and the button that turns it.
func (r *results) page(f kit.Frame, v *match.View, start int) (page, button kit.Block) {
	pages := r.pages(f.Theme, v, kit.Size{Width: f.Width, Height: f.Height - 2})
	at := kit.Wrap(start+r.turned, len(pages))
	return pages[at], pageButton(f.Theme, at, len(pages))
}

// finalView draws the end of a game that has just been bowled.
func (r *results) finalView(f kit.Frame, v *match.View, heading string, start int, againKey, leaveKey key.Binding) kit.Block {
	var again kit.Block
	if againKey.Enabled() {
		again = f.KeyButton(againKey)
	}
	page, turn := r.page(f, v, start)
	gap := kit.Gap(min((f.Height-2-page.Size().Height)/2, 1))
	if turn.Size().Height > 0 { // The heading and the buttons stay put as the pages turn.
		page, gap = page.Place(kit.Size{Width: f.Width, Height: f.Height - 2}, kit.Center, kit.Center), kit.Block{}
	}
	return kit.Stack(kit.Center, kit.Text(heading), gap, page, gap, kit.Row(kit.Start, 2, again, f.KeyButton(leaveKey), turn))
}

func pageButton(t *kit.Theme, page, pages int) kit.Block {
	if pages == 1 {
		return kit.Block{}
	}
	return t.KeyButton(kit.WithAction(pageKey, fmt.Sprintf("page %d of %d", page+1, pages)))
}

// pages puts the ranks, the series and the sheet on as few as hold them. The podium has
// what is left of the first.
func (r *results) pages(t *kit.Theme, v *match.View, room kit.Size) []kit.Block {
	ranks := r.standingsTable(t, v)
	// The remarks are often empty, so the rest is centred without them if it can be.
	pages := []kit.Block{ranks.Widen(min(ranks.Size().Width+remarkWidth, room.Width), kit.End)}
	left := func() int {
		if len(pages) == 1 {
			return room.Height - pages[0].Size().Height - leastPodium - 2
		}
		return room.Height - pages[len(pages)-1].Size().Height - 1
	}
	add := func(part kit.Block) {
		if last := &pages[len(pages)-1]; part.Size().Height <= left() {
			*last = kit.Stack(kit.Center, *last, kit.Gap(1), part)
		} else {
			pages = append(pages, part)
		}
	}
	if series := v.Series; len(series) > 1 || len(series.Teams()) > 0 {
		add(seriesTable(t, v))
	}
	sheet := sheetOf(&v.Sheet)
	switch {
	case sheet.MinHeight() > left():
		pages = append(pages, sheet.View(t, room))
	case len(pages) == 1:
		add(sheet.View(t, kit.Size{Width: room.Width, Height: max(left()*2/3, sheet.MinHeight())}))
	default:
		add(sheet.View(t, kit.Size{Width: room.Width, Height: left()}))
	}
	spare := room.Height - pages[0].Size().Height - 1
	pages[0] = kit.Stack(kit.Center, podium(t, v, kit.Size{Width: room.Width, Height: min(max(spare-2, leastPodium), mostPodium)}), kit.Gap(1), pages[0])
	return pages
}

// teamedNames has each in its colour, with any team after it.
func teamedNames(t *kit.Theme, v *match.View, width int) []string {
	if len(v.Series.Teams()) > 0 {
		width -= len(" (A)")
	}
	names := draw.Labels(v.Bowlers, width)
	for seat, b := range v.Bowlers {
		names[seat] = t.Fg(draw.BowlerColor(b.Seat)).Render(names[seat])
		if b.Team != bowling.NoTeam {
			names[seat] += " (" + string(b.Team) + ")"
		}
	}
	return names
}

func (r *results) standingsTable(t *kit.Theme, v *match.View) kit.Block {
	handicapped := slices.ContainsFunc(v.Bowlers, func(b bowling.Bowler) bool { return b.Handicap > 0 })
	columns := []kit.Column{{Title: "Place", Width: 7, Align: kit.End}, {Title: "Bowler", Width: rankedNameWidth}, kit.NumberColumn("Score")}
	if handicapped {
		columns = append(columns[:2], kit.NumberColumn("Scratch"), kit.NumberColumn("Handicap"), kit.NumberColumn("Total"))
	}
	names := teamedNames(t, v, rankedNameWidth)
	var rows [][]string
	for _, b := range v.Standings {
		row := []string{strconv.Itoa(b.Place), names[b.Seat], formatScore(b.Game.Score())}
		if handicapped {
			row = append(row, formatScore(b.Handicap), formatScore(b.Total()))
		}
		row = append(row, r.remark(t, v, &b.Bowler))
		if b.Retired {
			row = []string{"retired", row[1], row[2]}
		} else if b.Blind > 0 {
			row[0] = "blind"
		}
		rows = append(rows, row)
	}
	return t.Rows(append(columns, kit.Column{Width: remarkWidth}), rows, kit.NoRow)
}

// remark sets a game beside the bowler's earlier ones, if it is a good one.
func (r *results) remark(t *kit.Theme, v *match.View, b *bowling.Bowler) string {
	if r.before == nil || b.Computer != bowling.Person || b.Blind > 0 {
		return ""
	}
	switch career, score := match.CareerOf(r.before.careers, b.Player, v.Rules, v.Lane), b.Game.Score(); {
	case career == nil:
		return ""
	case score > career.HighGame():
		return (t.Fg(kit.Gold) + kit.Bold).Render("★ Personal best")
	case score > career.Average():
		return t.Fg(kit.Good).Renderf("%d over average", score-career.Average())
	default:
		return ""
	}
}

// seriesTable gives the bowlers' games scratch, and the teams' with handicap,
// since that is what decides a match.
func seriesTable(t *kit.Theme, v *match.View) kit.Block {
	series := v.Series
	first := max(len(series)-mostGamesShown, 0)
	handicapped := bowling.Sum(slices.Concat(series...)).Handicap > 0
	columns := []kit.Column{{Title: "Series", Width: 17}}
	for game := first; game < len(series); game++ {
		columns = append(columns, kit.NumberColumn(strconv.Itoa(game+1)))
	}
	if handicapped {
		columns = append(columns, kit.NumberColumn("Scratch"), kit.NumberColumn("Handicap"))
	}
	columns = append(columns, kit.NumberColumn("Total"))

	var rows [][]string
	addRow := func(name string, results []bowling.Result, perGame func(bowling.Result) bowling.Score) {
		row, sum := []string{name}, bowling.Sum(results)
		for _, result := range results[first:] {
			row = append(row, kit.If(result.Bowled, formatScore(perGame(result)), "-"))
		}
		if handicapped {
			row = append(row, formatScore(sum.Scratch), formatScore(sum.Handicap))
		}
		rows = append(rows, append(row, kit.Bold.Render(formatScore(sum.Total()))))
	}
	names := teamedNames(t, v, columns[0].Width)
	for _, seat := range series.Ranking() {
		addRow(names[seat], series.Of(seat), func(r bowling.Result) bowling.Score { return r.Scratch })
	}
	for _, team := range series.Teams() {
		name := letteredTeam(&v.Sheet, team) + kit.If(handicapped, ", in all", "")
		columns[0].Width = max(columns[0].Width, text.Width(name))
		addRow(kit.Bold.Render(name), series.OfTeam(team), bowling.Result.Total)
	}
	return t.Rows(columns, rows, kit.NoRow)
}
