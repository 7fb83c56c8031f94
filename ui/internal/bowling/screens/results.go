package screens

import (
	"context"
	"fmt"
	"slices"

	tea "charm.land/bubbletea/v2"

	"arcade/bowling"
	"arcade/ui/internal/bowling/match"
	"arcade/ui/internal/kit"
)

var pageKey = kit.Bind("tab", "next page, if any", "tab")

// These are the pages at which the results can open. The index -1 wraps round to the last page,
// which has the sheet if the game has any balls.
const podiumPage, sheetPage = 0, -1

// resultsChromeHeight counts the lines around a page of results: a heading, and buttons or a notice.
const resultsChromeHeight = 2

// results holds the state of the pages that sum up a finished game.
type results struct {
	// pagesTurned counts the presses of the page key.
	pagesTurned int
	// past holds how everyone had bowled before this game. The pages do not wait for it, and have no
	// remarks until loaded is set.
	past   match.Past
	loaded bool
	loader kit.Loader
}

func (r *results) turnPage() { r.pagesTurned++ }

// loadPast returns the command that reads the earlier games. It returns nil if the game is unfinished,
// or they have already been asked for.
func (r *results) loadPast(s Screens, v match.View) tea.Cmd {
	if !v.Complete() {
		r.loader.Cancel()
		*r = results{}
		return nil
	}
	return r.loader.Refresh(s.Env.Context(), 0, func(ctx context.Context) kit.Reply {
		past, err := s.Lobby.ReadPast(ctx, v)
		return func() {
			r.past = past
			r.loaded = err == nil
		}
	})
}

// view draws the end of a game at a table: a heading, the current page, and a row of buttons.
func (r *results) view(f kit.Frame, v *match.View, heading string, firstPage int, buttons kit.Block) kit.Block {
	page, pageButton := r.currentPage(f, v, firstPage)
	room := kit.Size{Width: f.Width, Height: f.Height - resultsChromeHeight}
	var gap kit.Block
	if pageButton.Size().Height > 0 {
		// Every page fills the room, so that the heading and the buttons stay put as the pages turn.
		page = page.Place(room, kit.Center, kit.Center)
	} else {
		spareLines := room.Height - page.Size().Height
		gap = kit.Gap(min(spareLines/2, 1))
	}
	buttons = kit.Row(kit.Start, 1, buttons, pageButton)
	return kit.Stack(kit.Center, kit.Text(heading), gap, page, gap, buttons)
}

// currentPage returns the page in view, and the button that turns it. The button is empty if there
// is only one page.
func (r *results) currentPage(f kit.Frame, v *match.View, firstPage int) (page, button kit.Block) {
	pages := r.layOutPages(f.Theme, v, kit.Size{Width: f.Width, Height: f.Height - resultsChromeHeight})
	i := kit.Wrap(firstPage+r.pagesTurned, len(pages))
	if len(pages) > 1 {
		label := fmt.Sprintf("page %d of %d", i+1, len(pages))
		button = f.KeyButton(kit.WithAction(pageKey, label))
	}
	return pages[i], button
}

// layOutPages puts the summary, the series and the sheet on as few pages as hold them. A podium takes
// the room that is left at the top of the first page.
func (r *results) layOutPages(t *kit.Theme, v *match.View, room kit.Size) []kit.Block {
	hasPodium := len(v.Bowlers) > 1
	pages := []kit.Block{r.placesTable(t, v, room.Width)}
	if !hasPodium {
		pages[0] = r.ownGameView(t, v)
	}

	// linesFree returns the height of the tallest part that the last page can still take.
	linesFree := func() int {
		free := room.Height - pages[len(pages)-1].Size().Height - 1
		if len(pages) == 1 && hasPodium {
			free -= minPodiumHeight + 1
		}
		return free
	}
	add := func(part kit.Block) {
		if part.Size().Height > linesFree() {
			pages = append(pages, part)
			return
		}
		last := len(pages) - 1
		pages[last] = stackApart(pages[last], part)
	}

	if hasPodium && v.Lane {
		add(laneTable(t, v))
	}
	if len(v.Series) > 1 || len(v.Series.Teams()) > 0 {
		add(seriesTable(t, v))
	}
	sheet := drawableSheet(&v.Sheet)
	switch {
	case !hasAnyBalls(v.Bowlers): // The sheet would be ten empty frames.
	case sheet.MinHeight() > linesFree():
		pages = append(pages, sheet.View(t, room))
	case len(pages) == 1 && hasPodium: // The sheet leaves a third of the free lines for the podium.
		height := max(linesFree()*2/3, sheet.MinHeight())
		add(sheet.View(t, kit.Size{Width: room.Width, Height: height}))
	default:
		add(sheet.View(t, kit.Size{Width: room.Width, Height: linesFree()}))
	}

	if !hasPodium {
		return pages
	}

	const margins = 2
	spareLines := room.Height - pages[0].Size().Height - 1
	podiumHeight := min(max(spareLines-margins, minPodiumHeight), maxPodiumHeight)
	pages[0] = stackApart(r.podiumView(t, v, kit.Size{Width: room.Width, Height: podiumHeight}), pages[0])
	return pages
}

// stackApart centres one block above another, with a line between them unless one is empty.
func stackApart(above, below kit.Block) kit.Block {
	gap := min(above.Size().Height, below.Size().Height, 1)
	return kit.Stack(kit.Center, above, kit.Gap(gap), below)
}

func hasAnyBalls(bowlers []bowling.Bowler) bool {
	return slices.ContainsFunc(bowlers, func(b bowling.Bowler) bool { return len(b.Game.Frame(1).Balls()) > 0 })
}
