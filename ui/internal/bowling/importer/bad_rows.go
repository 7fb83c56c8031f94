package importer

import (
	"errors"
	"fmt"
	"slices"

	"arcade/ui/internal/dates"
	"arcade/ui/internal/text"
)

// maxListed is how many bad rows are reported with a line each.
const maxListed = 20

var (
	errNoName   = errors.New("no bowler is named")
	errNoNames  = errors.New("no bowler is named: name each line or, if all are one person's, add --player NAME")
	errEncoding = errors.New("not UTF-8 text: save the file as UTF-8")
)

var (
	// faultsOfTheFile are errors of a row that a flag or another way of saving mends for every row.
	// Skipping such rows would lose good games.
	faultsOfTheFile = []error{errEncoding, errFormula, dates.ErrAmbiguous}
	// listedOnce holds the errors that every row is likely to have if one row has. Only the first
	// row with such an error is listed. It starts with faultsOfTheFile.
	listedOnce = slices.Concat(faultsOfTheFile, []error{errNoName, errNoNames, errPinfall, errMangled})
)

// Position is where a row is in its file.
type Position struct {
	// worksheet is set only in a workbook that has several.
	worksheet string
	line      int
	// object counts the elements of a JSON list from 1, since one line may have many.
	object int
}

func (p Position) String() string {
	if p.worksheet != "" {
		return fmt.Sprintf("sheet %.40q, line %d", p.worksheet, p.line)
	}
	if p.object > 0 {
		return fmt.Sprintf("object %d, line %d", p.object, p.line)
	}
	return fmt.Sprintf("line %d", p.line)
}

// badRows collects the first error of each bad row.
type badRows struct {
	errs []error
	has  map[Position]bool
	// pairs holds the matches or lanes that the rows give, with "" for none.
	pairs map[string]bool
}

func (b *badRows) add(g *Game, err error) {
	b.pairs[g.pair] = true
	if !b.has[g.Position] {
		b.has[g.Position] = true
		b.errs = append(b.errs, fmt.Errorf("%s: %w", g.Position, err))
	}
}

// refusal returns nil if a file with so many good games may be imported.
func (b *badRows) refusal(options Options, goodGames int) error {
	refused := &BadRowsError{count: len(b.errs), CanSkip: goodGames > 0}
	listed := map[int]bool{}
	for _, err := range b.errs {
		cause := slices.IndexFunc(listedOnce, func(cause error) bool { return errors.Is(err, cause) })
		if cause >= 0 && cause < len(faultsOfTheFile) {
			refused.CanSkip = false
		}
		if len(refused.Listed) < maxListed && !listed[cause] {
			refused.Listed = append(refused.Listed, err)
			listed[cause] = cause >= 0
		}
	}
	if len(b.errs) == 0 || (options.SkipBadRows && refused.CanSkip) {
		return nil
	}
	return refused
}

// BadRowsError reports the bad rows of a file. Its message says only how many there are.
type BadRowsError struct {
	// Listed holds the errors of the first few bad rows. Each starts with its row's position.
	Listed []error
	// CanSkip is set if [Options.SkipBadRows] would let the rest be read.
	CanSkip bool
	count   int
}

func (e *BadRowsError) Error() string {
	total := text.Count(e.count, "bad row")
	if unlisted := e.count - len(e.Listed); unlisted > 0 && len(e.Listed) > 1 {
		return fmt.Sprintf("%s, %d of them not listed", total, unlisted)
	}
	return total
}
