package kit_test

import (
	"testing"

	tea "charm.land/bubbletea/v2"

	"arcade/ui/internal/kit"
)

func TestNoLetterOrSpaceSaysYesToAQuestion(t *testing.T) {
	form := kit.NewFormScreen(kit.Info{}, "", nil, kit.ButtonRow("Done", ""))
	press := func(presses ...tea.KeyPressMsg) (saidYes bool) {
		screen := kit.AskFirst(form, "Sure?", kit.LeadsTo("Yes", func() kit.Screen { return nil }))
		for _, press := range presses {
			k, _ := kit.Normalise(press)
			screen, _ = screen.Update(k)
		}
		return screen == nil
	}
	enter := tea.KeyPressMsg{Code: tea.KeyEnter}
	for letter := 'a'; letter <= 'z'; letter++ {
		if press(tea.KeyPressMsg{Code: letter, Text: string(letter)}, enter) {
			t.Errorf("%c moves to Yes", letter)
		}
	}
	if !press(tea.KeyPressMsg{Code: tea.KeyRight}, enter) {
		t.Error("the arrow does not move to Yes")
	}
}
