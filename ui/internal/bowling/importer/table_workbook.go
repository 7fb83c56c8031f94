package importer

import (
	"archive/zip"
	"bytes"
	"errors"
	"fmt"
	"iter"
	"path"
	"slices"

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
	errWideSheet       = errors.New("it has a value beyond column 2,000")
)

// workbook is the tables of an .xlsx workbook that have games.
type workbook struct {
	tables []*table
	// notes name the worksheets that are left out.
	notes []string
}

func (w *workbook) games(notes *noteList) iter.Seq[rawGame] {
	return func(yield func(rawGame) bool) {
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
func openWorkbook(data []byte, options Options) (*workbook, error) {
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
func (w *workbook) readSheets(data []byte) (tables []*table, err error) {
	if err := checkSizes(data); err != nil {
		return nil, err
	}
	defer func() {
		if recover() != nil { // excelize trusts some of a workbook's indexes.
			err = errDamagedWorkbook
		}
	}()
	book, err := excelize.OpenReader(bytes.NewReader(data), excelize.Options{
		RawCellValue:      true,
		UnzipSizeLimit:    maxUnpackedBytes,
		UnzipXMLSizeLimit: maxUnpackedBytes, // Nothing is then unpacked to a temporary file.
	})
	if err != nil || book.SheetCount == 0 || hasCutSheet(book) {
		return nil, errDamagedWorkbook
	}
	properties, err := book.GetWorkbookProps()
	if err != nil {
		return nil, errDamagedWorkbook
	}
	names := book.GetSheetList()
	for _, name := range names {
		if visible, _ := book.GetSheetVisible(name); !visible {
			w.notes = append(w.notes, fmt.Sprintf("Left out the hidden sheet %.40q", name))
			continue
		}
		t := &table{from1904: properties.Date1904 != nil && *properties.Date1904}
		if len(names) > 1 {
			t.worksheet = name
		}
		rows, err := readWorksheet(book, name)
		if err != nil {
			return nil, t.inWorksheet(err)
		}
		t.rows = slices.Values(rows)
		tables = append(tables, t)
	}
	return tables, nil
}

// checkSizes refuses a workbook that would take far more memory than its size suggests. The sizes that
// it declares can be trusted, because package zip refuses a part that is longer than it says.
func checkSizes(data []byte) error {
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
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

// hasCutSheet reports whether a worksheet stops short of its end, which excelize would take for fewer rows.
func hasCutSheet(book *excelize.File) bool {
	for name, contents := range book.Pkg.Range {
		if isSheet, _ := path.Match("xl/worksheets/*.xml", name.(string)); isSheet {
			end := bytes.TrimSpace(contents.([]byte))
			if bytes.Contains(end, []byte("sheetData>")) && !bytes.HasSuffix(end, []byte("worksheet>")) {
				return true
			}
		}
	}
	return false
}

// readWorksheet returns the rows that are not empty. A date is a number there, as the workbook keeps it.
func readWorksheet(book *excelize.File, name string) ([]tableRow, error) {
	iterator, err := book.Rows(name)
	if err != nil {
		return nil, errDamagedWorkbook
	}
	var rows []tableRow
	for line := 1; iterator.Next(); line++ {
		cells, err := iterator.Columns()
		switch {
		case err != nil:
			return nil, errDamagedWorkbook
		case len(cells) > maxColumns:
			return nil, errWideSheet
		case len(rows) == maxGames+headerSearchRows && !newHeader(rows[0].cells, nil).isOfExport():
			return nil, errTooManyGames
		case len(cells) > 0:
			rows = append(rows, tableRow{pos: position{line: line}, cells: cells})
		}
	}
	if iterator.Close() != nil {
		return nil, errDamagedWorkbook
	}
	return rows, nil
}
