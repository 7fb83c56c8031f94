package screens

import (
	"fmt"
	"slices"
	"strconv"

	"charm.land/bubbles/v2/key"

	"arcade/assets"
	"arcade/bowling"
	"arcade/ui/internal/art"
	"arcade/ui/internal/bowling/match"
	"arcade/ui/internal/bowling/scoresheet"
	"arcade/ui/internal/kit"
)

const (
	rankedNameWidth = 20
	mostGamesShown  = 5
)

var (
	trophySprite = art.NewSprite(assets.Trophy)
	pageKey      = kit.Bind("tab", "next page, if any", "tab")
)

// results is the pages that sum up a finished game.
type results struct {
	turned int
}

func (r *results) turnPage() { r.turned++ }

// page returns the page in view, counting from the first or, with -1, from the last,
// and the button that turns it.
func (r *results) page(f kit.Frame, v *match.View, start int) (page, button kit.Block) {
	pages := resultPages(f.Theme, v, kit.Size{Width: f.Width, Height: f.Height - 2})
	at := kit.Wrap(start+r.turned, len(pages))
	return pages[at], pageButton(f.Theme, at, len(pages))
}

// finalView draws the end of a game that has just been bowled.
func (r *results) finalView(f kit.Frame, v *match.View, news *commentary, againKey key.Binding) kit.Block {
	heading := (f.Fg(kit.Gold) + kit.Bold).Render("Game Complete") + "  " + tellWinner(v.Standings) + " " + news.cheer.sparkle(f.Theme)
	if news.notice.Color == kit.Bad {
		heading = kit.Cut(f.Notice(news.notice), f.Width)
	}
	var again kit.Block
	if againKey.Enabled() {
		again = f.KeyButton(againKey)
	}
	page, turn := r.page(f, v, 0)
	gap := kit.Gap(min((f.Height-2-page.Size().Height)/2, 1))
	return kit.Stack(kit.Center, kit.Text(heading), gap, page, gap, kit.Row(kit.Start, 2, again, f.KeyButton(kit.ToMenu), turn))
}

func pageButton(t *kit.Theme, page, pages int) kit.Block {
	if pages == 1 {
		return kit.Block{}
	}
	return t.KeyButton(kit.Doing(pageKey, fmt.Sprintf("page %d of %d", page+1, pages)))
}

// resultPages puts the ranks, the series and the sheet on as few pages as hold them.
func resultPages(t *kit.Theme, v *match.View, room kit.Size) []kit.Block {
	pages := []kit.Block{kit.Row(kit.Center, 3, trophySprite.Block(t), standingsTable(t, v))}
	left := func() int { return room.Height - pages[len(pages)-1].Size().Height - 1 }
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
	sheet := scoresheet.Sheet{Bowlers: v.Bowlers}
	if sheet.LeastHeight() <= left() {
		add(sheet.View(t, kit.Size{Width: room.Width, Height: left()}))
	} else {
		pages = append(pages, sheet.View(t, room))
	}
	return pages
}

func figure(title string) kit.Column {
	return kit.Column{Title: title, Width: max(len(title), 4), Align: kit.End}
}

func standingsTable(t *kit.Theme, v *match.View) kit.Block {
	handicapped := slices.ContainsFunc(v.Bowlers, func(b bowling.Bowler) bool { return b.Handicap > 0 })
	columns := []kit.Column{{Title: "Place", Width: 7, Align: kit.End}, {Title: "Bowler", Width: rankedNameWidth}, figure("Score")}
	if handicapped {
		columns = append(columns[:2], figure("Scratch"), figure("Hcp"), figure("Total"))
	}
	var rows [][]string
	for _, b := range v.Standings {
		row := []string{strconv.Itoa(b.Place), scoresheet.Label(&b.Bowler, rankedNameWidth), points(b.Game.Score())}
		if b.Retired {
			row[0] = "retired"
		} else if handicapped {
			row = append(row, points(b.Handicap), points(b.Total()))
		}
		rows = append(rows, row)
	}
	return t.Rows(columns, rows, kit.NoRow)
}

// seriesTable gives the bowlers' games scratch, and the teams' with handicap,
// since that is what decides a match.
func seriesTable(t *kit.Theme, v *match.View) kit.Block {
	series := v.Series
	first := max(len(series)-mostGamesShown, 0)
	handicapped := bowling.Sum(slices.Concat(series...)).Handicap > 0
	columns := []kit.Column{{Title: "Series", Width: 17}}
	for game := first; game < len(series); game++ {
		columns = append(columns, figure(fmt.Sprintf("G%d", game+1)))
	}
	if handicapped {
		columns = append(columns, figure("Scratch"), figure("Hcp"))
	}
	columns = append(columns, figure("Total"))

	var rows [][]string
	addRow := func(name string, results []bowling.Result, perGame func(bowling.Result) bowling.Score) {
		row, sum := []string{name}, bowling.Sum(results)
		for _, result := range results[first:] {
			row = append(row, map[bool]string{true: points(perGame(result)), false: "-"}[result.Bowled])
		}
		if handicapped {
			row = append(row, points(sum.Scratch), points(sum.Handicap))
		}
		rows = append(rows, append(row, kit.Bold.Render(points(sum.Total()))))
	}
	for _, seat := range series.Ranking() {
		b := &v.Bowlers[seat]
		name := scoresheet.Label(b, 13)
		if b.Team != bowling.NoTeam {
			name += " (" + string(b.Team) + ")"
		}
		addRow(name, series.Of(b.Seat), func(r bowling.Result) bowling.Score { return r.Scratch })
	}
	for _, team := range series.Teams() {
		name := "Team " + string(team)
		if handicapped {
			name += ", with hcp"
		}
		addRow((t.Fg(kit.Gold) + kit.Bold).Render(name), series.OfTeam(team), bowling.Result.Total)
	}
	return t.Rows(columns, rows, kit.NoRow)
}
