package store

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"runtime"
	"slices"
	"strings"
	"sync"

	"golang.org/x/sync/errgroup"
)

// Stage chooses games by whether they are finished.
type Stage uint8

// The stages. Listing the Unfinished games is quick, since it reads only the names in the history.
const (
	AnyStage Stage = iota
	Unfinished
	Finished
)

func (s Stage) includes(entry Entry) bool {
	return s == AnyStage || entry.Finished == (s == Finished)
}

// Query says which games to list. The zero value asks for all.
type Query struct {
	Kind  Kind
	Stage Stage
	// Containing, if set, lets a file be passed over if neither its name nor its contents have
	// this text. That is far quicker than decoding it. Other games may still be listed.
	Containing string
	// IDs, if not nil, keeps to these games, and finds their files without reading the folders again.
	IDs []ID
}

func (q Query) mayMatch(file string, data []byte) bool {
	if strings.Contains(file, q.Containing) || bytes.Contains(data, []byte(q.Containing)) {
		return true
	}
	return bytes.ContainsRune(data, '\\') // With a backslash, JSON can spell the text in other ways.
}

// Listed is a stored game with the summary that was made of it.
type Listed[Summary any] struct {
	Entry
	Summary Summary
}

// Listing is the games found, in the order played, and the files that had to be skipped.
type Listing[Summary any] struct {
	Games    []Listed[Summary]
	Problems []error
}

// NoSummary is for a [List] that needs only the entries.
func NoSummary(Entry, Game) struct{} { return struct{}{} }

// List reads games on every core, and keeps only a summary of each. It stops early, with an
// error, only when ctx ends.
func List[Summary any](
	ctx context.Context, s *Store, query Query, summarise func(Entry, Game) Summary,
) (Listing[Summary], error) {
	from := &source{store: s, scope: query.IDs}
	var l *lister[Summary]
	s.untilSettled(func(r reader) {
		l = &lister[Summary]{reader: r, query: query, source: from, summarise: summarise}
		l.readQuery(ctx)
		l.mergeCopies()
	})
	if err := ctx.Err(); err != nil {
		return Listing[Summary]{}, err
	}
	if l.batchErr != nil {
		l.Problems = append(l.Problems, l.batchErr)
	}
	l.Games = slices.DeleteFunc(l.Games, func(g Listed[Summary]) bool { return !query.Stage.includes(g.Entry) })
	slices.SortFunc(l.Games, func(a, b Listed[Summary]) int {
		return cmp.Or(a.Played.At.Compare(b.Played.At), cmp.Compare(a.ID, b.ID))
	})
	slices.SortFunc(l.Problems, func(a, b error) int { return cmp.Compare(a.Error(), b.Error()) })
	return l.Listing, nil
}

// lister builds a listing.
type lister[Summary any] struct {
	reader
	query     Query
	source    *source
	summarise func(Entry, Game) Summary

	// listingMu guards the listing while several goroutines add to it.
	listingMu sync.Mutex
	Listing[Summary]
}

// readQuery reads the files that the query may want.
func (l *lister[Summary]) readQuery(ctx context.Context) {
	if l.query.IDs != nil {
		l.read(ctx, l.filesOf(l.query.IDs...))
		return
	}
	if l.query.Stage != Unfinished {
		l.read(ctx, l.allFiles())
		return
	}
	l.read(ctx, l.filesIn(savesFolder))
	var ids []ID
	for _, save := range l.Games {
		ids = append(ids, save.ID)
	}
	if ids != nil {
		// One of these would show that a save is only a backup of a game that has since been finished.
		history, _ := l.list(historyFolder) // A listing of the finished games reports this error.
		l.read(ctx, namedAfter(history, ids...))
	}
}

// allFiles returns the saves and then the history. It looks at the saves twice, since a game may move
// either way between the two folders meanwhile.
func (l *lister[Summary]) allFiles() []string {
	saves, _ := l.list(savesFolder)
	history := l.filesIn(historyFolder)
	return append(union(saves, l.filesIn(savesFolder)), history...)
}

func (l *lister[Summary]) filesIn(in folder) []string {
	files, err := l.list(in)
	if err != nil {
		l.Problems = append(l.Problems, err)
	}
	return files
}

func union(a, b []string) []string {
	all := slices.Concat(a, b)
	slices.Sort(all)
	return slices.Compact(all)
}

// read adds the games in some files to the listing, until ctx ends.
func (l *lister[Summary]) read(ctx context.Context, files []string) {
	// A goroutine for each file would spend longer growing its stack than reading.
	const filesPerGoroutine = 32
	if l.query.Containing == "" {
		l.Games = slices.Grow(l.Games, len(files))
	}
	var readers errgroup.Group
	readers.SetLimit(runtime.GOMAXPROCS(0))
	if l.oneCore {
		readers.SetLimit(1)
	}
	for share := range slices.Chunk(files, filesPerGoroutine) {
		readers.Go(func() error {
			for _, file := range share {
				if ctx.Err() != nil {
					break
				}
				if err := l.add(file); err != nil {
					l.addProblem(file, err)
				}
			}
			return nil
		})
	}
	_ = readers.Wait() // The readers put their errors in the listing.
}

func (l *lister[Summary]) add(file string) error {
	if isOtherFile(file) {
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
	listed := l.withSummary(g)
	l.listingMu.Lock()
	defer l.listingMu.Unlock()
	l.Games = append(l.Games, listed)
	return nil
}

func (l *lister[Summary]) withSummary(g *stored) Listed[Summary] {
	entry := g.entry(l.source)
	return Listed[Summary]{Entry: entry, Summary: l.summarise(entry, g.game)}
}

// addProblem notes a file that could not be read, unless the query has no interest in it.
func (l *lister[Summary]) addProblem(file string, err error) {
	otherKind := errors.Is(err, errOtherKind) && l.query.Kind != ""
	otherStage := l.query.Stage == Finished && savesFolder.contains(file)
	if isMissing(err) || otherKind || otherStage {
		return
	}
	l.listingMu.Lock()
	defer l.listingMu.Unlock()
	l.Problems = append(l.Problems, inFile(file, err))
}
