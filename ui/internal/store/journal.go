package store

import (
	"cmp"
	"crypto/sha256"
	"fmt"
	"path/filepath"
	"slices"
	"time"

	"github.com/go-json-experiment/json/jsontext"

	"arcade/ui/internal/lists"
)

// A change that can be undone writes a journal in undoFolder, in the same batch as the change itself.
// The journal is a copy of each state that the change replaces or removes, and an index of every game and
// item that it touches. The names of a journal's files begin with its own name, which sorts by age.

const (
	// maxDeletions is how many deletions can be undone, and maxJournals how many other changes. Those may
	// be large, so a store with a limit on its size keeps only the latest.
	maxDeletions = 20
	maxJournals  = 5
	// filesPerIndex keeps each part of an index well under maxFileSize.
	filesPerIndex = 1000

	// A journal's name has its time and the store's generation, which keeps apart two of the same millisecond.
	journalTimeLayout = "20060102-150405.000"
	journalNameLength = len(journalTimeLayout + "-000001")
)

// journalIndex is one part of a journal's index.
type journalIndex struct {
	header
	// What is the change's [Change.Undoable], and At is when it was made.
	What       string        `json:"what"`
	At         time.Time     `json:"at"`
	IsDeletion bool          `json:"deletion,omitzero"`
	OldNames   []Name        `json:"old_names,omitempty"`
	NewNames   []Name        `json:"new_names,omitempty"`
	Parts      int           `json:"parts"`
	Files      []touchedFile `json:"files"`
}

// touchedFile is a game or an item that a change wrote or removed.
type touchedFile struct {
	// File is where it was before the change, or after the change if it is new. File has forward slashes,
	// since a data folder may move between systems.
	File string `json:"file"`
	// ID is empty for an item, and in format 3 for a game that was removed.
	ID ID `json:"id,omitzero"`
	// Old is the number of the copy of what the file held, or 0 if it is new.
	Old int `json:"old,omitzero"`
	// Fingerprint is that of what the change left, or "" if it left nothing.
	Fingerprint string `json:"fingerprint,omitzero"`
}

func (t touchedFile) path() string { return filepath.FromSlash(t.File) }

// indexFile returns the file of one part of an index, counting from 0.
func indexFile(journal string, part int) string {
	return undoFolder.file(fmt.Sprintf("%s.index-%d%s", journal, part+1, extension))
}

func oldCopyFile(journal string, number int) string {
	return undoFolder.file(fmt.Sprintf("%s.old-%d%s", journal, number, extension))
}

// fingerprint identifies what a file says. It leaves out when and how often the file was saved, so that
// a game counts as unchanged once a later change to it has been undone.
func fingerprint(data []byte) string {
	var fields map[string]jsontext.Value
	if Unmarshal(data, &fields) == nil {
		delete(fields, "saved")
		delete(fields, "sittings")
		data, _ = Marshal(fields) // What has been decoded can be encoded.
	}
	return fmt.Sprintf("%.10x", sha256.Sum256(data))
}

