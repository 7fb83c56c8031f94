package store

import (
	"slices"
	"sync"
)

// fileIndex remembers the names of the games' files, so that finding one game on a server does not read
// the names of everybody else's. It follows this store's saves, and is read afresh once it proves wrong.
type fileIndex struct {
	mu sync.Mutex
	// byStem is nil until the index is needed.
	byStem map[string][]string
}

// find returns the files that have a stem.
func (x *fileIndex) find(files backend, stem string) []string {
	x.mu.Lock()
	defer x.mu.Unlock()
	if x.byStem == nil {
		x.byStem = map[string][]string{}
		for _, in := range gameFolders {
			names, _ := files.list(in) // A folder that cannot be read is reported when it is listed.
			for _, file := range names {
				x.byStem[stemOf(file)] = append(x.byStem[stemOf(file)], file)
			}
		}
	}
	return slices.Clone(x.byStem[stem])
}

// set notes a file that has just been written, or one that is about to be removed.
func (x *fileIndex) set(file string, exists bool) {
	x.mu.Lock()
	defer x.mu.Unlock()
	if x.byStem == nil {
		return
	}
	stem := stemOf(file)
	x.byStem[stem] = slices.DeleteFunc(x.byStem[stem], func(other string) bool { return other == file })
	if exists {
		x.byStem[stem] = append(x.byStem[stem], file)
	}
}

// noteMissing drops an index that still has a file which is gone, since something else is changing the folder.
func (x *fileIndex) noteMissing(file string) {
	x.mu.Lock()
	defer x.mu.Unlock()
	if slices.Contains(x.byStem[stemOf(file)], file) {
		x.byStem = nil
	}
}

func (x *fileIndex) drop() {
	x.mu.Lock()
	defer x.mu.Unlock()
	x.byStem = nil
}
