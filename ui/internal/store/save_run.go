package store

import (
	"crypto/sha256"
	"fmt"
	"slices"
)

// saveRun counts the saves made while a game was open once. A file lists every run that led to
// it. That tells an older state of a game from a state that has diverged, whatever was undone or
// corrected between them.
type saveRun struct {
	// Tag is random, so that two machines that open the same file start different runs.
	Tag   string `json:"tag"`
	Saves int    `json:"saves"`
}

// leadsTo reports whether the later runs go on from the earlier ones, and are not the same.
func leadsTo(earlier, later []saveRun) bool {
	last := len(earlier) - 1
	if last < 0 || last >= len(later) || slices.Equal(earlier, later) {
		return false
	}
	if !slices.Equal(earlier[:last], later[:last]) {
		return false
	}
	return earlier[last].Tag == later[last].Tag && earlier[last].Saves <= later[last].Saves
}

// withOneMoreSave returns the runs with a save counted to the run that has this tag.
func withOneMoreSave(runs []saveRun, tag string) []saveRun {
	runs = slices.Clone(runs)
	if len(runs) == 0 || runs[len(runs)-1].Tag != tag {
		runs = append(runs, saveRun{Tag: tag})
	}
	runs[len(runs)-1].Saves++
	return runs
}

// saveRuns returns a file's runs. A file of format 1 or an imported one lists none, and counts
// as one run whose tag is a hash of the game.
func (e *envelope) saveRuns() []saveRun {
	if len(e.SaveRuns) > 0 {
		return e.SaveRuns
	}
	return []saveRun{{Tag: fmt.Sprintf("%.4x", sha256.Sum256(e.Game)), Saves: 1}}
}
