package store

import (
	"crypto/sha256"
	"fmt"
	"path/filepath"
	"slices"
	"time"

	"github.com/go-json-experiment/json/jsontext"
)

// A change that can be undone writes a journal in undoFolder, in the same batch as the change itself.
// The journal is a copy of each file that the change replaces or removes, and an index of every
// file that it touches.

const (
	// maxJournals is how many changes can be undone, one after another. A store with a limit on its
	// size keeps only the latest.
	maxJournals = 5
	// filesPerIndex keeps each part of an index well under maxFileSize.
	filesPerIndex = 1000
)

// journalIndex is one part of a journal's index.
type journalIndex struct {
	header
	What     string        `json:"what"`
	At       time.Time     `json:"at"`
	NewNames []Name        `json:"new_names,omitempty"`
	Parts    int           `json:"parts"`
	Files    []touchedFile `json:"files"`
}

// touchedFile is a file that a change wrote or removed.
type touchedFile struct {
	// File has forward slashes, since a data folder may move between systems.
	File string `json:"file"`
	// ID is empty if the file holds no game.
	ID ID `json:"id,omitzero"`
	// Old is the number of the copy of what the file held, or 0 if the file is new.
	Old int `json:"old,omitzero"`
	// Fingerprint is that of what the change left.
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

// fingerprint identifies what a file says, and is "" for no file. It leaves out when and how often
// the file was saved, so that a game which is deleted and brought back counts as unchanged.
func fingerprint(data []byte) string {
	if len(data) == 0 {
		return ""
	}
	var fields map[string]jsontext.Value
	if Unmarshal(data, &fields) == nil {
		delete(fields, "saved")
		delete(fields, "sittings")
		data, _ = Marshal(fields) // What has been decoded can be encoded.
	}
	return fmt.Sprintf("%.10x", sha256.Sum256(data))
}

// withJournal returns a change's drafts with those of its journal, in two stages. The index comes
// second, since it needs the contents of the rest.
func (s *Store) withJournal(c Change, drafts []draft) [][]draft {
	journal := s.newEventName()
	touched := make([]touchedFile, len(drafts))
	var first []draft
	for i, d := range drafts {
		touched[i] = touchedFile{File: filepath.ToSlash(d.file), ID: d.id}
		if _, err := s.files.stat(d.file); err == nil {
			touched[i].Old = i + 1
			oldContents := func() ([]byte, error) { return s.files.read(d.file) }
			first = append(first, draft{file: oldCopyFile(journal, i+1), contents: oldContents})
		}
		first = append(first, draft{file: d.file, contents: func() ([]byte, error) {
			data, err := d.contents()
			touched[i].Fingerprint = fingerprint(data)
			return data, err
		}})
	}
	for _, file := range s.oldestEvents(undoFolder, s.journals) {
		first = append(first, removal(file))
	}

	var second []draft
	parts := slices.Collect(slices.Chunk(touched, filesPerIndex))
	now := s.Now()
	for part, files := range parts {
		index := journalIndex{header: currentHeader, What: c.Undoable, At: now, Parts: len(parts), Files: files}
		index.NewNames = c.NewNames
		contents := func() ([]byte, error) { return encodeDocument(index) }
		second = append(second, draft{file: indexFile(journal, part), contents: contents})
	}
	return [][]draft{first, second}
}
