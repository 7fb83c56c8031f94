package store

import (
	"errors"

	"arcade/bowling"
)

// moveFile has one of its fields set.
type moveFile struct {
	Roll *ballFile `json:"roll,omitempty"`
}

type ballFile struct {
	Pins  bowling.Pins `json:"pins"`
	Foul  bool         `json:"foul,omitempty"`
	Split bool         `json:"split,omitempty"`
}

func encodeMoves(moves []bowling.Move) []moveFile {
	stored := make([]moveFile, len(moves))
	for i, move := range moves {
		if move, ok := move.(bowling.Roll); ok {
			stored[i].Roll = new(ballFile(move.Ball))
		}
	}
	return stored
}

func (m moveFile) decode() (bowling.Move, error) {
	if m.Roll != nil {
		return bowling.Roll{Ball: bowling.Ball(*m.Roll)}, nil
	}
	return nil, errors.New("unknown move")
}
