package match

import (
	"errors"
	"fmt"

	"arcade/battleship"
	"arcade/ui/internal/store"
)

// Kind names Battleship's files.
const Kind store.Kind = "battleship"

// Codec reads them.
var Codec = store.Codec{Kind: Kind, Decode: decode}

type recordFile struct {
	record
	// Shots holds both sides' in the order fired. The rules say whose each is.
	Shots []battleship.Cell `json:"shots,omitempty"`
	// Started is what format 1 had in place of Ready.
	Started bool `json:"started,omitzero"`
}

func (r *record) Encode() ([]byte, error) {
	return store.Marshal(recordFile{record: *r, Shots: r.shots()})
}

func decode(version store.Version, data []byte) (store.Game, error) {
	var file recordFile
	if err := store.Unmarshal(data, &file); err != nil {
		return nil, err
	}
	if version == store.Version1 {
		// The second of two players could begin placing only once the first had finished.
		handedOver := file.TwoPlayers && len(file.Fleets[battleship.Second]) > 0 && file.isComplete(file.Fleets[battleship.First])
		file.Ready = [2]bool{file.Started || handedOver, file.Started}
	}
	return &file.record, file.replay()
}

func (f *recordFile) replay() error {
	if err := f.checkDaily(); err != nil {
		return err
	}
	for side, fleet := range f.Fleets {
		if err := checkFleet(fleet, f.Rules()); err != nil {
			return err
		}
		if f.Ready[side] && !f.isComplete(fleet) && f.Daily == "" {
			return battleship.ErrFleetIncomplete
		}
	}
	if err := f.startIfReady(); err != nil {
		return err
	}
	if f.Resigned != nil && (f.game == nil && !f.Friend || *f.Resigned > battleship.Second) {
		return errors.New("nobody could have resigned")
	}
	if f.game == nil && len(f.Shots) > 0 {
		return errors.New("shots before the start")
	}
	for fired := 0; fired < len(f.Shots); {
		volley := f.Shots[fired:min(fired+max(f.game.Volley(), 1), len(f.Shots))]
		if _, err := f.game.Fire(volley...); err != nil {
			return fmt.Errorf("shot %d: %w", fired+1, err)
		}
		fired += len(volley)
	}
	return nil
}
