package screens

import (
	"cmp"
	"strconv"

	"arcade/bowling"
	"arcade/ui/internal/art"
	"arcade/ui/internal/bowling/lanepic"
	"arcade/ui/internal/kit"
)

const (
	hintWidth    = 78
	seatWidth    = 2
	playersWidth = 45
	optionsWidth = 27
	// setupHeight holds the count, the column headings, ten players and the button.
	setupHeight = bowling.MaxPlayers + 4
)

func (s *setup) View(f kit.Frame) kit.Block {
	panel := func(title string, width int, parts []kit.Block) kit.Block {
		return f.Panel(kit.Border, title, kit.Stack(kit.Start, parts...).Place(kit.Size{Width: width, Height: setupHeight}, kit.Start, kit.Start).Pad(1, 0))
	}
	var options []kit.Block
	for _, option := range s.shown() {
		options = append(options, kit.Gap(1), s.form.Labelled(f.Theme, option.label, 10, option.control))
	}
	banner := art.Lettering{Text: "BOWLING", Scale: 1, Colors: kit.Sunset}.Block(f.Theme)
	if f.Roomy() {
		banner = kit.Row(kit.Center, 4, deck{lanepic.Rack{Standing: bowling.FullRack}}.view(f.Theme, kit.Size{Width: 35, Height: 10}).Inert(), banner).Pad(0, 1)
	}
	return kit.Stack(kit.Center,
		banner,
		kit.Row(kit.Start, 0, panel("Who is bowling?", playersWidth, s.playerLines(f.Theme)), panel("Options", optionsWidth, options)),
		hintLine(f.Theme, s.notice, s.form.Focus))
}

func hintLine(t *kit.Theme, notice kit.Notice, focus kit.Control) kit.Block {
	hint := kit.Notice{Text: focus.Hint(), Color: kit.Muted}
	if field, ok := focus.(*kit.Field); ok && field.Refused() {
		hint.Color = kit.Bad
	}
	return t.Wrapped(cmp.Or(notice, hint), hintWidth, 2)
}

func (s *setup) playerLines(t *kit.Theme) []kit.Block {
	headings := kit.Spaces(seatWidth+1) + kit.Fit("Name", nameFieldWidth+3, kit.Start)
	if s.handicap.Value() != noHandicap {
		headings += kit.Fit("Hcp", numberFieldWidth+3, kit.Start)
	}
	if s.teams.Value() {
		headings += "Team  "
	}
	if s.onLane() {
		headings += "Bowler"
	}
	lines := []kit.Block{kit.Gap(min(bowling.MaxPlayers-s.count.Value, 1)), s.form.Labelled(t, "Players", 9, s.count), kit.Text(t.Fg(kit.Muted).Render(headings))}
	for i, p := range s.seated() {
		cells := []kit.Block{s.form.Labelled(t, strconv.Itoa(i+1), seatWidth, p.name)}
		for _, control := range s.playerRow(p)[1:] {
			cells = append(cells, s.form.View(t, control))
		}
		lines = append(lines, kit.Row(kit.Start, 1, cells...))
	}
	return append(lines, kit.Gap(1), kit.Row(kit.Start, 2, s.form.Labelled(t, "", seatWidth, s.start), s.form.View(t, s.friend)))
}
