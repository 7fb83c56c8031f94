package store

import (
	"iter"
	"slices"
	"strings"
)

// Recent yields the finished games of a kind, the last begun first. It reads no
// more files than are asked for, since names sort by age, and names no problems.
func (s *Store) Recent(kind Kind) iter.Seq2[Entry, Game] {
	return func(yield func(Entry, Game) bool) {
		r, seen := s.reader(), map[ID]bool{}
		files, _ := r.files(historyFolder)
		slices.Sort(files)
		for _, file := range slices.Backward(files) {
			if !isGameFile(file) || !strings.HasPrefix(file, historyFolder.file(string(kind))) {
				continue
			}
			g, err := r.load(file, kind)
			if err != nil || seen[g.ID] {
				continue
			}
			seen[g.ID] = true
			if !yield(g.entry(), g.game) {
				return
			}
		}
	}
}
