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

	"arcade/assets"
	"arcade/ui/internal/game"
	"arcade/ui/internal/kit"
	"arcade/ui/internal/text"
)

var (
	smallestWindow = kit.Size{Width: 80, Height: 24}
	closeHelpKey   = kit.Bind("any key", "back", "esc")
)

// restyle brings the theme up to date with the terminal and the settings.
func (r *root) restyle() {
	look, chosen := r.look, r.arcade.host.Theme
	look.Light = chosen == game.LightTheme || look.Light && chosen != game.DarkTheme
	look.ColorBlind, look.ASCII = chosen == game.ColorBlindTheme, r.arcade.host.ASCII || text.WideLines()
	if r.theme == nil || r.theme.Look != look {
		r.theme, r.hints = kit.NewTheme(look), map[key.Help]kit.Block{}
	}
}

func (r *root) View() tea.View {
	content := r.compose().Trimmed()
	// Doing these last, and here alone, leaves no screen a way to forget.
	switch {
	case r.arcade.host.ASCII:
		content = text.ASCII(content)
	case r.theme.ASCII:
		content = text.ASCIISymbols(content)
	}
	view := tea.NewView(text.PadForRenderer(content, r.counting))
	view.AltScreen = true
	view.MouseMode = tea.MouseModeCellMotion
	// A terminal tells a letter's place on the keyboard only in this mode. Text fields do
	// without it, since they want the letter itself, however it was composed.
	commands := r.typing() == kit.NotTyping
	view.KeyboardEnhancements = tea.KeyboardEnhancements{ReportAlternateKeys: commands, ReportAllKeysAsEscapeCodes: commands, ReportAssociatedText: commands}
	return view
}

func (r *root) tooSmall() bool { return !r.window.Contains(smallestWindow) }

func (r *root) frame() kit.Frame {
	return kit.Frame{Size: kit.Size{Width: r.window.Width, Height: r.window.Height - kit.ChromeHeight}, Theme: r.theme}
}

// compose draws the whole window.
func (r *root) compose() kit.Block {
	if r.tooSmall() {
		return r.sizeGuard()
	}
	info := r.info()
	keys := append(slices.Clip(info.Keys), helpKey)
	switch {
	case r.overlay == quitQuestion:
		keys = quitAnywayKeys
	case r.overlay == helpOverlay:
		info.Status, keys = "Help", []key.Binding{closeHelpKey}
	case info.Typing == kit.TypingText:
		keys[len(keys)-1].SetHelp("f1", "help")
	}
	footer, talking := kit.Block{}, false
	if r.company != nil && r.overlay == noOverlay {
		footer, talking = r.company.footer(r.theme, r.window.Width)
	}
	if !talking {
		footer = r.footer(keys)
	}
	return kit.Stack(kit.Start, r.header(info), r.body(info), footer)
}

// info is the screen's, with what any company adds to it or puts in its place.
func (r *root) info() kit.Info {
	info := r.screen.Info()
	switch {
	case r.inCompany():
		info.Keys, info.More, info.Help, info.Typing = r.company.keys(), nil, assets.FriendsHelp, r.company.typing()
	case r.company != nil && info.Typing == kit.NotTyping && !kit.IsBound(kit.KeyOf(whoKey), info.Keys...):
		info.Keys = slices.Insert(slices.Clone(info.Keys), min(len(info.Keys), 3), talkKey, whoKey)
	}
	return info
}

func (r *root) body(info kit.Info) kit.Block {
	f := r.frame()
	body := r.page(f, info).Place(f.Size, kit.Center, kit.Center)
	if r.overlay == helpOverlay {
		return body.OnClick(kit.KeyOf(closeHelpKey))
	}
	return body
}

func (r *root) page(f kit.Frame, info kit.Info) kit.Block {
	switch r.overlay {
	case helpOverlay:
		return helpPage(f, info, r.canSuspend)
	case quitQuestion:
		return quitQuestionPage(f.Theme)
	}
	if r.company != nil {
		if page, covers := r.company.page(f); covers {
			return page
		}
	}
	return r.screen.View(f)
}

