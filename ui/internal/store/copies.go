package store

import (
	"bytes"
	"cmp"
	"crypto/sha256"
	"fmt"
	"slices"
	"strings"

	"arcade/ui/internal/lists"
)

// Backups and sync programs leave more than one file of a game. Of an older and a newer state,
// only the newer is listed. States that have diverged are all listed, so that none is lost: one
// keeps the game's ID, and each of the others is a fork, with an ID of its own. A game and its
// forks are a family.

// forkMark stands in a fork's ID, after the ID of the game that it came from.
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

// OtherVersions returns, for each listed game whose copies have diverged, the listed games that are
// its other versions.
func (l Listing[Summary]) OtherVersions() map[ID][]Entry {
	families := map[ID][]Entry{}
	for i := range l.Games {
		if id := l.Games[i].ID; id.isFork() {
			families[id.family()] = nil
		}
	}
	for i := range l.Games {
		family := l.Games[i].ID.family()
		if versions, hasFork := families[family]; hasFork {
			families[family] = append(versions, l.Games[i].Entry)
		}
	}
	others := map[ID][]Entry{}
	for _, versions := range families {
		for i, version := range versions {
			others[version.ID] = slices.Concat(versions[:i], versions[i+1:])
		}
	}
	return others
}

// isSupersededBy reports whether nothing is lost by listing only the other state of the game.
func (g *stored) isSupersededBy(other *stored) bool {
	switch {
	case g.Kind != other.Kind:
		return false
	case leadsTo(g.saveRuns(), other.saveRuns()):
		return true
	case leadsTo(other.saveRuns(), g.saveRuns()):
		return false
	case g.game == nil:
		return bytes.Equal(g.Game, other.Game)
	case len(g.SaveRuns) == 0 || len(other.SaveRuns) == 0:
		return other.game.Extends(g.game) // One is of format 1 or imported, so only the moves can tell.
	}
	ours, ourErr := g.game.Encode()
	theirs, theirErr := other.game.Encode()
	return ourErr == nil && theirErr == nil && bytes.Equal(ours, theirs)
}

func (g *stored) addCopy(older *stored) {
	g.copies = append(g.copies, older.file)
	g.copies = append(g.copies, older.copies...)
	g.runsOfCopies = mergeRuns(g.runsOfCopies, older.saveRuns())
}

// latestStates returns the files that no other supersedes, the latest saved first, each with the rest
// among its copies.
func latestStates(files []*stored) []*stored {
	// Of two files that supersede each other, the one that sorts first is kept.
	slices.SortFunc(files, func(a, b *stored) int {
		return cmp.Or(b.Saved.Compare(a.Saved), compareFiles(a.file, b.file))
	})
	var kept []*stored
	for _, g := range files {
		if i := slices.IndexFunc(kept, g.isSupersededBy); i >= 0 {
			kept[i].addCopy(g)
			continue
		}
		var stillKept []*stored
		for _, other := range kept {
			if other.isSupersededBy(g) {
				g.addCopy(other)
			} else {
				stillKept = append(stillKept, other)
			}
		}
		stillKept = append(stillKept, g)
		kept = stillKept
	}
	return kept
}

// nameForks gives each of a family's latest states an ID of its own. A finished state has the first claim
// to the game's ID, and then the one saved last.
func nameForks(kept []*stored) []*stored {
	slices.SortStableFunc(kept, func(a, b *stored) int { return cmp.Compare(a.file[0], b.file[0]) })
	taken := map[ID]bool{}
	for _, g := range kept {
		if taken[g.ID] {
			g.ID = ID(fmt.Sprintf("%s%s%.3x", g.ID.family(), forkMark, sha256.Sum256([]byte(g.file))))
		}
		taken[g.ID] = true
	}
	return kept
}

// compareFiles puts the likeliest original first: the history before the saves, and a short name
// before the longer names of its copies.
func compareFiles(a, b string) int {
	return cmp.Or(cmp.Compare(a[0], b[0]), cmp.Compare(len(a), len(b)), cmp.Compare(a, b))
}

// hasGeneratedID reports whether the ID is of the kind that arcade makes, and not a name that a
// user has given to a file of format 1.
func (e *Entry) hasGeneratedID() bool {
	return strings.HasPrefix(string(e.ID), string(e.Kind)+"-") && e.ID.fileName() == string(e.ID)
}

// mergeCopies leaves one entry for each game that the listed files hold.
func (l *lister[Summary]) mergeCopies() {
	games := l.Games
	giveIdenticalFilesOneID(games)
	slices.SortFunc(games, func(a, b Listed[Summary]) int { return cmp.Compare(a.ID.family(), b.ID.family()) })

	// The result overwrites the input, which is safe because merging only ever shortens it.
	l.Games = games[:0]
	for len(games) > 0 {
		n := 1
		for n < len(games) && games[n].ID.family() == games[0].ID.family() {
			n++
		}
		l.Games = append(l.Games, l.mergeFamily(games[:n])...)
		games = games[n:]
	}
}

// giveIdenticalFilesOneID is for format 1, whose ID is the file's name. A copy under a new name
// can be recognised only by its bytes.
func giveIdenticalFilesOneID[Summary any](games []Listed[Summary]) {
	slices.SortFunc(games, func(a, b Listed[Summary]) int {
		switch {
		case a.digest != b.digest:
			return cmp.Compare(a.digest, b.digest)
		case a.hasGeneratedID() == b.hasGeneratedID():
			return compareFiles(a.file, b.file)
		case a.hasGeneratedID():
			return -1
		default:
			return 1
		}
	})
	for i := 1; i < len(games); i++ {
		if games[i].digest == games[i-1].digest {
			games[i].ID = games[i-1].ID
		}
	}
}

// mergeFamily has to read the files again, which costs little because copies are rare.
func (l *lister[Summary]) mergeFamily(family []Listed[Summary]) []Listed[Summary] {
	if len(family) == 1 {
		return family
	}
	var files []*stored
	for _, listed := range family {
		if g, err := l.load(listed.file); err == nil {
			g.ID = listed.ID
			files = append(files, g)
		}
	}
	return lists.Map(nameForks(latestStates(files)), l.withSummary)
}
