package importer

import (
	"errors"
	"slices"
	"strings"
)

// An export is held to none of the first three limits, so that whatever is exported can be imported.
const (
	// MaxBytes is the size of the largest file.
	MaxBytes = 16 << 20
	maxGames = 150_000
	// maxLines is a little more than the lines that a spreadsheet can save, empty rows included.
	maxLines = 1_100_000
	// MaxExportBytes is the size of the largest file for which [MayBeExport] holds.
	MaxExportBytes = 2 << 30
)

// Reasons for refusing a whole file.
var (
	errUnknownFormat = errors.New("there is no row of titles, so this is not a form that arcade reads: " +
		"it takes a table (CSV, .xlsx, or a list in JSON) with titles such as Name and Score, " +
		`or lines of "Name: marks", which need none`)
	errNotText      = errors.New("this has bytes that are not text, so it is not a form that arcade reads")
	errYAML         = errors.New("this is YAML, which is not a form that arcade reads: save the games as CSV")
	errNestedJSON   = errors.New("this is nested JSON, which is not a form that arcade reads: give it a flat list")
	errOldWorkbook  = errors.New("this is an .xls workbook, or has a password: save it as .xlsx or CSV")
	errTooManyGames = errors.New("the file has more than 150,000 rows or games")
	errTooManyLines = errors.New("the file has more than 1,100,000 lines, which is no form that arcade reads")
	errNoGames      = errors.New("the file has no games")
)

// The first bytes of the binary formats.
const (
	// zipMagic starts a zip archive, and so an .xlsx workbook.
	zipMagic = "PK\x03\x04"
	// oleMagic starts an .xls workbook, or an .xlsx workbook that has a password.
	oleMagic = "\xd0\xcf\x11\xe0"
)

// startLength is how much of a file shows what it is.
const startLength = 4 << 10

// yamlPattern matches the start of a document, an item of a list that has a key, or a key over an indented line.
var yamlPattern = lazyPattern(`(?m)\A(?:---\n\w+:|%YAML)|^ *- [\w ]+:(?: |$)|^\w+:\n +[\w-]`)

// MayBeExport reports whether the start of a file could be that of an export. Any workbook could.
func MayBeExport(start string) bool {
	start = start[:min(len(start), startLength)]
	isMissing := func(title string) bool { return !strings.Contains(start, title) }
	return strings.HasPrefix(start, zipMagic) || !slices.ContainsFunc(exportTitles, isMissing)
}

// readFile works out a file's format from its contents, and reads its games.
func (r *reader) readFile(data string) error {
	switch {
	case strings.HasPrefix(data, zipMagic):
		return r.readWorkbook(data)
	case strings.HasPrefix(data, oleMagic):
		return errOldWorkbook
	case strings.Contains(data, "\x00"):
		return errNotText
	}
	text := strings.ReplaceAll(data, "\r\n", "\n")
	text = strings.ReplaceAll(text, "\r", "\n")
	switch trimmed := strings.TrimSpace(text); {
	case trimmed == "":
		return errNoGames
	case jsonListPattern().MatchString(trimmed):
		t, err := jsonTable(text, r.options.Columns)
		if err != nil {
			return err
		}
		return r.readTables(t)
	case strings.HasPrefix(trimmed, "{") && strings.HasSuffix(trimmed, "}"):
		return errNestedJSON
	case yamlPattern().MatchString(text[:min(len(text), startLength)]):
		return errYAML
	case strings.Count(text, "\n") > maxLines && !MayBeExport(text):
		return errTooManyLines
	}
	switch t := textTable(text, r.options.Columns); {
	case t.rank.knownTitles == 0 && isNamedLines(text):
		return r.readNamedLines(text)
	case t.rank.knownTitles == 0 && t.rank.cells < 2:
		return errUnknownFormat
	default:
		return r.readTables(t)
	}
}
