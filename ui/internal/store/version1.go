package store

import (
	"cmp"
	"path/filepath"
	"regexp"
	"strings"
	"sync"
	"time"

	"arcade/ui/internal/dates"

	"github.com/go-json-experiment/json/jsontext"
)

// version1Fields is what a game's file had beside its version in format 1.
type version1Fields struct {
	Updated time.Time `json:"updated"`
	// Games has the one game, under the name of its kind.
	Games map[string]jsontext.Value `json:",embed"`
}

// migrate returns the envelope that a file of format 1 stands for. The game in it
// is for its codec to migrate.
func (f version1Fields) migrate(file string) envelope {
	e := envelope{header: header{Version1}, ID: version1ID(file), Played: f.Updated, Saved: f.Updated}
	for kind, game := range f.Games {
		// The game is the longest object, since a stray field added by hand is unlikely to be longer.
		if game.Kind() == '{' && len(game) > len(e.Game) {
			e.Kind = Kind(kind)
			e.Game = game
		}
	}
	if strings.Contains(string(e.ID), "-imported-") {
		e.DateOnly = dates.TimeOrDay(f.Updated).DateOnly
	}
	return e
}

// version1Name matches the names that format 1 made, within whatever a sync
// program or a file manager has put round them.
var version1Name = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`[a-z]+-(?:\d{8}-\d{6}-[a-z2-7]{8}|imported-[0-9a-f]{20})`)
})

// version1ID returns the identity that format 1 kept in a file's name.
func version1ID(file string) ID {
	name := strings.TrimSuffix(filepath.Base(file), extension)
	return ID(cmp.Or(version1Name().FindString(name), name))
}
