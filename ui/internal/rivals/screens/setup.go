package screens

import (
	"context"
	"slices"

	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"

	"arcade/ui/internal/game"
	"arcade/ui/internal/kit"
	"arcade/ui/internal/rivals"
)

// These are the widths of the set-up's list, and of the labels in it.
const listWidth, buttonWidth, optionLabelWidth = 33, 15, 13

// Way is a way to play other than against a rival.
type Way struct {
	kit.Button
	Open func() (kit.Screen, error)
}

// Setup is the screen on which a game opens: the rivals, the other ways to play, and the options.
type Setup struct {
	kit.Form
	Env  *game.Env
	Game rivals.Game
	// About returns the screen's title and help, and may add a key that leaves.
	About func() kit.Info
	// Progress reads the disk.
	Progress func(context.Context) rivals.Progress
	Play     func(rivals.Rival) (kit.Screen, error)
	Ways     []*Way
	// Picture stands in the place of the rival while the cursor is on one of the Ways.
	Picture func(kit.Frame) kit.Block
	// Options returns the rows to show, having first fitted them to the answers so far.
	Options func() []kit.FormRow

	buttons  [rivals.Count]kit.Button
	progress rivals.Progress
	// shown is the rival that the cursor was last on.
	shown  rivals.Rival
	loader kit.Loader
}

// Init reads the stars. Unless the focus has been set, it then goes to the first rival that has none.
func (s *Setup) Init() tea.Cmd {
	for rival := range rivals.Count {
		s.buttons[rival].Label = rival.String()
	}
	return s.Env.Refresh(&s.loader, func(ctx context.Context) kit.Reply {
		progress := s.Progress(ctx)
		return func() {
			s.progress = progress
			if s.Focus == nil {
				s.shown = progress.FirstUnbeaten()
				s.Focus = &s.buttons[s.shown]
			}
		}
	})
}

// Info implements kit.Screen.
func (s *Setup) Info() kit.Info {
	info := s.About()
	info.Status = "New game"
	info.Keys = append(s.Keys("choose"), kit.ToMenu)
	info.Typing = s.Typing()
	info.Busy = s.loader.Loading()
	return info
}

func (s *Setup) rows() [][]kit.Control {
	var rows [][]kit.Control
	for rival := range rivals.Count {
		rows = append(rows, []kit.Control{&s.buttons[rival]})
	}
	for _, way := range s.Ways {
		rows = append(rows, []kit.Control{&way.Button})
	}
	return append(rows, kit.ControlsOf(s.Options())...)
}

// Update implements kit.Screen.
func (s *Setup) Update(msg tea.Msg) (kit.Screen, tea.Cmd) {
	k, _ := msg.(kit.Key)
	if key.Matches(k, kit.Back) || key.Matches(k, s.About().More...) && s.Typing() == kit.NotTyping {
		s.loader.Cancel()
		return nil, nil
	}
	if s.Focus == nil {
		return s, nil
	}
	rows := s.rows()
	confirmed := s.Form.Update(rows, msg)
	row := slices.IndexFunc(rows, func(row []kit.Control) bool { return row[0] == s.Focus })
	way := row - int(rivals.Count)
	if way < 0 {
		s.shown = rivals.Rival(row)
	}
	next, err := kit.Screen(s), error(nil)
	switch {
	case !confirmed:
	case way < 0:
		next, err = s.Play(s.shown)
	case way < len(s.Ways):
		next, err = s.Ways[way].Open()
	default: // Enter in a field leads back to the rivals.
		s.Focus = &s.buttons[s.shown]
	}
	if err != nil {
		s.Refuse(err)
		return s, nil
	}
	return next, nil
}

// View implements kit.Screen.
func (s *Setup) View(f kit.Frame) kit.Block {
	const hintLines, borders, maxHeight = 2, 2, 26
	if s.Focus == nil {
		return kit.Block{}
	}
	height := min(f.Height-hintLines-borders, maxHeight)
	list := s.list(f.Theme).Place(kit.Size{Width: listWidth, Height: height}, kit.Start, kit.Center)
	size := kit.Size{Width: min(f.Width-listWidth-8, 2*height+3), Height: height}
	var card kit.Block
	if slices.ContainsFunc(s.Ways, func(way *Way) bool { return s.Focus == &way.Button }) {
		picture := s.Picture(kit.Frame{Theme: f.Theme, Size: size}).WithoutClicks()
		card = f.Panel(kit.Border, "", picture.Place(size, kit.Center, kit.Center))
	} else {
		card = f.Panel(kit.Border, s.shown.String(), s.card(f.Theme, size))
	}
	panels := kit.Row(kit.Start, 1, f.Panel(kit.Border, "Choose your opponent", list.Pad(1, 0)), card)
	return kit.Stack(kit.Center, panels, s.HintView(f.Theme))
}

func (s *Setup) list(t *kit.Theme) kit.Block {
	var lines []kit.Block
	for rival := range rivals.Count {
		button := s.Form.View(t, &s.buttons[rival]).Widen(buttonWidth, kit.Start)
		difficulty := kit.Line(t.Fg(kit.Muted).Render(rival.Character().Difficulty), optionLabelWidth, kit.Start)
		stars := kit.Text(starsView(t, s.progress[rival].Stars))
		lines = append(lines, kit.Row(kit.Start, 0, button, difficulty, stars))
	}
	lines = append(lines, kit.Gap(1))
	for _, way := range s.Ways {
		lines = append(lines, s.Form.View(t, &way.Button))
	}
	lines = append(lines, kit.Gap(1))
	for _, row := range s.Options() {
		lines = append(lines, s.Labelled(t, row.Label, optionLabelWidth, row.Controls[0]))
	}
	return kit.Stack(kit.Start, lines...)
}

// card draws the rival that is shown: its portrait, a word about it, and its stars with their goals.
func (s *Setup) card(t *kit.Theme, size kit.Size) kit.Block {
	var goals []string
	for star, goal := range rivals.Goals[s.Game] {
		won := s.progress[s.shown].Stars[star]
		goals = append(goals, t.Fg(kit.If(won, kit.Gold, kit.Muted)).Render(kit.If(won, "★ ", "☆ ")+goal))
	}
	about := t.Wrapped(kit.Notice{Text: s.shown.Character().About[s.Game]}, size.Width-2, 2)
	words := kit.Stack(kit.Center, about, kit.Gap(1), kit.Text(goals...))
	portrait := Portrait(t, s.shown, min(size.Height-words.Size().Height-1, size.Width/2))
	return kit.Stack(kit.Center, portrait, kit.Gap(1), words).Place(size, kit.Center, kit.Center)
}
