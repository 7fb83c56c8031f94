package game

import (
	"context"
	"fmt"

	"charm.land/bubbles/v2/key"

	"arcade/ui/internal/kit"
)

// maxTableWidth is as far as the eye can follow a row.
const maxTableWidth = 170

// Report is a table in Records.
type Report struct {
	kit.Table
	// SearchText returns the words that a search finds a row by.
	SearchText func(row int) string
	// Empty stands in the table's place if it has no rows.
	Empty string
	// Open, if set, shows more about a row. It runs in a command.
	Open    func(ctx context.Context, row int, back kit.Screen) (kit.Screen, error)
	Actions []Action
}

// Action is a key of a report that leads to a form.
type Action struct {
	Key      key.Binding
	NeedsRow bool
	// Open is given [kit.NoRow] if the report has no rows.
	Open func(row int, back kit.Screen) kit.Screen
}

// View draws some of the report's rows in a panel, over its note. The list's cursor is over those rows.
func (r *Report) View(f kit.Frame, list *kit.List, rows []int, height int) kit.Block {
	const otherLines = 4 // The two borders, the header and the note.
	width := min(f.Width-4, maxTableWidth)
	table := kit.Text(f.Fg(kit.Muted).Render(r.Empty))
	var note string
	switch {
	case len(rows) > 0:
		columns := kit.GrowColumns(r.Columns, width)
		cells := func(i int) []string { return r.Row(rows[i], columns) }
		table = list.View(f.Theme, columns, len(rows), cells, height-otherLines)
		position := fmt.Sprintf("%d of %d", list.Cursor+1, len(rows))
		note = kit.Fit(r.Note, width-len(position), kit.Start) + position
	case r.Rows > 0:
		table = kit.Text(f.Fg(kit.Muted).Render("Nothing here matches."))
	}
	table = table.Place(kit.Size{Width: width, Height: height - otherLines + 1}, kit.Center, kit.Center)
	return kit.Stack(kit.Center, f.Panel(kit.Border, "", table), kit.Text(f.Fg(kit.Muted).Render(note)))
}
