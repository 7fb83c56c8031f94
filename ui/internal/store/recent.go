package store

import (
	"iter"
	"slices"
	"strings"
)

// Recent yields the finished games of a kind, starting with the one begun last. File names sort
// by age, so it reads no more files than are asked for. It passes over a bad file in silence.
func (s *Store) Recent(kind Kind) iter.Seq2[Entry, Game] {
	return func(yield func(Entry, Game) bool) {
		r := s.reader()
		files, _ := r.list(historyFolder)
		slices.Sort(files)
		seen := map[ID]bool{}
		for i, file := range slices.Backward(files) {
			if isOtherFile(file) || !strings.HasPrefix(file, historyFolder.file(string(kind))) {
				continue
			}
			g, err := r.load(file)
			if err == nil && i > 0 && stemOf(files[i-1]) == stemOf(file) {
				g, err = s.current(g.entry(&source{store: s})) // The other file may be the newer state.
			}
			if err != nil || g.Kind != kind || !g.game.Finished() || seen[g.ID] {
				continue
			}
			seen[g.ID] = true
			if !yield(g.entry(&source{store: s}), g.game) {
				return
			}
		}
	}
}
