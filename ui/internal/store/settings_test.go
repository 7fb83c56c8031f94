package store_test

import (
	"errors"
	"strings"
	"testing"

	"arcade/ui/internal/store"
)

type prefs struct {
	Colour string `json:"colour"`
	Size   int    `json:"size"`
}

const prefsSection store.Section[prefs] = "prefs"

func TestTwoStoresKeepEachOthersSettings(t *testing.T) {
	first := newHome(t)
	first.write("settings.json", `{"version": 1, "other": {"kept": true}}`)
	second := first.reopen()
	firstSettings, secondSettings := first.Settings(), second.Settings()
	prefsSection.Change(firstSettings, func(p *prefs) { p.Colour = "red" })
	prefsSection.Change(secondSettings, func(p *prefs) { p.Size = 3 })
	must(t, errors.Join(first.Flush(), second.Flush()))
	got := prefsSection.In(first.Settings())
	if got != (prefs{"red", 3}) || !strings.Contains(first.read("settings.json"), `"kept": true`) {
		t.Errorf("got %+v from %s", got, first.read("settings.json"))
	}
}

func TestUnusableSettingsAreNamedAndNotOverwritten(t *testing.T) {
	for content, want := range map[string]error{
		`{"version": 9}`:             store.ErrNewer,
		`{"version": 2, "prefs": 7}`: store.ErrDamaged,
	} {
		h := newHome(t)
		h.write("settings.json", content)
		settings := h.Settings()
		prefsSection.In(settings)
		prefsSection.Change(settings, func(p *prefs) { p.Size = 3 })
		must(t, h.Flush())
		overwritten := h.read("settings.json") != content
		if !errors.Is(settings.Problem(), want) || overwritten || prefsSection.In(settings).Size != 3 {
			t.Errorf("got %s, %v", h.read("settings.json"), settings.Problem())
		}
	}
}
