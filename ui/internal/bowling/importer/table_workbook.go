package importer

import (
	"archive/zip"
	"cmp"
	"errors"
	"fmt"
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

// readWorkbook reads every visible worksheet that has games. A hidden row is read, since it may only
// be filtered out of view.
func (r *reader) readWorkbook(data string) error {
	tables, err := r.readSheets(data)
	if tables == nil {
		return cmp.Or(err, errDamagedWorkbook)
	}
	return r.readTables(tables...)
}

// readSheets returns a table for each visible worksheet, and notes the hidden ones.
func (r *reader) readSheets(data string) (tables []*table, err error) {
	if err := checkSizes(data); err != nil {
		return nil, err
	}
	defer func() {
		if recover() != nil { // excelize trusts some of a workbook's indexes.
			tables, err = nil, errDamagedWorkbook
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
	if err != nil {
		return nil, errDamagedWorkbook
	}
	sheets := book.WorkBook.Sheets.Sheet
	for _, sheet := range sheets {
		if sheet.State != "" && sheet.State != "visible" {
			r.notes.add(fmt.Sprintf("Left out the hidden sheet %.40q", sheet.Name))
			continue
		}
		t := &table{from1904: properties.Date1904 != nil && *properties.Date1904}
		if len(sheets) > 1 {
			t.worksheet = sheet.Name
		}
		if t.rows, err = readWorksheet(book, sheet.Name, sheet.ID); err != nil {
			return nil, t.inWorksheet(err)
		}
		t.findHeader(r.options.Columns)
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
