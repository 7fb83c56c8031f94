package ui

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"unicode"

	"charm.land/bubbles/v2/help"
	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"

	"arcade/ui/internal/game"
	"arcade/ui/internal/kit"
	"arcade/ui/internal/text"
)

var (
	minWindow    = kit.Size{Width: 80, Height: 24}
	closeHelpKey = kit.Bind("any key", "back", "esc")
)

// restyle brings the theme up to date with the terminal and the settings.
func (r *root) restyle() {
	display := r.arcade.env.Display
	look := r.look
	switch display.Theme {
	case game.LightTheme:
		look.Light = true
	case game.DarkTheme:
		look.Light = false
	}
	look.ColorBlind = display.Theme == game.ColorBlindTheme
	look.ASCII = display.ASCII || text.WideLines()
	if r.wantsPixels(look) {
		look.CellPixels = r.pixels.cellPixels(r.window)
	}
	if look.HasPixels() {
		look.Background = r.background
	}
	if r.theme == nil || r.theme.Look != look {
		r.theme = kit.NewTheme(look)
		r.hints = map[key.Help]kit.Block{}
	}
}

// wantsPixels reports whether to show real pixels in a look, if the terminal can.
func (r *root) wantsPixels(look kit.Look) bool {
	return r.arcade.env.Pixels && !r.remote && look.HasPictures()
}

func (r *root) View() tea.View {
	info := r.screen.Info()
	window := r.composeWith(info)
	content := window.Trimmed()
	// Doing these substitutions last, and here alone, leaves no screen a way to forget them.
	switch {
	case r.arcade.env.ASCII:
		content = text.ASCII(content)
	case r.theme.ASCII:
		content = text.ASCIISymbols(content)
	}
	view := tea.NewView(text.PadForRenderer(content, r.widthMethod))
	view.Images = tilesOf(window, r.pixels.answer.CellHeight)
	view.AltScreen = true
	if !info.Selectable {
		view.MouseMode = tea.MouseModeCellMotion
	}
	// Only with these does a terminal tell a letter's place on the keyboard. Text fields do without
	// them, since they want the letter itself, however it was composed.
	wantsCommands := r.typingIn(info) == kit.NotTyping
	view.KeyboardEnhancements = tea.KeyboardEnhancements{
		ReportAlternateKeys:        wantsCommands,
		ReportAllKeysAsEscapeCodes: wantsCommands,
		ReportAssociatedText:       wantsCommands,
	}
	return view
}

func (r *root) tooSmall() bool { return !r.window.Contains(minWindow) }

// frame returns the room that the screen has.
func (r *root) frame() kit.Frame {
	size := kit.Size{Width: r.window.Width, Height: r.window.Height - kit.ChromeHeight}
	return kit.Frame{Size: size, Theme: r.theme}
}

// compose draws the whole window.
func (r *root) compose() kit.Block { return r.composeWith(r.screen.Info()) }

func (r *root) composeWith(info kit.Info) kit.Block {
	if r.tooSmall() {
		return r.tooSmallPage()
	}
	if r.showsHelp {
		info.Status = "Help"
	}
	f := r.frame()
	body := r.page(f, info).Place(f.Size, kit.Center, kit.Center)
	if r.showsHelp {
		body = body.OnClick(kit.KeyOf(closeHelpKey))
	}
	footer := r.footer(info)
	if covered := footer.Size().Height - 1; covered > 0 {
		body = body.Place(kit.Size{Width: f.Width, Height: f.Height - covered}, kit.Start, kit.Start)
	}
	return kit.Stack(kit.Start, r.header(info), body, footer)
}

// page draws the screen, or the help that covers it.
func (r *root) page(f kit.Frame, info kit.Info) kit.Block {
	if r.showsHelp {
		return helpPage(f, info, r.canSuspend)
	}
	return r.screen.View(f)
}

