package kit_test

import (
	"testing"

	tea "charm.land/bubbletea/v2"
	uv "github.com/charmbracelet/ultraviolet"

	"arcade/ui/internal/kit"
)

func TestNormalise(t *testing.T) {
	for _, c := range []struct {
		msg        tea.Msg
		name, text string
	}{
		{tea.KeyPressMsg{Code: 'p', Mod: tea.ModShift, Text: "P"}, "p", "P"},
		{tea.KeyPressMsg{Code: tea.KeyBegin}, "5", ""},
		{uv.UnknownCsiEvent("\x1b[G"), "5", ""},
		{tea.KeyPressMsg{Code: tea.KeyHome}, "7", ""},
		{tea.KeyPressMsg{Code: tea.KeyPgDown}, "3", ""},
		{tea.KeyPressMsg{Code: tea.KeyKp1}, "1", "1"},
		{tea.KeyPressMsg{Code: tea.KeyKpMultiply}, "*", "*"},
		{tea.KeyPressMsg{Code: tea.KeyKpLeft}, "left", ""},
		{tea.KeyPressMsg{Code: tea.KeyKpEnter}, "enter", ""},
		{tea.KeyPressMsg{Code: 'j', Mod: tea.ModCtrl}, "enter", ""},
		{tea.KeyPressMsg{Code: tea.KeyEscape, Mod: tea.ModAlt}, "esc", ""},
	} {
		k, ok := kit.Normalise(c.msg)
		if !ok || k.String() != c.name || k.Press.Text != c.text {
			t.Errorf("%v became %q with text %q, want %q with %q", c.msg, k, k.Press.Text, c.name, c.text)
		}
	}
	if k, ok := kit.Normalise(uv.UnknownCsiEvent("\x1b[9z")); ok {
		t.Errorf("an unknown sequence became the key %q", k)
	}
}
