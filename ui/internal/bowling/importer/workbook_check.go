package importer

import (
	"archive/zip"
	"bytes"
	"encoding/xml"
	"errors"
	"io"
	"path"
	"strconv"
)

const (
	// maxUnpackedBytes limits the total size of a workbook's parts.
	maxUnpackedBytes = 128 << 20
	// maxCount limits a "count" attribute, which xlsxreader trusts as a size. It is a quarter of
	// the empty cells that would fit in the largest workbook.
	maxCount = maxUnpackedBytes / len("<c/>") / 4
)

var (
	errWorkbookTooLarge = errors.New("the workbook unpacks to more than 128 MiB")
	errDamagedWorkbook  = errors.New("this is a damaged workbook, or another kind of archive: save it as .xlsx or CSV")
)

// checkArchive makes the checks that xlsxreader does not: that library takes a worksheet that is
// cut short for a whole one, and trusts any size or index. It also counts every date from 1900,
// so checkArchive reports whether the workbook counts from 1904 instead.
func checkArchive(archive *zip.Reader) (from1904 bool, err error) {
	// The declared sizes can be trusted, because package zip refuses a part that is longer than it says.
	var unpacked uint64
	for _, part := range archive.File {
		unpacked += min(part.UncompressedSize64, maxUnpackedBytes+1) // The cap prevents overflow.
		if unpacked > maxUnpackedBytes {
			return false, errWorkbookTooLarge
		}
	}
	for _, part := range archive.File {
		if path.Ext(part.Name) != ".xml" {
			continue
		}
		says1904, err := checkXMLPart(part)
		if err != nil {
			return false, err
		}
		from1904 = from1904 || says1904
	}
	return from1904, nil
}

// checkXMLPart checks that a part of a workbook is well formed, with no absurd count and no
// negative index. It reports whether the part says that dates count from 1904.
func checkXMLPart(part *zip.File) (from1904 bool, err error) {
	contents, err := part.Open()
	if err != nil {
		return false, errDamagedWorkbook
	}
	decoder := xml.NewDecoder(contents)
	// inIndexCell is set from the start of a cell whose value is an index into the workbook's shared
	// strings, until the start of the next cell.
	inIndexCell := false
	for {
		token, err := decoder.Token()
		if errors.Is(err, io.EOF) {
			return from1904, nil
		}
		if err != nil {
			return false, errDamagedWorkbook
		}
		switch token := token.(type) {
		case xml.StartElement:
			count, _ := strconv.Atoi(attribute(token, "count"))
			if count < 0 || count > maxCount {
				return false, errDamagedWorkbook
			}
			if value := attribute(token, "date1904"); value == "1" || value == "true" {
				from1904 = true
			}
			if attribute(token, "t") == "s" {
				inIndexCell = true
			} else if token.Name.Local == "c" {
				inIndexCell = false
			}
		case xml.CharData:
			if inIndexCell && bytes.HasPrefix(token, []byte("-")) {
				return false, errDamagedWorkbook
			}
		}
	}
}

// attribute returns the value of an element's attribute, or "" if it has none of that name.
func attribute(element xml.StartElement, name string) string {
	for _, a := range element.Attr {
		if a.Name.Local == name {
			return a.Value
		}
	}
	return ""
}