func (r *root) header(info kit.Info) kit.Block {
	const statusWidth, margins = 18, 5 // The screen's own part leaves this much for the status.
	t := r.theme
	width := r.window.Width
	alarm := t.Fg(kit.Bad) + kit.Bold
	if problem := r.arcade.unreadableSave; problem != nil {
		return kit.Line(" "+alarm.Render(text.Name(problem.Error(), width-1)), width, kit.Start)
	}

	var extra string
	unsaved := r.failures.Game
	if info.Chrome != nil {
		room := width - text.Width(info.Title) - min(text.Width(info.Status), statusWidth) - margins
		extra = "  " + info.Chrome.Header(t, room)
		unsaved = cmp.Or(info.Chrome.Unsaved(), unsaved)
	}
	left := " " + (t.Fg(kit.Gold) + kit.Bold).Render("ARCADE")
	if info.Title != "" {
		left += t.Fg(kit.Border).Render(" › ") + kit.Bold.Render(info.Title)
	}
	if text.Width(left+extra+info.Status)+2 > width {
		left = " " + kit.Bold.Render(info.Title)
	}
	if unsaved == "" {
		left += extra
	}

	if remark := "   " + info.Remark; info.Remark != "" && text.Width(left+remark+info.Status)+4 <= width {
		left += t.Fg(kit.Accent).Render(remark)
	}
	right := t.Fg(kit.Muted).Render(info.Status)
	switch {
	case info.SavesSettings && r.failures.Settings != "":
		right = alarm.Render("Settings not saved: " + text.Sanitize(r.failures.Settings))
	case unsaved != "":
		right = alarm.Render("Game not saved: " + text.Sanitize(unsaved))
	}
	return kit.Line(left+" "+kit.Fit(right, width-text.Width(left)-2, kit.End), width, kit.Start)
}

func (r *root) footer(info kit.Info) kit.Block {
	if r.showsHelp {
		return r.keyHints([]key.Binding{closeHelpKey})
	}
	if info.Chrome != nil {
		if footer := info.Chrome.Footer(r.theme, r.window.Width); footer.Size().Height > 0 {
			return footer
		}
	}
	help := helpKey
	if info.Typing == kit.TypingText { // There, "?" is text.
		help.SetHelp("f1", "help")
	}
	return r.keyHints(append(slices.Clip(info.Keys), help))
}

// keyHints shows as many keys as fit in a line, and always the last. Each can be clicked.
func (r *root) keyHints(keys []key.Binding) kit.Block {
	dot := kit.Text(r.theme.Fg(kit.Border).Render(" · "))
	last := r.keyHint(keys[len(keys)-1])
	parts := []kit.Block{kit.Text(" ")}
	if r.strayKey != "" {
		parts = append(parts, kit.Text(r.theme.Fg(kit.Gold).Render(describeStrayKey(r.strayKey))), dot)
	}
	room := r.window.Width - last.Size().Width
	for _, part := range parts {
		room -= part.Size().Width
	}
	for _, binding := range keys[:len(keys)-1] {
		if !binding.Enabled() {
			continue
		}
		hint := r.keyHint(binding)
		if width := hint.Size().Width + dot.Size().Width; width <= room {
			parts = append(parts, hint, dot)
			room -= width
		}
	}
	parts = append(parts, last)
	return kit.Row(kit.Start, 0, parts...).Widen(r.window.Width, kit.Start)
}

func (r *root) keyHint(binding key.Binding) kit.Block {
	hint, drawn := r.hints[binding.Help()]
	if !drawn {
		hint = kit.Text(help.Model{Styles: r.theme.Help}.ShortHelpView([]key.Binding{binding}))
		r.hints[binding.Help()] = hint
	}
	return hint.OnClick(kit.KeyOf(binding))
}

func describeStrayKey(typed string) string {
	name := cmp.Or(text.Name(strings.ToUpper(typed), 2), "Space")
	isOtherAlphabet := func(r rune) bool { return unicode.IsLetter(r) && !unicode.Is(unicode.Latin, r) }
	if strings.ContainsFunc(typed, isOtherAlphabet) {
		return name + " does nothing: commands need a Latin layout"
	}
	return name + " does nothing here"
}

// tooSmallPage says how large the window must be, in as many words as it holds.
func (r *root) tooSmallPage() kit.Block {
	const heading = "Window too small"
	need := fmt.Sprintf("Needs %d×%d", minWindow.Width, minWindow.Height)
	now := fmt.Sprintf("Now %d×%d", r.window.Width, r.window.Height)
	message := kit.Text(need + " · " + now)
	if r.window.Height >= 2 {
		message = kit.Text(need, now)
	}
	if r.window.Contains(kit.Size{Width: len(heading), Height: 4}) {
		title := kit.Text((r.theme.Fg(kit.Gold) + kit.Bold).Render(heading))
		message = kit.Stack(kit.Center, title, kit.Gap(1), message)
	}
	return message.Place(r.window, kit.Center, kit.Center)
}
