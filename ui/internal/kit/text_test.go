package kit_test

import (
	"testing"

	"arcade/ui/internal/kit"
)

func TestName(t *testing.T) {
	for text, want := range map[string]string{
		"  Ann ":             "Ann",
		"Bartholomew":        "Barthol…",
		"山田太郎さん":             "山田太…",
		"a\x1b[2Jb":          "a [2Jb",
		"a\u009b2Jb":         "a 2Jb",
		"a\x9bb":             "a\ufffdb",
		"a\u202eb":           "a b",
		"\u0301Zoe\u0308":    "Zoe\u0308",
		"👍\U0001f3fd❤\ufe0f": "👍❤",
	} {
		if got := kit.Name(text, 8); got != want {
			t.Errorf("Name(%q) = %q, want %q", text, got, want)
		}
	}
}
