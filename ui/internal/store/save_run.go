package store

import (
	"crypto/sha256"
	"fmt"
	"slices"
)

// saveRun counts the saves made while a game was open once, or stands for one change to a game or an
// item. A file lists every run that led to it. That tells an older state from a state that has
// diverged, whatever was undone or corrected between them.
type saveRun struct {
	// Tag is random, so that two machines that open the same file start different runs.
	Tag   string `json:"tag"`
	Saves int64  `json:"saves"`
}

// leadsTo reports whether the later runs have every save of the earlier ones, and more.
func leadsTo(earlier, later []saveRun) bool {
	return slices.Equal(mergeRuns(later, earlier), later) && !slices.Equal(mergeRuns(earlier, later), earlier)
}

// mergeRuns returns the runs that have the saves of both lists.
func mergeRuns(runs, more []saveRun) []saveRun {
	runs = slices.Clone(runs)
	for _, run := range more {
		if i := slices.IndexFunc(runs, func(r saveRun) bool { return r.Tag == run.Tag }); i >= 0 {
			runs[i].Saves = max(runs[i].Saves, run.Saves)
		} else {
			runs = append(runs, run)
		}
	}
	return runs
}

// withOneMoreSave returns the runs with a save counted to the run that has this tag.
func withOneMoreSave(runs []saveRun, tag string) []saveRun {
	runs = mergeRuns(runs, []saveRun{{Tag: tag}})
	runs[len(runs)-1].Saves++
	return runs
}

// saveRuns returns the runs of a file and of its copies. A file of format 1 or an imported one lists
// none, and counts as one run whose tag is a hash of the game.
func (g *stored) saveRuns() []saveRun {
	runs := g.SaveRuns
	if len(runs) == 0 {
		runs = []saveRun{{Tag: fmt.Sprintf("%.4x", sha256.Sum256(g.Game)), Saves: 1}}
	}
	return mergeRuns(runs, g.runsOfCopies)
}

// nextRuns returns the runs of a state that takes this one's place.
func (g *stored) nextRuns() []saveRun { return withOneMoreSave(g.saveRuns(), randomTag()) }