// journalOf returns the drafts of a change's journal, for the backend that is to hold it. They are in two
// stages. The index is the second, since it has the fingerprints that the edits note as they are written.
func (r reader) journalOf(c Change, edits []edit, holder backend) (stages [2][]draft) {
	name := fmt.Sprintf("%s-%06d", time.Now().UTC().Format(journalTimeLayout), r.generation.Add(1))
	touched := make([]touchedFile, len(edits))
	for i, e := range edits {
		touched[i] = touchedFile{File: filepath.ToSlash(cmp.Or(e.old.file, e.next.file)), ID: e.id}
		if e.old.file != "" {
			touched[i].Old = i + 1
			oldContents := func() ([]byte, error) { return r.reread(e.old) }
			stages[0] = append(stages[0], draft{oldCopyFile(name, i+1), oldContents})
		}
		edits[i].next.contents = func() ([]byte, error) {
			data, err := e.next.contents()
			touched[i].Fingerprint = fingerprint(data)
			return data, err
		}
	}

	parts := slices.Collect(slices.Chunk(touched, filesPerIndex))
	now := r.Now()
	for part, files := range parts {
		index := journalIndex{
			header: currentHeader, What: c.Undoable, At: now, IsDeletion: c.isDeletion,
			OldNames: c.OldNames, NewNames: c.NewNames, Parts: len(parts), Files: files,
		}
		contents := func() ([]byte, error) { return encodeDocument(index) }
		stages[1] = append(stages[1], draft{indexFile(name, part), contents})
	}

	room := r.journals
	if c.isDeletion {
		room = maxDeletions
	}
	for _, older := range r.Undoables() {
		if older.holder == holder && older.IsDeletion == c.isDeletion {
			room--
			if room <= 0 {
				stages[1] = append(stages[1], lists.Map(older.files, removal)...)
			}
		}
	}
	return stages
}

// Undoable is a change that [Store.Undo] can take back.
type Undoable struct {
	journalIndex
	// Problem is why the change's journal cannot be read, or nil.
	Problem error

	name   string
	holder backend
	files  []string
}

// Undoables returns the changes that can be undone, whether made in this run or an earlier one, the latest first.
func (s *Store) Undoables() []Undoable {
	_ = s.files.finishBatch() // A listing of the games reports this error.
	changes := slices.Concat(
		journalsIn(s.files, undoFolder),
		journalsIn(s.files, deletedFolder),
		journalsIn(&s.unwritten, undoFolder))
	slices.SortFunc(changes, func(a, b Undoable) int { return cmp.Compare(b.name, a.name) })
	return changes
}

func journalsIn(holder backend, in folder) []Undoable {
	files, _ := holder.list(in) // A folder that cannot be read has nothing to give back.
	filesByName := map[string][]string{}
	for _, file := range slices.DeleteFunc(files, isOtherFile) {
		name := fmt.Sprintf("%.*s", journalNameLength, filepath.Base(file))
		filesByName[name] = append(filesByName[name], file)
	}
	var changes []Undoable
	for name, files := range filesByName {
		change := Undoable{name: name, holder: holder, files: files}
		change.At, _ = time.Parse(journalTimeLayout, fmt.Sprintf("%.*s", len(journalTimeLayout), name))
		if in == deletedFolder {
			change.What = "a deletion"
			change.IsDeletion = true
			for _, file := range files {
				change.Files = append(change.Files, touchedFile{File: file})
			}
		} else if index, err := change.readIndex(0); err == nil {
			change.journalIndex = index
		} else {
			change.What = "a change"
			change.Problem = err
		}
		changes = append(changes, change)
	}
	return changes
}

func (u Undoable) readIndex(part int) (journalIndex, error) {
	file := indexFile(u.name, part)
	index, err := readDocument[journalIndex](u.holder, file)
	if err != nil {
		return index, err
	}
	for _, t := range index.Files {
		// The journal is a file like any other, so it must not be able to name a file elsewhere.
		in := filepath.Dir(t.path())
		if !filepath.IsLocal(t.path()) || in == "." || filepath.Dir(in) != "." || isOtherFile(t.path()) {
			return index, inFile(file, damaged(fmt.Errorf("it names %.60q", t.File)))
		}
	}
	return index, nil
}

// oldState returns a game or an item as it was before a change, or nil if the change added it.
func (s *Store) oldState(change Undoable, t touchedFile) (*stored, error) {
	file := oldCopyFile(change.name, t.Old)
	if change.Parts == 0 { // A deletion of format 3 has no index, and its files are the copies.
		file = t.File
	} else if t.Old == 0 {
		return nil, nil
	}
	data, err := change.holder.read(file)
	if err != nil {
		return nil, inFile(file, err)
	}
	old, err := s.decodeState(t.path(), data)
	return old, inFile(file, err)
}
