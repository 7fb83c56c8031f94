package friends

import (
	"crypto/rand"
	"slices"
	"strings"
	"sync"

	"arcade/assets"
)

// wordsInACode is five, of 256 words, which makes 40 bits of chance.
const wordsInACode = 5

var words = sync.OnceValue(func() []string { return strings.Fields(assets.Words) })

// NewCode returns an invitation that nobody could guess. No seed repeats it.
func NewCode() string {
	var picks [wordsInACode]byte
	_, _ = rand.Read(picks[:]) // It never fails.
	code := make([]string, len(picks))
	for i, pick := range picks {
		code[i] = words()[pick]
	}
	return strings.Join(code, "-")
}

// ParseCode returns an SSH user name spelt as a code is stored, and whether it was meant as a code.
// A code with slips in it still was, and must not let someone in as a stranger. A person's name
// with hyphens was not.
func ParseCode(user string) (code string, meant bool) {
	parts := strings.FieldsFunc(strings.ToLower(user), func(r rune) bool { return strings.ContainsRune("-_. ", r) })
	var exact, near int
	for _, part := range parts[:min(len(parts), 2*wordsInACode)] {
		if slices.Contains(words(), part) {
			exact++
		} else if slices.ContainsFunc(words(), func(word string) bool { return isOneSlipApart(word, part) }) {
			near++
		}
	}
	return strings.Join(parts, "-"), exact >= 3 || exact+near >= wordsInACode-1
}

// isOneSlipApart reports whether a typed word has one letter missing, extra, wrong or out of place.
// In each case, dropping at most one letter from each word makes them equal.
func isOneSlipApart(word, typed string) bool {
	if len(typed) > len(word)+1 {
		return false
	}
	for i := range len(word) + 1 {
		for j := range len(typed) + 1 {
			if withoutLetter(word, i) == withoutLetter(typed, j) {
				return true
			}
		}
	}
	return false
}

// withoutLetter returns the word whole if i is its length.
func withoutLetter(word string, i int) string { return word[:i] + word[min(i+1, len(word)):] }
