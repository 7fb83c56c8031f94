package store_test

import (
	"errors"
	"strings"
	"testing"

	"arcade/ui/internal/store"
)

type taste struct {
	Colour string `json:"colour"`
	Size   int    `json:"size"`
}

const tasteSection store.Section[taste] = "taste"

func TestTwoStoresKeepEachOthersSettings(t *testing.T) {
	first := newHome(t)
	first.write("settings.json", `{"version": 1, "other": {"kept": true}}`)
	second := first.again()
	ours, theirs := first.Settings(), second.Settings()
	tasteSection.Change(ours, func(t *taste) { t.Colour = "red" })
	tasteSection.Change(theirs, func(t *taste) { t.Size = 3 })
	must(t, errors.Join(first.Flush(), second.Flush()))
	if got := tasteSection.In(first.Settings()); got != (taste{"red", 3}) || !strings.Contains(first.read("settings.json"), `"kept": true`) {
		t.Errorf("got %+v from %s", got, first.read("settings.json"))
	}
}

func TestUnusableSettingsAreNamedAndNotOverwritten(t *testing.T) {
	for content, want := range map[string]error{`{"version": 9}`: store.ErrNewer, `{"version": 2, "taste": 7}`: store.ErrDamaged} {
		h := newHome(t)
		h.write("settings.json", content)
		settings := h.Settings()
		tasteSection.In(settings)
		tasteSection.Change(settings, func(t *taste) { t.Size = 3 })
		must(t, h.Flush())
		if !errors.Is(settings.Problem(), want) || h.read("settings.json") != content || tasteSection.In(settings).Size != 3 {
			t.Errorf("got %s, %v", h.read("settings.json"), settings.Problem())
		}
	}
}
