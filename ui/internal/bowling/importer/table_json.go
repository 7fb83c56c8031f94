package importer

import (
	"errors"
	"fmt"
	"io"
	"strings"
	"unicode/utf8"

	"github.com/go-json-experiment/json/jsontext"
)

var (
	errNotAnObject = errors.New("not a JSON object")
	errBadJSON     = errors.New("the JSON is cut short or has a mistake")
	errManyKeys    = errors.New("the objects have more than 2,000 different keys")
)

// startsJSONList reports whether text starts like a JSON list of objects, or an empty list.
func startsJSONList(text string) bool {
	inside, found := strings.CutPrefix(strings.TrimSpace(text), "[")
	inside = strings.TrimSpace(inside)
	return found && (strings.HasPrefix(inside, "{") || strings.HasPrefix(inside, "]"))
}

// jsonList is a list of objects. Their keys are the titles of a table, and each object is a row.
type jsonList struct {
	decoder *jsontext.Decoder
	keys    []string
	columns map[string]int
	objects []sparseRow
}

// jsonTable returns a JSON list of objects as a table.
func jsonTable(text string, choices []ColumnChoice) (*table, error) {
	decoder := jsontext.NewDecoder(strings.NewReader(text), jsontext.AllowDuplicateNames(true))
	list := &jsonList{decoder: decoder, columns: map[string]int{}}
	if err := list.read(text); err != nil {
		return nil, err
	}
	if list.objects == nil {
		return nil, errNoGames
	}
	return &table{rows: expanded(list.objects), header: newHeader(list.keys, choices)}, nil
}

func (l *jsonList) read(text string) error {
	_, _ = l.decoder.ReadToken() // This is the opening bracket, which startsJSONList has seen.
	pos := Position{line: 1}
	counted := 0 // The offset up to which lines have been counted.
	for l.decoder.PeekKind() != ']' {
		start := len(text) - len(strings.TrimLeft(text[l.decoder.InputOffset():], ", \t\n"))
		pos.line += strings.Count(text[counted:start], "\n")
		pos.object++
		counted = start
		object, err := l.readObject()
		switch {
		case len(l.keys) > maxColumns:
			return errManyKeys
		case err != nil && !utf8.ValidString(text):
			return fmt.Errorf("%s: %w", pos, errEncoding)
		case err != nil:
			return fmt.Errorf("%s: %w", pos, errBadJSON)
		case len(l.objects) == maxGames && !newHeader(l.keys, nil).isOfExport():
			return errTooManyGames
		}
		object.pos = pos
		l.objects = append(l.objects, object)
	}
	_, _ = l.decoder.ReadToken() // This is the closing bracket.
	if _, err := l.decoder.ReadToken(); !errors.Is(err, io.EOF) {
		return errBadJSON
	}
	return nil
}

// readObject reads the next element of the list. Its error is one of syntax.
func (l *jsonList) readObject() (sparseRow, error) {
	var object sparseRow
	if l.decoder.PeekKind() != '{' {
		object.err = errNotAnObject
		return object, l.decoder.SkipValue()
	}
	_, _ = l.decoder.ReadToken() // This is the opening brace.
	for l.decoder.PeekKind() != '}' && len(l.keys) <= maxColumns {
		key, err := l.decoder.ReadToken()
		if err != nil {
			return object, err
		}
		column := l.columnOf(key.String())
		text, err := l.readCell()
		if err != nil {
			return object, err
		}
		if len(text) > maxRowBytes {
			object.err = errLongRow
		} else {
			object.add(column, text)
		}
	}
	_, err := l.decoder.ReadToken()
	return object, err
}

// readCell returns a string's text, "" for null, and any other value as it is written.
func (l *jsonList) readCell() (string, error) {
	switch l.decoder.PeekKind() {
	case '{', '[':
		value, err := l.decoder.ReadValue()
		return strings.Join(strings.Fields(string(value)), " "), err
	case 'n':
		return "", l.decoder.SkipValue()
	}
	token, err := l.decoder.ReadToken()
	if err != nil {
		return "", err
	}
	return token.String(), nil
}

func (l *jsonList) columnOf(key string) int {
	column, found := l.columns[key]
	if !found {
		column = len(l.keys)
		l.columns[key] = column
		l.keys = append(l.keys, key)
	}
	return column
}
