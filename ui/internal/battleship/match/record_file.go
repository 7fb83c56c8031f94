package match

import (
	"errors"
	"fmt"

	"arcade/battleship"
	"arcade/ui/internal/store"
)

// Kind names Battleship's files.
const Kind store.Kind = "battleship"

// Codec decodes Battleship's files for the store.
var Codec = store.Codec{Kind: Kind, Decode: decode}

// recordFile is the JSON form of a record. It holds a list of shots in place of the engine's game.
type recordFile struct {
	record
	// Shots holds both sides' shots in the order fired. The rules decide which side fired each.
	Shots []battleship.Cell `json:"shots,omitempty"`
	// Started is set in a file of format 1 once the battle has begun. That format has no Ready.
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
		// In format 1, the second of two players begins placing only once the first is ready.
		firstComplete := file.IsComplete(file.Fleets[battleship.First])
		secondBegun := len(file.Fleets[battleship.Second]) > 0
		handedOver := file.TwoPlayers && firstComplete && secondBegun
		file.Ready = [2]bool{file.Started || handedOver, file.Started}
	}
	return &file.record, file.replay()
}

// replay checks the file's contents, and rebuilds the engine's game by firing the stored shots.
func (f *recordFile) replay() error {
	if err := f.checkSea(); err != nil {
		return err
	}
	for side, fleet := range f.Fleets {
		if err := checkFleet(fleet, f.Rules()); err != nil {
			return err
		}
		if f.Ready[side] && !f.IsComplete(fleet) && f.Daily == "" {
			return battleship.ErrFleetIncomplete
		}
	}
	if err := f.startIfReady(); err != nil {
		return err
	}
	if f.Resigned != nil {
		tooEarly := f.game == nil && !f.Friend
		noSuchSide := *f.Resigned > battleship.Second
		if tooEarly || noSuchSide {
			return errors.New("nobody could have resigned")
		}
	}
	if f.game == nil && len(f.Shots) > 0 {
		return errors.New("shots before the start")
	}
	for fired := 0; fired < len(f.Shots); {
		size := max(f.game.Volley(), 1) // Volley can be 0 once the game is over, and a further shot must fail.
		end := min(fired+size, len(f.Shots))
		volley := f.Shots[fired:end]
		if _, err := f.game.Fire(volley...); err != nil {
			return fmt.Errorf("shot %d: %w", fired+1, err)
		}
		fired += len(volley)
	}
	return nil
}
