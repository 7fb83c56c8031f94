package record

import (
	"errors"
	"fmt"

	"arcade/bowling"
	"arcade/ui/internal/lists"
	"arcade/ui/internal/store"
)

// moveFile is the stored form of a [bowling.Move]. The one field that is set says which move it is.
type moveFile struct {
	Roll    *ballFile    `json:"roll,omitzero"`
	Correct *correctFile `json:"correct,omitzero"`
	Edit    *editFile    `json:"edit,omitzero"`
	Join    *Player      `json:"join,omitzero"`
	Skip    bool         `json:"skip,omitzero"`
	// SeatOrderSkip is a skip under the rule of file format 1, in which Skip has this meaning too.
	SeatOrderSkip bool             `json:"seat_order_skip,omitzero"`
	Recall        *bowling.Seat    `json:"recall,omitzero"`
	Retire        *bowling.Seat    `json:"retire,omitzero"`
	Call          *bowling.Seat    `json:"call,omitzero"`
	Swap          *[2]bowling.Seat `json:"swap,omitzero"`
	Total         *totalFile       `json:"total,omitzero"`
	End           bool             `json:"end,omitzero"`
}

type totalFile struct {
	Seat  bowling.Seat  `json:"seat"`
	Score bowling.Score `json:"score"`
}

type ballFile struct {
	Pins  bowling.Pins  `json:"pins"`
	Foul  bool          `json:"foul,omitzero"`
	Split bool          `json:"split,omitzero"`
	Left  bowling.Leave `json:"left,omitzero"`
}

type correctFile struct {
	Seat  bowling.Seat        `json:"seat"`
	Frame bowling.FrameNumber `json:"frame"`
	Balls []ballFile          `json:"balls"`
}

type editFile struct {
	Seat bowling.Seat `json:"seat"`
	Player
}

func encodeMove(move bowling.Move) moveFile {
	switch m := move.(type) {
	case bowling.Roll:
		return moveFile{Roll: new(ballFile(m.Ball))}
	case bowling.Correct:
		balls := lists.Map(m.Balls, func(b bowling.Ball) ballFile { return ballFile(b) })
		return moveFile{Correct: &correctFile{Seat: m.Seat, Frame: m.Frame, Balls: balls}}
	case bowling.Edit:
		return moveFile{Edit: &editFile{Seat: m.Seat, Player: EncodePlayer(m.Player)}}
	case bowling.Join:
		return moveFile{Join: new(EncodePlayer(m.Player))}
	case bowling.Skip:
		return moveFile{Skip: true}
	case bowling.SeatOrderSkip:
		return moveFile{SeatOrderSkip: true}
	case bowling.Recall:
		return moveFile{Recall: &m.Seat}
	case bowling.Retire:
		return moveFile{Retire: &m.Seat}
	case bowling.Call:
		return moveFile{Call: &m.Seat}
	case bowling.Swap:
		return moveFile{Swap: &[2]bowling.Seat{m.Seat, m.With}}
	case bowling.Total:
		return moveFile{Total: new(totalFile(m))}
	case bowling.End:
		return moveFile{End: true}
	default:
		panic(fmt.Sprintf("the move %T has no stored form", move))
	}
}

func (m moveFile) decode(version store.Version) (bowling.Move, error) {
	switch {
	case m.Roll != nil:
		return bowling.Roll{Ball: bowling.Ball(*m.Roll)}, nil
	case m.Correct != nil:
		balls := lists.Map(m.Correct.Balls, func(b ballFile) bowling.Ball { return bowling.Ball(b) })
		return bowling.Correct{Seat: m.Correct.Seat, Frame: m.Correct.Frame, Balls: balls}, nil
	case m.Edit != nil:
		return bowling.Edit{Seat: m.Edit.Seat, Player: m.Edit.Decode()}, nil
	case m.Join != nil:
		return bowling.Join{Player: m.Join.Decode()}, nil
	case m.SeatOrderSkip || (m.Skip && version == store.Version1):
		return bowling.SeatOrderSkip{}, nil
	case m.Skip:
		return bowling.Skip{}, nil
	case m.Recall != nil:
		return bowling.Recall{Seat: *m.Recall}, nil
	case m.Retire != nil:
		return bowling.Retire{Seat: *m.Retire}, nil
	case m.Call != nil:
		return bowling.Call{Seat: *m.Call}, nil
	case m.Swap != nil:
		return bowling.Swap{Seat: m.Swap[0], With: m.Swap[1]}, nil
	case m.Total != nil:
		return bowling.Total(*m.Total), nil
	case m.End:
		return bowling.End{}, nil
	default:
		return nil, errors.New("unknown move")
	}
}
