package store

import (
	"crypto/sha256"
	"fmt"
	"slices"
)

// saveRun is one spell of a game being open. A file lists every sitting that led
// to it, which tells an older state of a game from one that has gone another way,
// whatever was undone or corrected between them.
type saveRun struct {
	Tag   string `json:"tag"`
	Saves int    `json:"saves"`
}

// leadsTo reports whether the later sittings went on from the earlier.
func leadsTo(earlier, later []saveRun) bool {
	last := len(earlier) - 1
	if last < 0 || last >= len(later) || slices.Equal(earlier, later) {
		return false
	}
	return slices.Equal(earlier[:last], later[:last]) && earlier[last].Tag == later[last].Tag && earlier[last].Saves <= later[last].Saves
}

// oneMoreSave returns the sittings with a save counted to the one with this tag.
func oneMoreSave(sittings []saveRun, tag string) []saveRun {
	sittings = slices.Clone(sittings)
	if len(sittings) == 0 || sittings[len(sittings)-1].Tag != tag {
		sittings = append(sittings, saveRun{Tag: tag})
	}
	sittings[len(sittings)-1].Saves++
	return sittings
}

// lineage returns a file's sittings. One that has none, being of format 1 or imported,
// counts as a first sitting that is known by its contents.
func (e *envelope) lineage() []saveRun {
	if len(e.SaveRuns) > 0 {
		return e.SaveRuns
	}
	return []saveRun{{Tag: fmt.Sprintf("%.4x", sha256.Sum256(e.Game)), Saves: 1}}
}
