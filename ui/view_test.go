package ui

import (
	"strings"
	"testing"
	"time"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/colorprofile"
)

// BenchmarkView times drawing alone, which is arcade's own share of key to paint.
func BenchmarkView(b *testing.B) {
	for name, keys := range map[string]string{"battle": "⏎  ⏎s⏎" + openingShots, "sheet": "↓⏎9" + strings.Repeat("⏎", 11) + strings.Repeat("81", 40)} {
		r := newRoot(b.Context(), Terminal{}, Player{Dir: b.TempDir(), Zone: time.UTC, Animate: new(false)})
		r.look.Profile = colorprofile.TrueColor
		r.Update(tea.WindowSizeMsg{Width: 120, Height: 40})
		for _, char := range keys {
			r.Update(keyPress(char))
		}
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				r.View()
			}
		})
	}
}
