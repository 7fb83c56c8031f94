package store

import (
	"errors"
	"fmt"
	"hash/maphash"
	"path/filepath"
	"time"

	"github.com/go-json-experiment/json/jsontext"

	"arcade/ui/internal/dates"
)

// envelope is a game's file: what the store knows of the game, round the game's own JSON.
type envelope struct {
	header
	Kind     Kind      `json:"kind"`
	ID       ID        `json:"id"`
	Played   time.Time `json:"played"`
	DateOnly bool      `json:"date_only,omitzero"`
	// Reopened marks an unfinished game that was finished once. It is being corrected, and keeps its date.
	Reopened bool      `json:"reopened,omitzero"`
	Saved    time.Time `json:"saved"`
	SaveRuns []saveRun `json:"sittings,omitempty"`
	Party
	Game jsontext.Value `json:"game"`
}

func (e *envelope) setPlayed(played dates.When) {
	e.Played = played.At
	e.DateOnly = played.DateOnly
}

// withGame returns the envelope with a game encoded in it, ready to write.
func (e envelope) withGame(game Game) (envelope, error) {
	encoded, err := game.Encode()
	e.header = currentHeader
	e.Kind = game.Kind()
	e.Game = encoded
	return e, err
}

// fileWith returns the contents of a file that has a game in this envelope.
func (e envelope) fileWith(game Game) ([]byte, error) {
	filled, err := e.withGame(game)
	if err != nil {
		return nil, err
	}
	return encodeDocument(filled)
}

// anyEnvelope has the fields of every version, so that one pass reads any file.
type anyEnvelope struct {
	envelope
	version1Fields
}

// stored is a game as one file has it. It may be an item instead, which has no ID and a nil game.
type stored struct {
	envelope
	stateFiles
	game Game
	// data is the file's contents.
	data []byte
}

// stateFiles says where one state of a game or an item is. The paths are relative to the data folder.
type stateFiles struct {
	file   string
	digest digest
	// copies are the other files that hold the same or an older state. The next state takes over their runs,
	// so that it supersedes any of them that comes back.
	copies       []string
	runsOfCopies []saveRun
}

func newStored(e envelope, file string, data []byte) *stored {
	return &stored{envelope: e, stateFiles: stateFiles{file: file, digest: digestOf(data)}, data: data}
}

// newFile returns a name for another state of the game or item.
func (g *stored) newFile() string {
	if g.game == nil {
		return folder(filepath.Dir(g.file)).newFile(stemOf(g.file))
	}
	return folderFor(g.game).newFile(g.ID.fileName())
}

// encode returns the contents of a file for the state. It keeps to the state's own format, so that the
// fingerprint stays the same, unless that is format 1, which has no room for an identity or for runs.
func (g *stored) encode() ([]byte, error) {
	switch {
	case g.game == nil:
		return encodeDocument(itemFile{g.header, g.Saved, g.SaveRuns, g.Game})
	case g.Version == Version1:
		return g.fileWith(g.game)
	}
	return encodeDocument(g.envelope)
}

func (g *stored) everFinished() bool { return g.game.Finished() || g.Reopened }

// digest is a hash of a file's bytes. It means nothing outside the process.
type digest uint64

var digestSeed = maphash.MakeSeed()

func digestOf(data []byte) digest { return digest(maphash.Bytes(digestSeed, data)) }

func (g *stored) entry(from *source) Entry {
	return Entry{
		ID:         g.ID,
		Kind:       g.Kind,
		Played:     dates.When{At: g.Played, DateOnly: g.DateOnly},
		Saved:      g.Saved,
		Finished:   g.game.Finished(),
		Members:    g.Members,
		source:     from,
		stateFiles: g.stateFiles,
	}
}

// errOtherKind is for a game of a kind that was not asked for, or that the store has no codec for.
var errOtherKind = fmt.Errorf("%w: a kind of game that is not known here", ErrNewer)

// decodeState reads a file's contents as a game of any kind or as an item, according to its folder.
func (s *Store) decodeState(file string, data []byte) (*stored, error) {
	if holdsGame(file) {
		return s.decode(file, data, "")
	}
	return decodeItem(file, data)
}

// decode reads a file's contents as a game of the kind wanted, or of any kind if that is "".
func (s *Store) decode(file string, data []byte, wanted Kind) (_ *stored, err error) {
	// Files are read on the store's own goroutines, where a panic would leave the terminal raw.
	defer func() {
		if panicValue := recover(); panicValue != nil {
			err = damaged(fmt.Errorf("%v", panicValue))
		}
	}()

	doc, err := decodeDocument[anyEnvelope](data)
	if err != nil {
		return nil, err
	}
	g := newStored(doc.envelope, file, data)
	if doc.Version == Version1 {
		g.envelope = doc.migrate(file)
	}
	if g.Kind == "" || g.ID == "" || len(g.Game) == 0 {
		return nil, damaged(errors.New("no game in it"))
	}
	codec, known := s.codecs[g.Kind]
	if !known || wanted != "" && wanted != g.Kind {
		return nil, errOtherKind
	}
	g.Kind = codec.Kind // The codec's string serves a whole listing, which saves memory.
	g.game, err = codec.Decode(doc.Version, g.Game)
	if err != nil {
		return nil, damaged(withoutGoTypes(err))
	}
	if historyFolder.contains(file) && !g.game.Finished() {
		return nil, damaged(errors.New("the game is not finished"))
	}
	return g, nil
}
