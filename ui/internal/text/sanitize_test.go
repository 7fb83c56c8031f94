package text_test

import (
	"testing"

	"arcade/ui/internal/text"
)

func TestName(t *testing.T) {
	for name, want := range map[string]string{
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
		if got := text.Name(name, 8); got != want {
			t.Errorf("Name(%q) = %q, want %q", name, got, want)
		}
	}
}
