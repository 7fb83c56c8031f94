package store

import (
	"errors"
	"fmt"
	"hash/maphash"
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

// stored is a game as one file has it.
type stored struct {
	envelope
	game   Game
	file   string
	digest digest
	// copies are the other files that hold the same or an older state.
	copies []string
}

func (g *stored) everFinished() bool { return g.game.Finished() || g.Reopened }

// digest is a hash of a file's bytes. It means nothing outside the process.
type digest uint64

var digestSeed = maphash.MakeSeed()

func digestOf(data []byte) digest { return digest(maphash.Bytes(digestSeed, data)) }

func (g *stored) entry(from *source) Entry {
	return Entry{
		ID:       g.ID,
		Kind:     g.Kind,
		Played:   dates.When{At: g.Played, DateOnly: g.DateOnly},
		Saved:    g.Saved,
		Finished: g.game.Finished(),
		Members:  g.Members,
		source:   from,
		file:     g.file,
		copies:   g.copies,
		digest:   g.digest,
	}
}

// errOtherKind is for a game of a kind that was not asked for, or that the store has no codec for.
var errOtherKind = fmt.Errorf("%w: a kind of game that is not known here", ErrNewer)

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
	g := &stored{envelope: doc.envelope, file: file, digest: digestOf(data)}
	if doc.Version == Version1 {
		g.envelope = doc.migrate(file)
	}
	if g.Kind == "" || g.ID == "" || len(g.Game) == 0 {
		return nil, damaged(errors.New("no game in it"))
	}
	codec, known := s.codecFor(g.Kind)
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

func (s *Store) codecFor(kind Kind) (Codec, bool) {
	for _, codec := range s.codecs {
		if codec.Kind == kind {
			return codec, true
		}
	}
	return Codec{}, false
}
