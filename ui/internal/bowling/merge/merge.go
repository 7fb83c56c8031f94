// Package merge compares the games of a file with those that are stored, and plans the change that
// importing the file makes. It stores nothing: the caller carries out the [Plan].
//
// A game is known by an exact key, and never by how like another it is:
//
//   - A sheet is known by its game_id. One with no date is known by the ID that its games make.
//   - A league's match is known by its teams and its week, or its date if it has no week.
//   - Any other game is known by its league, date, bowler and number, or with no number by what was bowled.
//
// What is not stored is added. What differs is reported, and is replaced only if that was asked for.
package merge

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"arcade/bowling"
	"arcade/ui/internal/bowling/importer"
	"arcade/ui/internal/lists"
	"arcade/ui/internal/store"
)

// Plan is what importing a file would do. Each count is of games that one bowler bowled.
type Plan struct {
	Change store.Change
	// Notes tell the user what differs, what goes, and what is new.
	Notes []string
	// Added, AlreadyStored and Edited add up to the file's games. Removed counts stored ones.
	Added, AlreadyStored, Edited, Removed int
	// Differs is set if the file differs from the records in anything, even a league's terms.
	Differs bool
}

// merger builds a plan.
type merger struct {
	Plan
	*history
	replace bool
	// written holds the file's sheets that are to be stored, and added the games that are new.
	written map[*importer.Sheet]bool
	added   []*importer.Game
	// found holds the stored line that each game under comparison is, if any.
	found map[*importer.Game]*line
	// entering holds the entering averages that go on a league's lines, since its own file lacks them.
	entering map[leagueName]bowling.Score
	// err is the first reason for refusing the file.
	err error
}

// NewPlan compares a file with a store. If replace is set, the file is the truth for all that it covers.
// onProblem is called for each stored file that has to be skipped. A file can be planned only once.
func NewPlan(
	ctx context.Context, s *store.Store, file *importer.File, replace bool, onProblem func(error),
) (Plan, error) {
	h, err := readHistory(ctx, s, onProblem)
	m := &merger{
		history:  h,
		replace:  replace,
		written:  map[*importer.Sheet]bool{},
		found:    map[*importer.Game]*line{},
		entering: map[leagueName]bowling.Score{},
		err:      err,
	}
	m.mergeLeagues(file.Sheets)

	var unkeyed []*importer.Sheet
	for _, sheets := range lists.GroupBy(file.Sheets, m.groupOf) {
		isNew := func(s *importer.Sheet) bool { return m.withID(s) == nil }
		switch first := sheets[0]; {
		case !slices.ContainsFunc(sheets, isNew):
			for _, sheet := range sheets {
				m.mergeSheets([]*importer.Sheet{sheet}, []*storedGame{m.withID(sheet)})
			}
		case first.IsMatch() || isKnownByID(first):
			m.mergeSheets(sheets, m.matchesCoveredBy(sheets))
		default:
			unkeyed = append(unkeyed, first)
		}
	}
	m.mergeNights(unkeyed)
	if replace {
		m.removeCovered(file.Sheets)
	}
	m.checkOneMatchAWeek(file.Sheets)
	m.planEdits()
	m.noteAdditions(file.Sheets)
	return m.Plan, m.err
}

// refuse keeps the first error that is not nil.
func (m *merger) refuse(err error) { m.err = cmp.Or(m.err, err) }

func (m *merger) note(format string, args ...any) {
	m.Notes = append(m.Notes, fmt.Sprintf(format, args...))
}
