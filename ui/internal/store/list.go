package store

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"io/fs"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
)

// Stage chooses games by whether they are finished.
type Stage uint8

// Listing the Unfinished games reads only the names in the history.
const (
	AnyStage Stage = iota
	Unfinished
	Finished
)

func (s Stage) admits(entry Entry) bool { return s == AnyStage || entry.Finished == (s == Finished) }

// Query says which games to list. The zero value asks for all.
type Query struct {
	Kind  Kind
	Stage Stage
	// Containing, if set, allows files that do not have this text in their name or
	// contents to be passed over, which is far quicker than decoding them.
	Containing string
	// IDs, if not nil, keeps to the files named after these games.
	IDs []ID
}

// Listed is a stored game with what was made of it.
type Listed[Summary any] struct {
	Entry
	Summary Summary
}

// Listing is the games found, in the order played, and the files that had to be skipped.
type Listing[Summary any] struct {
	Games    []Listed[Summary]
	Problems []error
}

// List reads games on every core, and keeps only a summary of each. It stops early,
// with an error, only when ctx ends.
func List[Summary any](ctx context.Context, s *Store, query Query, summarise func(Entry, Game) Summary) (Listing[Summary], error) {
	l := lister[Summary]{reader: s.reader(), query: query, summarise: summarise}
	l.read(ctx, l.filesIn(savesFolder))
	if query.Stage == Unfinished {
		l.read(ctx, l.laterStates())
	} else {
		l.read(ctx, l.filesIn(historyFolder))
	}
	if err := ctx.Err(); err != nil {
		return Listing[Summary]{}, err
	}
	l.mergeCopies()
	l.Games = slices.DeleteFunc(l.Games, func(g Listed[Summary]) bool { return !query.Stage.admits(g.Entry) })
	slices.SortFunc(l.Games, func(a, b Listed[Summary]) int {
		return cmp.Or(a.Played.At.Compare(b.Played.At), cmp.Compare(a.ID, b.ID))
	})
	slices.SortFunc(l.Problems, func(a, b error) int { return cmp.Compare(a.Error(), b.Error()) })
	return l.Listing, nil
}

// lister is a listing in the making.
type lister[Summary any] struct {
	reader
	query     Query
	summarise func(Entry, Game) Summary

	adding sync.Mutex
	Listing[Summary]
}

func (l *lister[Summary]) filesIn(in folder) []string {
	files, err := l.files(in)
	if err != nil {
		l.Problems = append(l.Problems, err)
	}
	if l.query.IDs == nil {
		return files
	}
	names := map[string]bool{}
	for _, id := range l.query.IDs {
		names[id.name()] = true
	}
	return slices.DeleteFunc(files, func(file string) bool {
		name, _, _ := strings.Cut(filepath.Base(file), ".")
		return !names[name]
	})
}

// laterStates returns the files of the history that may show the saves read so far
// to be backups of games that have since been finished.
func (l *lister[Summary]) laterStates() []string {
	if len(l.Games) == 0 {
		return nil
	}
	var ids []ID
	for _, save := range l.Games {
		ids = append(ids, save.ID)
	}
	return l.filesNamedAfter(historyFolder, ids...)
}

func (l *lister[Summary]) read(ctx context.Context, files []string) {
	if l.query.Containing == "" {
		l.Games = slices.Grow(l.Games, len(files))
	}
	var workers sync.WaitGroup
	var taken atomic.Int64
	for range min(runtime.GOMAXPROCS(0), len(files)) {
		workers.Go(func() {
			for i := int(taken.Add(1)) - 1; i < len(files) && ctx.Err() == nil; i = int(taken.Add(1)) - 1 {
				if err := l.add(files[i]); err != nil {
					l.skip(files[i], err)
				}
			}
		})
	}
	workers.Wait()
}

func (l *lister[Summary]) add(file string) error {
	if !isGameFile(file) {
		return nil
	}
	data, err := l.contents(file)
	if err != nil || !l.query.mayMatch(file, data) {
		return err
	}
	g, err := l.decode(file, data, l.query.Kind)
	if err != nil {
		return err
	}
	listed := l.listed(g)
	l.adding.Lock()
	defer l.adding.Unlock()
	l.Games = append(l.Games, listed)
	return nil
}

func (l *lister[Summary]) listed(g *stored) Listed[Summary] {
	entry := g.entry()
	return Listed[Summary]{entry, l.summarise(entry, g.game)}
}

func (q Query) mayMatch(file string, data []byte) bool {
	// JSON has other spellings of a text only with a backslash.
	return strings.Contains(file, q.Containing) || bytes.Contains(data, []byte(q.Containing)) || bytes.ContainsRune(data, '\\')
}

func (l *lister[Summary]) skip(file string, why error) {
	moved := errors.Is(why, fs.ErrNotExist) // Another process has just finished it.
	notAskedFor := errors.Is(why, errOtherKind) && l.query.Kind != "" || l.query.Stage == Finished && savesFolder.holds(file)
	if moved || notAskedFor {
		return
	}
	l.adding.Lock()
	defer l.adding.Unlock()
	l.Problems = append(l.Problems, &FileError{file, why})
}