func (r *root) header(info kit.Info) kit.Block {
	t := r.theme
	if problem := r.arcade.passedOver; problem != nil {
		return kit.Line(" "+(t.Fg(kit.Bad)+kit.Bold).Render(text.Name(problem.Error(), r.window.Width-1)), r.window.Width, kit.Start)
	}
	left := " " + (t.Fg(kit.Gold) + kit.Bold).Render("ARCADE")
	if info.Title != "" {
		left += t.Fg(kit.Border).Render(" › ") + kit.Bold.Render(info.Title)
	}
	var people string
	unsaved := r.failures.Game
	if r.company != nil {
		people = "  " + r.company.summary(t, info.Turn, r.window.Width-text.Width(info.Title)-min(text.Width(info.Status), 18)-5)
		unsaved = cmp.Or(r.company.seat.Friends().Unsaved, unsaved)
	}
	if text.Width(left+people+info.Status)+2 > r.window.Width {
		left = " " + kit.Bold.Render(info.Title)
	}
	if unsaved == "" {
		left += people
	}
	right := t.Fg(kit.Muted).Render(info.Status)
	switch {
	case info.SavesSettings && r.failures.Settings != "":
		right = (t.Fg(kit.Bad) + kit.Bold).Render("Settings not saved: " + text.Sanitize(r.failures.Settings))
	case unsaved != "":
		right = (t.Fg(kit.Bad) + kit.Bold).Render("Game not saved: " + text.Sanitize(unsaved))
	}
	return kit.Line(left+" "+kit.Fit(right, r.window.Width-text.Width(left)-2, kit.End), r.window.Width, kit.Start)
}

// footer shows as many keys as fit, and always the last. Each can be clicked.
func (r *root) footer(keys []key.Binding) kit.Block {
	dot, last := kit.Text(r.theme.Fg(kit.Border).Render(" · ")), r.hint(keys[len(keys)-1])
	parts := []kit.Block{kit.Text(" ")}
	if r.strayKey != "" {
		parts = append(parts, kit.Text(r.theme.Fg(kit.Gold).Render(tellStray(r.strayKey))), dot)
	}
	room := r.window.Width - kit.Row(kit.Start, 0, parts...).Size().Width - last.Size().Width
	for _, b := range keys[:len(keys)-1] {
		if !b.Enabled() {
			continue
		}
		if part := r.hint(b); part.Size().Width+dot.Size().Width <= room {
			parts = append(parts, part, dot)
			room -= part.Size().Width + dot.Size().Width
		}
	}
	return kit.Row(kit.Start, 0, append(parts, last)...).Widen(r.window.Width, kit.Start)
}

func tellStray(content string) string {
	name := cmp.Or(text.Name(strings.ToUpper(content), 2), "Space")
	if strings.ContainsFunc(content, func(r rune) bool { return unicode.IsLetter(r) && !unicode.Is(unicode.Latin, r) }) {
		return name + " does nothing: commands need a Latin layout"
	}
	return name + " does nothing here"
}

func (r *root) hint(b key.Binding) kit.Block {
	hint, drawn := r.hints[b.Help()]
	if !drawn {
		hint = kit.Text(help.Model{Styles: r.theme.Help}.ShortHelpView([]key.Binding{b}))
		r.hints[b.Help()] = hint
	}
	return hint.OnClick(kit.KeyOf(b))
}

func (r *root) sizeGuard() kit.Block {
	size := func(s kit.Size) string { return fmt.Sprintf("%d×%d", s.Width, s.Height) }
	need, now := "Needs "+size(smallestWindow), "Now "+size(r.window)
	message := kit.Text(need + " · " + now)
	if r.window.Height >= 2 {
		message = kit.Text(need, now)
	}
	if heading := "Window too small"; r.window.Contains(kit.Size{Width: len(heading), Height: 4}) {
		message = kit.Stack(kit.Center, kit.Text((r.theme.Fg(kit.Gold) + kit.Bold).Render(heading)), kit.Gap(1), message)
	}
	return message.Place(r.window, kit.Center, kit.Center)
}
