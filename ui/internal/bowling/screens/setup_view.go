package screens

import (
	"strconv"
	"strings"

	"arcade/bowling"
	"arcade/ui/internal/art"
	"arcade/ui/internal/bowling/draw"
	"arcade/ui/internal/kit"
	"arcade/ui/internal/text"
)

const (
	seatWidth    = 2
	playersWidth = 45
	optionsWidth = 27
	// setupHeight holds the count, the column headings, ten players and the button.
	setupHeight = bowling.MaxPlayers + 4
)

func (s *setupScreen) View(f kit.Frame) kit.Block {
	panel := func(title string, width int, parts []kit.Block) kit.Block {
		return f.Panel(kit.Border, title, kit.Stack(kit.Start, parts...).Place(kit.Size{Width: width, Height: setupHeight}, kit.Start, kit.Start).Pad(1, 0))
	}
	var options []kit.Block
	shown := s.shownOptions()
	for _, option := range shown {
		options = append(options, kit.Gap(min(setupHeight/len(shown)/2, 1)), s.form.Labelled(f.Theme, option.label, 10, option.control))
	}
	banner := art.Lettering{Text: "BOWLING", Scale: 1, Colors: kit.Sunset}.Block(f.Theme)
	if f.IsLarge() {
		banner = kit.Row(kit.Center, 4, pinDeck{draw.Rack{Standing: bowling.FullRack}}.view(f.Theme, kit.Size{Width: 35, Height: 10}).WithoutClicks(), banner).Pad(0, 1)
	}
	return kit.Stack(kit.Center,
		banner,
		kit.Row(kit.Start, 0, panel("Who is bowling?", playersWidth, s.playerLines(f.Theme)), panel("Options", optionsWidth, options)),
		hintLine(f.Theme, s.notice, s.form.Focus))
}

func (s *setupScreen) playerLines(t *kit.Theme) []kit.Block {
	headings := []string{text.Spaces(seatWidth)}
	for _, c := range s.playerRow(s.players[0]) {
		headings = append(headings, kit.Fit(c.heading, s.form.View(t, c.control).Size().Width, kit.Start))
	}
	lines := []kit.Block{kit.Gap(min(bowling.MaxPlayers-s.count.Value, 1)), s.form.Labelled(t, "Players", 9, s.count), kit.Text(t.Fg(kit.Muted).Render(strings.Join(headings, " ")))}
	for i, p := range s.seated() {
		cells := []kit.Block{s.form.Labelled(t, strconv.Itoa(i+1), seatWidth, p.name)}
		for _, c := range s.playerRow(p)[1:] {
			cells = append(cells, s.form.View(t, c.control))
		}
		lines = append(lines, kit.Row(kit.Start, 1, cells...))
	}
	return append(lines, kit.Gap(1), kit.Row(kit.Start, 2, s.form.Labelled(t, "", seatWidth, s.start), s.form.View(t, s.friend)))
}
