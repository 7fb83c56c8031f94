package friends

import (
	"crypto/rand"
	"slices"
	"strings"
	"sync"

	"arcade/assets"
)

// A code is five of 256 words, which is 40 bits of chance.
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

// AsCode returns a user name as a code is stored, and whether it was meant as one. One
// with a slip in it still was, and must not let someone in as a stranger.
func AsCode(user string) (string, bool) {
	parts := strings.FieldsFunc(strings.ToLower(user), func(r rune) bool { return strings.ContainsRune("-_. ", r) })
	known := slices.DeleteFunc(slices.Clone(parts), func(part string) bool { return !slices.Contains(words(), part) })
	return strings.Join(parts, "-"), len(parts) >= wordsInACode-1 || len(known) >= 3
}
