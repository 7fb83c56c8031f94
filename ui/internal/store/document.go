package store

import (
	"errors"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
)

// Version numbers the format of a file.
type Version int

// Every version from Version1 on is read, and CurrentVersion is written. Only a version that
// needs a migration has a name.
const (
	Version1       Version = 1
	Version2       Version = 2
	CurrentVersion Version = 4
)

// jsonOptions make this library, which is encoding/json/v2 and reads a history three times as
// fast as encoding/json, as forgiving as that is of a file edited by hand.
var jsonOptions = json.JoinOptions(
	jsontext.AllowDuplicateNames(true),
	jsontext.AllowInvalidUTF8(true),
	json.MatchCaseInsensitiveNames(true),
	json.Deterministic(true),
)

// Marshal encodes part of a file.
func Marshal[Part any](part Part) ([]byte, error) { return json.Marshal(part, jsonOptions) }

// Unmarshal decodes part of a file.
func Unmarshal[Part any](data []byte, into *Part) error {
	return json.Unmarshal(data, into, jsonOptions)
}

// header opens every file.
type header struct {
	Version Version `json:"version"`
}

var currentHeader = header{Version: CurrentVersion}

func (h header) version() Version { return h.Version }

// document is a whole file: a struct that embeds [header].
type document interface{ version() Version }

// readDocument reads and decodes a file. Its error is a [FileError].
func readDocument[Document document](files backend, file string) (doc Document, err error) {
	data, err := files.read(file)
	if err == nil {
		doc, err = decodeDocument[Document](data)
	}
	return doc, inFile(file, err)
}

func decodeDocument[Document document](data []byte) (Document, error) {
	var doc Document
	err := Unmarshal(data, &doc)
	if err == nil && doc.version() >= Version1 && doc.version() <= CurrentVersion {
		return doc, nil
	}
	// A newer format need not fit this one's struct, so its version is read by itself.
	var h header
	switch {
	case Unmarshal(data, &h) == nil && h.Version > CurrentVersion:
		return doc, ErrNewer
	case err != nil:
		return doc, damaged(withoutGoTypes(err))
	default:
		return doc, damaged(errors.New("no format version"))
	}
}

func encodeDocument(doc document) ([]byte, error) {
	data, err := json.Marshal(doc, jsonOptions, jsontext.WithIndent("  "))
	return append(data, '\n'), err
}

// withoutGoTypes words a decoding error for a player.
func withoutGoTypes(err error) error {
	if _, ok := errors.AsType[*jsontext.SyntacticError](err); ok {
		return errors.New("cut short, or not JSON")
	}
	if wrong, ok := errors.AsType[*json.SemanticError](err); ok {
		return errors.New("a wrong value at " + string(wrong.JSONPointer))
	}
	return err
}
