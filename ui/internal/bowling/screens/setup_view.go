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
	seatNumberWidth   = 2
	playersPanelWidth = 44
	optionsPanelWidth = 27
	// setupPanelHeight holds the count, the column headings, ten players, an empty line and the buttons.
	setupPanelHeight = bowling.MaxPlayers + 4
)

func (s *setupScreen) View(f kit.Frame) kit.Block {
	panels := kit.Row(kit.Start, 1,
		setupPanel(f.Theme, "Options", optionsPanelWidth, s.optionLines(f.Theme)),
		setupPanel(f.Theme, "Who is bowling?", playersPanelWidth, s.playerLines(f.Theme)))
	return kit.Stack(kit.Center, logoView(f, TitleFor(s.onLane())), panels, s.form.HintView(f.Theme))
}

// logoView draws the game's name in large letters, beside a rack of pins if the window is large.
func logoView(f kit.Frame, name string) kit.Block {
	word := art.Lettering{Text: strings.ToUpper(name), Scale: 1, Material: kit.Sunset}.Block(f.Theme)
	if !f.IsLarge() {
		return word
	}
	deck := pinDeck{Rack: draw.Rack{Standing: bowling.FullRack}}
	pins := deck.view(f.Theme, kit.Size{Width: smallRackWidth, Height: 10}).WithoutClicks()
	return kit.Row(kit.Center, 4, pins, word).Pad(0, 1)
}

func setupPanel(t *kit.Theme, title string, width int, lines []kit.Block) kit.Block {
	size := kit.Size{Width: width, Height: setupPanelHeight}
	body := kit.Stack(kit.Start, lines...).Place(size, kit.Start, kit.Start)
	return t.Panel(kit.Border, title, body.Pad(1, 0))
}

// optionLines draws the options, each under an empty line if the panel has room for that.
func (s *setupScreen) optionLines(t *kit.Theme) []kit.Block {
	const labelWidth = 10
	controls := s.optionControls()
	spacing := 0
	if 2*len(controls) <= setupPanelHeight {
		spacing = 1
	}
	var lines []kit.Block
	for _, c := range controls {
		line := s.form.Labelled(t, c.Label, labelWidth, c.Controls[0])
		if c.Controls[0] == s.openLeague {
			line = kit.Stack(kit.Start, kit.Gap(1-spacing), s.form.View(t, c.Controls[0]))
		}
		lines = append(lines, kit.Gap(spacing), line)
	}
	return lines
}

// playerLines draws the count of players, a line for each player under the columns' headings, and the buttons.
func (s *setupScreen) playerLines(t *kit.Theme) []kit.Block {
	const countLabelWidth = 9
	headings := []string{text.Spaces(seatNumberWidth)}
	for _, c := range s.playerControls(s.players[0]) {
		width := s.form.View(t, c.Controls[0]).Size().Width
		headings = append(headings, kit.Fit(c.Label, width, kit.Start))
	}
	topMargin := 0
	if s.count.Value < bowling.MaxPlayers {
		topMargin = 1
	}
	lines := []kit.Block{
		kit.Gap(topMargin),
		s.form.Labelled(t, "Players", countLabelWidth, s.count),
		kit.Text(t.Fg(kit.Muted).Render(strings.Join(headings, " "))),
	}
	for i, p := range s.shownPlayers() {
		cells := []kit.Block{s.form.Labelled(t, strconv.Itoa(i+1), seatNumberWidth, p.name)}
		for _, c := range s.playerControls(p)[1:] {
			cells = append(cells, s.form.View(t, c.Controls[0]))
		}
		lines = append(lines, kit.Row(kit.Start, 1, cells...))
	}
	// The buttons are on the panel's last line, below every option.
	aboveButtons := kit.Size{Width: playersPanelWidth, Height: setupPanelHeight - 1}
	buttons := kit.Row(kit.Start, 2, s.form.Labelled(t, "", seatNumberWidth, s.start), s.form.View(t, s.invite))
	return []kit.Block{kit.Stack(kit.Start, lines...).Place(aboveButtons, kit.Start, kit.Start), buttons}
}
