package kit_test

import (
	"context"
	"slices"
	"testing"

	"arcade/ui/internal/kit"
)

func TestALoaderHandsOverOnlyTheLatestReadingAndEachVersionOnce(t *testing.T) {
	var loader kit.Loader
	var got []string
	read := func(name string) kit.Reading {
		return func(context.Context) kit.Reply { return func() { got = append(got, name) } }
	}
	first := loader.Refresh(t.Context(), 1, read("first"))
	second := loader.Refresh(t.Context(), 2, read("second"))
	first().(kit.Reply)()
	if !loader.Loading() {
		t.Error("the first reply ended the second reading")
	}
	second().(kit.Reply)()
	if loader.Loading() || loader.Refresh(t.Context(), 2, read("again")) != nil {
		t.Error("version 2 is read again")
	}

	third := loader.Refresh(t.Context(), 3, read("called off"))
	loader.Cancel()
	third().(kit.Reply)()
	loader.Refresh(t.Context(), 3, read("third"))().(kit.Reply)()
	if want := []string{"second", "third"}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}
