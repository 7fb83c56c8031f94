package importer

import (
	"errors"
	"fmt"
	"slices"

	"arcade/ui/internal/dates"
	"arcade/ui/internal/text"
)

// maxListed is how many bad rows, or edited ones, are worth a line each.
const maxListed = 20

// Faults of one row that are likely those of all, and so are named once.
var (
	errNoName   = errors.New("no bowler is named: add --player NAME, or give each row a name")
	errEncoding = errors.New("not UTF-8 text: save the file as UTF-8")

	listedOnce = []error{errNoName, errEncoding, errNoScoreKey, errManyLayouts, errPinfall, dates.ErrAmbiguous}
)

// position is where a row is.
type position struct {
	// worksheet is set in a workbook that has several.
	worksheet string
	line      int
}

func (p position) String() string {
	if p.worksheet != "" {
		return fmt.Sprintf("sheet %.40q, line %d", p.worksheet, p.line)
	}
	return fmt.Sprintf("line %d", p.line)
}

// BadRowsError are the bad rows of a file.
type BadRowsError struct {
	// Listed has the first few, each with its line.
	Listed []error
	count  int
	last   position
}

func (f *BadRowsError) add(at position, err error) {
	if f.count > 0 && at == f.last { // A row may hold several games.
		return
	}
	f.count, f.last = f.count+1, at
	repeats := func(cause error) bool {
		return errors.Is(err, cause) && slices.ContainsFunc(f.Listed, func(listed error) bool { return errors.Is(listed, cause) })
	}
	if len(f.Listed) < maxListed && !slices.ContainsFunc(listedOnce, repeats) {
		f.Listed = append(f.Listed, fmt.Errorf("%s: %w", at, err))
	}
}

func (f *BadRowsError) Error() string {
	if more := f.count - len(f.Listed); more > 0 && len(f.Listed) > 1 {
		return fmt.Sprintf("%s, %d of them not listed", text.Count(f.count, "bad row"), more)
	}
	return text.Count(f.count, "bad row")
}
