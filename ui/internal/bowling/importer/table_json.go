package importer

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
)

var (
	errNotAnObject = errors.New("not a JSON object")
	errBadJSON     = errors.New("the JSON is cut short or has a mistake")
	errManyKeys    = errors.New("the objects have more than 2,000 different keys")
)

// jsonListPattern matches the start of a list of objects, or of an empty list.
var jsonListPattern = lazyPattern(`^\[\s*[{\]]`)

// jsonTable returns a JSON list of objects as a table. Their keys are its titles, and each object is a row.
func jsonTable(text string, choices []ColumnChoice) (*table, error) {
	if !utf8.ValidString(text) {
		return nil, errEncoding
	}
	decoder := jsontext.NewDecoder(strings.NewReader(text), jsontext.AllowDuplicateNames(true))
	_, _ = decoder.ReadToken() // This is the opening bracket, which jsonListPattern has seen.
	var rows []sparseRow
	var keys []string
	pos := Position{line: 1}
	counted := 0 // The offset up to which lines have been counted.
	for decoder.PeekKind() != ']' {
		start := len(text) - len(strings.TrimLeft(text[decoder.InputOffset():], ", \t\n"))
		pos.line += strings.Count(text[counted:start], "\n")
		pos.object++
		counted = start
		value, err := decoder.ReadValue()
		if err != nil {
			return nil, fmt.Errorf("%s: %w", pos, errBadJSON)
		}
		row := jsonRow(value, &keys)
		row.pos = pos
		rows = append(rows, row)
		if len(keys) > maxColumns {
			return nil, errManyKeys
		}
		if len(rows) > maxGames && !MayBeExport(text) {
			return nil, errTooManyGames
		}
	}
	if strings.TrimSpace(text[decoder.InputOffset():]) != "]" {
		return nil, errBadJSON
	}
	if keys == nil {
		return nil, errNoGames
	}
	return &table{rows: expanded(rows), header: newHeader(keys, choices)}, nil
}

// jsonRow returns an element of the list as a row, and adds any new keys to those of the table. A cell
// has a string's text, nothing for null, and any other value as it is written.
func jsonRow(element jsontext.Value, keys *[]string) (row sparseRow) {
	var object map[string]jsontext.Value
	if json.Unmarshal(element, &object, jsontext.AllowDuplicateNames(true)) != nil {
		row.err = errNotAnObject
	}
	for _, key := range slices.Sorted(maps.Keys(object)) {
		if len(*keys) <= maxColumns && !slices.Contains(*keys, key) {
			*keys = append(*keys, key)
		}
		var cell string
		if kind := object[key].Kind(); (kind != '"' && kind != 'n') || json.Unmarshal(object[key], &cell) != nil {
			cell = strings.Join(strings.Fields(string(object[key])), " ")
		}
		if len(cell) > maxRowBytes {
			row.err = errLongRow
		}
		row.add(slices.Index(*keys, key), cell)
	}
	return row
}
