package importer

import (
	"archive/zip"
	"errors"
	"fmt"
	"iter"
	"slices"
	"strings"

	"github.com/xuri/excelize/v2"
)

const (
	// maxUnpackedBytes limits the total size of a workbook's parts. It is enough for an export that
	// fills a worksheet.
	maxUnpackedBytes = 2<<30 - 1
	// maxPacking limits how many times a part that is over smallPart may be larger than it was packed.
	// Real worksheets come to about 20, since every cell has its own address.
	maxPacking = 100
	smallPart  = 1 << 20
)

var (
	errWorkbookTooLarge = errors.New("the workbook unpacks to more than 2 GiB")
	errWorkbookRepeats  = errors.New("the workbook unpacks to over 100 times its size, which millions of empty cells " +
		"would cause: copy the scores to a new one")
	errDamagedWorkbook = errors.New("this is a damaged workbook, or another kind of archive: save it as .xlsx or CSV")
)

// workbook is the tables of an .xlsx workbook that have games.
type workbook struct {
	tables []*table
	// notes name the worksheets that are left out.
	notes []string
}

func (w *workbook) games(notes *noteList) iter.Seq[Game] {
	return func(yield func(Game) bool) {
		for _, note := range w.notes {
			notes.add(note)
		}
		for _, t := range w.tables {
			for raw := range t.games(notes) {
				if !yield(raw) {
					return
				}
			}
		}
	}
}

func (w *workbook) isExport() bool {
	return !slices.ContainsFunc(w.tables, func(t *table) bool { return !t.isExport() })
}

// openWorkbook reads every visible worksheet that has games. A hidden row is read, since it may only
// be filtered out of view.
func openWorkbook(data string, options Options) (*workbook, error) {
	w := &workbook{}
	tables, err := w.readSheets(data)
	if err != nil {
		return nil, err
	}
	for _, t := range tables {
		t.findHeader(options.Columns)
	}
	// The error for a workbook with no games is that of its likeliest table.
	ranked := slices.SortedStableFunc(slices.Values(tables), func(a, b *table) int { return b.rank.compare(a.rank) })
	if len(ranked) == 0 || ranked[0].rank.cells == 0 {
		return nil, errUnknownFormat
	}
	if err := checkChoices(ranked); err != nil {
		return nil, err
	}
	var whyNone error
	for _, t := range tables {
		err := t.findLayout(options)
		hasNoGames := errors.Is(err, errNoScores) || errors.Is(err, errNoGames) || t.rank.knownTitles == 0
		switch {
		case err == nil:
			w.tables = append(w.tables, t)
		case !hasNoGames:
			return nil, t.inWorksheet(err)
		case t == ranked[0]:
			whyNone = t.inWorksheet(err)
			fallthrough
		default:
			w.notes = append(w.notes, fmt.Sprintf("Found no games in the sheet %.40q", t.worksheet))
		}
	}
	if w.tables == nil {
		return nil, whyNone
	}
	return w, nil
}

// inWorksheet adds to an error the name of the table's worksheet, unless that is the only one.
func (t *table) inWorksheet(err error) error {
	if t.worksheet == "" {
		return err
	}
	return fmt.Errorf("in sheet %.40q, %w", t.worksheet, err)
}

// readSheets returns a table for each visible worksheet, and notes the hidden ones.
func (w *workbook) readSheets(data string) (tables []*table, err error) {
	if err := checkSizes(data); err != nil {
		return nil, err
	}
	defer func() {
		if recover() != nil { // excelize trusts some of a workbook's indexes.
			err = errDamagedWorkbook
		}
	}()
	book, err := excelize.OpenReader(strings.NewReader(data), excelize.Options{
		RawCellValue:      true,
		UnzipSizeLimit:    maxUnpackedBytes,
		UnzipXMLSizeLimit: maxUnpackedBytes, // Nothing is then unpacked to a temporary file.
	})
	if err != nil {
		return nil, errDamagedWorkbook
	}
	properties, err := book.GetWorkbookProps()
	sheets := book.WorkBook.Sheets.Sheet
	if err != nil || sheets == nil {
		return nil, errDamagedWorkbook
	}
	for _, sheet := range sheets {
		if sheet.State != "" && sheet.State != "visible" {
			w.notes = append(w.notes, fmt.Sprintf("Left out the hidden sheet %.40q", sheet.Name))
			continue
		}
		t := &table{from1904: properties.Date1904 != nil && *properties.Date1904}
		if len(sheets) > 1 {
			t.worksheet = sheet.Name
		}
		if t.rows, err = readWorksheet(book, sheet.Name, sheet.ID); err != nil {
			return nil, t.inWorksheet(err)
		}
		tables = append(tables, t)
	}
	return tables, nil
}

// checkSizes refuses a workbook that would take far more memory than its size suggests. The sizes that
// it declares can be trusted, because package zip refuses a part that is longer than it says.
func checkSizes(data string) error {
	archive, err := zip.NewReader(strings.NewReader(data), int64(len(data)))
	if err != nil {
		return errDamagedWorkbook
	}
	var unpacked uint64
	for _, part := range archive.File {
		unpacked += min(part.UncompressedSize64, maxUnpackedBytes+1) // The cap prevents overflow.
		if unpacked > maxUnpackedBytes {
			return errWorkbookTooLarge
		}
		if part.UncompressedSize64 > smallPart && part.UncompressedSize64/maxPacking > part.CompressedSize64 {
			return errWorkbookRepeats
		}
	}
	if unpacked > smallPart && unpacked/maxPacking > uint64(len(data)) {
		return errWorkbookRepeats
	}
	return nil
}
