package store

import (
	"errors"
	"fmt"
	"hash/maphash"
	"slices"
	"time"

	"arcade/ui/internal/dates"

	"github.com/go-json-experiment/json/jsontext"
)

// envelope is a game's file.
type envelope struct {
	header
	Kind     Kind           `json:"kind"`
	ID       ID             `json:"id"`
	Played   time.Time      `json:"played"`
	DateOnly bool           `json:"date_only,omitzero"`
	Saved    time.Time      `json:"saved"`
	SaveRuns []saveRun      `json:"sittings,omitempty"`
	Party    []Member       `json:"company,omitempty"`
	Game     jsontext.Value `json:"game"`
}

// anyEnvelope has room for a file of any version, so that one pass reads it.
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
	copies []string
	store  *Store
}

// digest stands for a file's bytes, within one process.
type digest uint64

var digestSeed = maphash.MakeSeed()

func digestOf(data []byte) digest { return digest(maphash.Bytes(digestSeed, data)) }

func (g *stored) entry() Entry {
	return Entry{
		ID: g.ID, Kind: g.Kind, Played: dates.When{At: g.Played, DateOnly: g.DateOnly}, Saved: g.Saved, Finished: g.game.Finished(), Party: g.Party,
		store: g.store, file: g.file, copies: g.copies, digest: g.digest,
	}
}

// errOtherKind passes over a game that this store was given no codec for.
var errOtherKind = fmt.Errorf("%w: a kind of game that is not known here", ErrNewer)

// decode opens a file's contents, if they are a game of the kind wanted, or of
// any if that is "".
func (s *Store) decode(file string, data []byte, wanted Kind) (_ *stored, err error) {
	// Files are read on goroutines of the store, where a panic would leave the terminal raw.
	defer func() {
		if fault := recover(); fault != nil {
			err = damaged(fmt.Errorf("%v", fault))
		}
	}()
	doc, err := decodeDocument[anyEnvelope](data)
	if err != nil {
		return nil, err
	}
	g := &stored{store: s, envelope: doc.envelope, file: file, digest: digestOf(data)}
	if doc.Version == Version1 {
		g.envelope = doc.migrate(file)
	}
	codec, known := s.codecFor(g.Kind)
	switch {
	case g.Kind == "" || g.ID == "" || len(g.Game) == 0:
		return nil, damaged(errors.New("no game in it"))
	case !known || wanted != "" && wanted != g.Kind:
		return nil, errOtherKind
	}
	g.Kind = codec.Kind // One string serves a whole listing.
	if g.game, err = codec.Decode(doc.Version, g.Game); err != nil {
		return nil, damaged(plainly(err))
	}
	if historyFolder.holds(file) && !g.game.Finished() {
		return nil, damaged(errors.New("the game is not finished"))
	}
	return g, nil
}

func (s *Store) codecFor(kind Kind) (Codec, bool) {
	if i := slices.IndexFunc(s.codecs, func(c Codec) bool { return c.Kind == kind }); i >= 0 {
		return s.codecs[i], true
	}
	return Codec{}, false
}

// sealed returns the envelope with a game in it, ready to write.
func (e envelope) sealed(game Game) (_ envelope, err error) {
	e.Version, e.Kind = Version2, game.Kind()
	e.Game, err = game.Encode()
	return e, err
}

// encoded returns the contents of a file with a game in it.
func (e envelope) encoded(game Game) ([]byte, error) {
	sealed, err := e.sealed(game)
	if err != nil {
		return nil, err
	}
	return encodeDocument(sealed)
}
