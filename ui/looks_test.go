package ui

import (
	"image/color"
	"strings"
	"testing"
	"unicode"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/x/ansi"

	"arcade/ui/internal/kit"
	"arcade/ui/internal/text"
)

// wantFilled checks that the view is exactly the window: a line that is too long
// or too short would put a border out of line.
func (d *driver) wantFilled() {
	d.t.Helper()
	screen := d.screen()
	lines := strings.Split(ansi.Strip(d.root.compose().String()), "\n")
	if window := d.root.window; len(lines) != window.Height {
		d.t.Fatalf("%d lines in a window of %v:\n%s", len(lines), window, screen)
	}
	for y, drawn := range strings.Split(screen, "\n") {
		line := lines[y]
		width := text.Width(line)
		drawnWidth := text.Width(strings.TrimRight(drawn, " "))
		if width != d.root.window.Width || drawnWidth > width || strings.ContainsFunc(line, unicode.IsControl) {
			d.t.Fatalf("the line %q does not suit a window of %v:\n%s", line, d.root.window, screen)
		}
	}
}

// wantEverySizeSurvived checks that the screen fills windows of many sizes, and is unchanged back at 80×24.
func (d *driver) wantEverySizeSurvived() {
	d.t.Helper()
	before := d.screen()
	for _, size := range []kit.Size{
		{Width: 1, Height: 1},
		{Width: 79, Height: 24},
		{Width: 80, Height: 23},
		{Width: 81, Height: 60},
		{Width: 102, Height: 35},
		{Width: 160, Height: 34},
		{Width: 200, Height: 55},
		{Width: 250, Height: 25},
		{Width: 250, Height: 70},
		minWindow,
	} {
		d.resize(size.Width, size.Height)
		d.wantFilled()
	}
	d.wantScreen(before)
}

// wantASCIIForms checks that every glyph on the screen has an ASCII form. A glyph without one is drawn as "?".
func (d *driver) wantASCIIForms() {
	d.t.Helper()
	expectedQuestionMarks := strings.NewReplacer(
		"? help", "",
		"??", "",
		"`?`", "",
		"ing?", "",
		"name?", "",
		"nd?", "",
		"rs?", "",
		"Ann?", "",
		" ? tells", "",
	)
	d.root.arcade.env.ASCII = true
	defer func() { d.root.arcade.env.ASCII = false }()
	for _, size := range goldenSizes {
		d.resize(size.Width, size.Height)
		d.wantFilled()
		rest := expectedQuestionMarks.Replace(d.screen())
		if strings.ContainsFunc(rest, func(r rune) bool { return r > unicode.MaxASCII || r == '?' }) {
			d.t.Fatalf("a glyph has no ASCII form:\n%s", d.screen())
		}
	}
}

func (d *driver) wantHelpToFitAndTimersToStop() {
	d.t.Helper()
	if d.root.typing() == kit.NotTyping {
		d.want("? help")
	}
	d.send(tea.KeyPressMsg{Code: tea.KeyF1})
	d.want("More keys", "ctrl+c")
	d.tickTimes(300)
	if len(d.ticks) > 0 {
		d.t.Error("a timer still runs")
	}
}

func TestSettingsShowAtOnceAndAreKept(t *testing.T) {
	play(t, func(d *driver) {
		d.choose("Settings")
		d.keys("←↓↓⏎")
		d.want("< Colour-blind safe >", ".- Sample -")
		if look := launch(d.t, d.dir).root.theme.Look; !look.ASCII || !look.ColorBlind {
			d.t.Errorf("the next run has the look %+v", look)
		}
	})
}

func TestChosenThemeWinsOverTheTerminalsBackground(t *testing.T) {
	play(t, func(d *driver) {
		d.send(tea.BackgroundColorMsg{Color: color.White})
		d.choose("Settings")
		for _, light := range []bool{true, false, true, true} {
			if d.root.theme.Light != light {
				d.t.Errorf("light is %t on\n%s", !light, d.screen())
			}
			d.keys("→")
		}
	})
}

func TestOddNamesBreakNoBorder(t *testing.T) {
	names := []string{
		"山田太郎山田太郎山田太郎",
		"👩‍👩‍👧👍🏽❤️🇫🇷",
		strings.Repeat("W", 200),
		"\u0301e\u0301\u202eab",
		"a\x1b[31m\u009b2J\x07b",
	}
	for _, ascii := range []bool{false, true} {
		play(t, func(d *driver) {
			d.root.arcade.env.ASCII = ascii
			check := func(keys string) {
				d.keys(keys)
				d.wantFilled()
				content := d.root.View().Content
				if strings.Contains(content, "\x1b[31m") || strings.ContainsRune(ansi.Strip(content), '\u202e') {
					d.t.Fatalf("a name steers the terminal: %q", content)
				}
			}
			d.choose("Bowling")
			d.keys("5⏎")
			for _, name := range names {
				d.send(tea.PasteMsg{Content: name})
				check("")
				check("⏎")
			}
			for _, keys := range []string{
				"⏎", "x", "x", "x", "x", "b", "⏎", "⎋⎋⎋",
				"⏎" + strings.Repeat("x", 56), "⇥",
				"⎋↓↓↓↓↓⏎", "←", "⏎", "⎋↓⏎",
			} {
				check(keys)
			}
			d.want("Average")
		})
	}
}

// Each line is measured here as the renderer does, by code point and by grapheme.
func TestNamesInOtherScriptsMoveNothing(t *testing.T) {
	names := []string{"प्रिया शर्मा", "முருகன்", "น้ำ", "ﾀﾞｲｽｹ", "🇫🇷 Zoe\u0308", "श्रीनिवास रामानुजन"}
	for _, counting := range []ansi.Method{ansi.WcWidth, ansi.GraphemeWidth} {
		play(t, func(d *driver) {
			if counting == ansi.GraphemeWidth {
				d.send(tea.ModeReportMsg{Mode: ansi.ModeUnicodeCore, Value: ansi.ModeReset})
			}
			check := func(keys string) {
				d.keys(keys)
				laidOut := strings.Split(d.root.compose().Trimmed(), "\n")
				for y, line := range strings.Split(d.root.View().Content, "\n") {
					if got, want := counting.StringWidth(line), text.Width(laidOut[y]); got != want {
						d.t.Fatalf("a line takes %d cells, not %d: %q", got, want, laidOut[y])
					}
				}
			}
			d.choose("Bowling")
			d.keys("6⏎")
			for _, name := range names {
				d.send(tea.PasteMsg{Content: name})
				check("")
				check("⏎")
			}
			for _, keys := range []string{"⏎", "x", "x", "x", "b", "⎋", strings.Repeat("x", 69), "⇥", "⎋"} {
				check(keys)
			}
			d.openGames()
			check("")
			check("←←")
			d.want("முருகன்", "300")
		})
	}
}
