package friends

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"
)

func TestCodeHasFortyBitsAndSurvivesBeingRetyped(t *testing.T) {
	distinct := len(slices.Compact(slices.Sorted(slices.Values(words()))))
	if bits := wordsInACode * math.Log2(float64(distinct)); bits < 40 || len(words()) != 256 {
		t.Errorf("a code has %.1f bits", bits)
	}
	code := NewCode()
	typed, meant := ParseCode(strings.ToUpper(strings.ReplaceAll(code, "-", "_")))
	if typed != code || !meant || code == NewCode() {
		t.Errorf("%s is read as %s", code, typed)
	}
}

func TestMistypedCodeIsToldFromALoginName(t *testing.T) {
	for user, want := range map[string]bool{
		"ann":                       false,
		"mary-jane.smith":           false,
		"maria-de-la-cruz":          false,
		"jean-luc-van-der-berg":     false,
		"otter-maple-drum":          true,
		"oter-mapel-drum-kite-lemn": true,
	} {
		if _, meant := ParseCode(user); meant != want {
			t.Errorf("%s was meant as a code: %t", user, meant)
		}
	}
}

func TestEveryWordIsUsedInEveryPlace(t *testing.T) {
	// The odds of a sound code failing this are below one in 10^13.
	seen := map[string]bool{}
	for range 10_000 {
		for place, word := range strings.Split(NewCode(), "-") {
			seen[fmt.Sprint(place, word)] = true
		}
	}
	if len(seen) != wordsInACode*len(words()) {
		t.Errorf("only %d words and places came up", len(seen))
	}
}
