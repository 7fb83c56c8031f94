package store

import (
	"bytes"
	"cmp"
	"crypto/sha256"
	"fmt"
	"slices"
	"strings"
)

// Backups and sync programs leave more than one file of a game. An older state
// yields to a newer, and states that have diverged are kept as separate games.

// forkMark is in the identity of a game that has diverged, after that of the one it came from.
const forkMark = "-fork-"

func (id ID) family() ID {
	family, _, _ := strings.Cut(string(id), forkMark)
	return ID(family)
}

func (id ID) isFork() bool { return id.family() != id }

// Distinct returns the listed games with each counted once, which is what a figure or a series
// should be made from. Games can hold several versions of one game, so that none is lost.
func (l Listing[Summary]) Distinct() []*Listed[Summary] {
	// counted has an entry for each family that has a fork, set once a version is chosen.
	counted := map[ID]bool{}
	for i := range l.Games {
		if id := l.Games[i].ID; id.isFork() {
			counted[id.family()] = false
		}
	}
	for i := range l.Games {
		if _, hasFork := counted[l.Games[i].ID]; hasFork {
			counted[l.Games[i].ID] = true // The original is listed, so it is the one that counts.
		}
	}
	distinct := make([]*Listed[Summary], 0, len(l.Games))
	for i := range l.Games {
		game := &l.Games[i]
		if game.ID.isFork() {
			if counted[game.ID.family()] {
				continue
			}
			counted[game.ID.family()] = true
		}
		distinct = append(distinct, game)
	}
	return distinct
}

// yieldsTo reports whether nothing is lost by counting only the other.
func (g *stored) yieldsTo(other *stored) bool {
	switch {
	case g.Kind != other.Kind:
		return false
	case leadsTo(g.lineage(), other.lineage()):
		return true
	case leadsTo(other.lineage(), g.lineage()):
		return false
	case len(g.SaveRuns) == 0 || len(other.SaveRuns) == 0: // Of format 1, or imported, so only the moves can tell.
		return other.game.Extends(g.game)
	}
	ours, ourErr := g.game.Encode()
	theirs, theirErr := other.game.Encode()
	return ourErr == nil && theirErr == nil && bytes.Equal(ours, theirs)
}

// branches returns the separate games among the files of one family, each with
// the files that yield to it.
func branches(files []*stored) []*stored {
	// Of two that would yield to each other, the first stays.
	slices.SortFunc(files, func(a, b *stored) int { return cmp.Or(b.Saved.Compare(a.Saved), plainestFirst(a.file, b.file)) })
	var kept []*stored
	for _, g := range files {
		if i := slices.IndexFunc(kept, g.yieldsTo); i >= 0 {
			kept[i].absorb(g)
			continue
		}
		kept = slices.DeleteFunc(kept, func(older *stored) bool {
			yields := older.yieldsTo(g)
			if yields {
				g.absorb(older)
			}
			return yields
		})
		kept = append(kept, g)
	}
	slices.SortFunc(kept, func(a, b *stored) int { return plainestFirst(a.file, b.file) })
	taken := map[ID]bool{}
	for _, g := range kept {
		if taken[g.ID] {
			g.ID = ID(fmt.Sprintf("%s%s%.3x", g.ID.family(), forkMark, sha256.Sum256([]byte(g.file))))
		}
		taken[g.ID] = true
	}
	return kept
}

func (g *stored) absorb(older *stored) {
	g.copies = append(append(g.copies, older.file), older.copies...)
}

// renamed is 0 for an identity of the kind that arcade makes, and otherwise 1.
func (e *Entry) renamed() int {
	if strings.HasPrefix(string(e.ID), string(e.Kind)+"-") && e.ID.name() == string(e.ID) {
		return 0
	}
	return 1
}

// plainestFirst puts the history before the saves, and a name before those of its copies.
func plainestFirst(a, b string) int {
	return cmp.Or(cmp.Compare(a[0], b[0]), cmp.Compare(len(a), len(b)), cmp.Compare(a, b))
}

// mergeCopies leaves one entry for each game that the listed files hold.
func (l *lister[Summary]) mergeCopies() {
	games := l.Games
	// A file of format 1 has no identity in it, so a copy under a new name shows only by its bytes.
	slices.SortFunc(games, func(a, b Listed[Summary]) int {
		if a.digest != b.digest {
			return cmp.Compare(a.digest, b.digest)
		}
		return cmp.Or(cmp.Compare(a.renamed(), b.renamed()), plainestFirst(a.file, b.file))
	})
	for i := 1; i < len(games); i++ {
		if games[i].digest == games[i-1].digest {
			games[i].ID = games[i-1].ID
		}
	}

	slices.SortFunc(games, func(a, b Listed[Summary]) int { return cmp.Compare(a.ID.family(), b.ID.family()) })
	l.Games = games[:0] // It never overtakes the reading, since merging only shortens.
	for len(games) > 0 {
		n := 1
		for n < len(games) && games[n].ID.family() == games[0].ID.family() {
			n++
		}
		l.Games, games = append(l.Games, l.merged(games[:n])...), games[n:]
	}
}

// merged reads again the files that are of one family, which is rare enough.
func (l *lister[Summary]) merged(same []Listed[Summary]) []Listed[Summary] {
	if len(same) == 1 {
		return same
	}
	var files []*stored
	for _, listed := range same {
		if g, err := l.load(listed.file, listed.Kind); err == nil {
			g.ID = listed.ID
			files = append(files, g)
		}
	}
	var games []Listed[Summary]
	for _, g := range branches(files) {
		games = append(games, l.listed(g))
	}
	return games
}
