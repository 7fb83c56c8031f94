package store

import (
	"errors"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
)

// Version numbers the format of a file.
type Version int

// Every version is read, and Version2 is written.
const (
	Version1 Version = 1
	Version2 Version = 2
)

// This is encoding/json/v2, which reads a history three times as fast as the first.
// The options keep it as forgiving of a file edited by hand.
var forgiving = json.JoinOptions(
	jsontext.AllowDuplicateNames(true), jsontext.AllowInvalidUTF8(true), json.MatchCaseInsensitiveNames(true), json.Deterministic(true))

// Marshal encodes part of a file.
func Marshal[Part any](part Part) ([]byte, error) { return json.Marshal(part, forgiving) }

// Unmarshal decodes part of a file.
func Unmarshal[Part any](data []byte, into *Part) error { return json.Unmarshal(data, into, forgiving) }

// header opens every file.
type header struct {
	Version Version `json:"version"`
}

func (h header) version() Version { return h.Version }

type document interface{ version() Version }

func decodeDocument[Document document](data []byte) (doc Document, err error) {
	err = Unmarshal(data, &doc)
	if err == nil && (doc.version() == Version1 || doc.version() == Version2) {
		return doc, nil
	}
	// A newer format need not fit this one, so its version is read by itself.
	var h header
	switch {
	case Unmarshal(data, &h) == nil && h.Version > Version2:
		return doc, ErrNewer
	case err != nil:
		return doc, damaged(plainly(err))
	default:
		return doc, damaged(errors.New("no format version"))
	}
}

func encodeDocument(doc document) ([]byte, error) {
	data, err := json.Marshal(doc, forgiving, jsontext.WithIndent("  "))
	return append(data, '\n'), err
}

// plainly words a decoding error without the names of Go types.
func plainly(err error) error {
	if _, ok := errors.AsType[*jsontext.SyntacticError](err); ok {
		return errors.New("cut short, or not JSON")
	}
	if wrong, ok := errors.AsType[*json.SemanticError](err); ok {
		return errors.New("a wrong value at " + string(wrong.JSONPointer))
	}
	return err
}
