package kit

import (
	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"
)

// TabKeys move among tabs.
var TabKeys = Bind("←→", "tab", "right", "left", "6", "4", "tab", "shift+tab")

// Tabs is a bar of titles, of which one is open.
type Tabs struct {
	Open int
}

// tabClick is a click on the tab at this index.
type tabClick int

// Update opens the tab that a click or a key asks for, out of n, and reports whether
// the message was such a click or key.
func (t *Tabs) Update(msg tea.Msg, n int) bool {
	k, _ := msg.(Key)
	click, clicked := msg.(tabClick)
	switch {
	case clicked:
		t.Open = Clamp(int(click), n)
	case !key.Matches(k, TabKeys):
		return false
	case k.Step().X < 0 || k.String() == "shift+tab":
		t.Open = Wrap(t.Open-1, n)
	default:
		t.Open = Wrap(t.Open+1, n)
	}
	return true
}

// View draws the bar.
func (t *Tabs) View(theme *Theme, titles []string) Block {
	var tabs []Block
	for i, title := range titles {
		label := theme.Fg(Muted).Render("  " + title + "  ")
		if i == t.Open {
			label = theme.Selected().Render("[ " + title + " ]")
		}
		tabs = append(tabs, Text(label).OnClick(tabClick(i)))
	}
	return Row(Start, 1, tabs...)
}
