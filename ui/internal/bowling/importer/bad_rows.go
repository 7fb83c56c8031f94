package importer

import (
	"errors"
	"fmt"
	"slices"

	"arcade/ui/internal/dates"
	"arcade/ui/internal/text"
)

// maxListed is how many bad rows, or edited rows, are reported with a line each.
const maxListed = 20

var (
	errNoName   = errors.New("no bowler is named: add --player NAME, or give each row a name")
	errEncoding = errors.New("not UTF-8 text: save the file as UTF-8")
)

// listedOnce holds the errors that every row is likely to have if one row has. Only the first
// row with such an error is listed.
var listedOnce = []error{errNoName, errEncoding, errNoScoreKey, errManyLayouts, errPinfall, dates.ErrAmbiguous}

// position is where a row is in its file.
type position struct {
	// worksheet is set only in a workbook that has several.
	worksheet string
	line      int
}

func (p position) String() string {
	if p.worksheet != "" {
		return fmt.Sprintf("sheet %.40q, line %d", p.worksheet, p.line)
	}
	return fmt.Sprintf("line %d", p.line)
}

// BadRowsError reports the bad rows of a file. Its message says only how many there are.
type BadRowsError struct {
	// Listed holds the errors of the first few bad rows. Each starts with its row's position.
	Listed []error
	count  int
	last   position
}

// add records a bad row. A row that holds several bad games counts once.
func (e *BadRowsError) add(pos position, err error) {
	if e.count > 0 && pos == e.last {
		return
	}
	e.count++
	e.last = pos
	if len(e.Listed) < maxListed && !e.isRepeat(err) {
		e.Listed = append(e.Listed, fmt.Errorf("%s: %w", pos, err))
	}
}

// isRepeat reports whether err is one of listedOnce, and has been listed already.
func (e *BadRowsError) isRepeat(err error) bool {
	for _, cause := range listedOnce {
		hasCause := func(err error) bool { return errors.Is(err, cause) }
		if hasCause(err) && slices.ContainsFunc(e.Listed, hasCause) {
			return true
		}
	}
	return false
}

func (e *BadRowsError) Error() string {
	total := text.Count(e.count, "bad row")
	if unlisted := e.count - len(e.Listed); unlisted > 0 && len(e.Listed) > 1 {
		return fmt.Sprintf("%s, %d of them not listed", total, unlisted)
	}
	return total
}
