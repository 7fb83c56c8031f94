package match

import (
	"errors"
	"slices"

	"arcade/bowling"
	"arcade/ui/internal/friends"
	"arcade/ui/internal/table"
)

// Reasons for refusing a move, besides the engine's.
var (
	ErrNotYours      = errors.New("that is for another bowler, or for whoever keeps the score")
	ErrHostSets      = errors.New("handicaps and teams are set by whoever sets the game up")
	ErrResultStands  = errors.New("the game is over, and its result stands")
	ErrNothingToUndo = errors.New("nothing to undo")
	ErrNothingToRedo = errors.New("nothing to redo")
	ErrWrongGame     = errors.New("balls are thrown on the lane, and written down on a scoresheet")
	// ErrPersonOrComputer keeps a computer's balls from counting for a person.
	ErrPersonOrComputer = errors.New("a seat cannot pass between a person and a computer")
	errBumpersUsed      = errors.New("the bumpers stay up for the rest of a game that began with them")
	errPractice         = errors.New("practice has no sheet to change")
)

// Move is something that a seat does.
type Move interface {
	// play leaves the match as it was if it returns an error.
	play(m *match, by table.Places) error
}

// SheetMove puts one of the engine's moves on the sheet.
type SheetMove struct {
	Move bowling.Move
}

func (w SheetMove) play(m *match, by table.Places) error {
	if m.drill != nil {
		return errPractice
	}
	sheet := m.sheet()
	if err := m.checkSheetMove(&sheet, w.Move); err != nil {
		return err
	}
	if by != table.Everyone {
		if err := checkBowlersMove(&sheet, by, w.Move); err != nil {
			return err
		}
	}
	return m.record.Session.Play(w.Move)
}

// checkSheetMove returns why nobody may make a move, beyond the engine's own reasons.
func (m *match) checkSheetMove(sheet *Sheet, move bowling.Move) error {
	switch move := move.(type) {
	case bowling.Roll:
		if sheet.Lane {
			return ErrWrongGame
		}
	case bowling.Join:
		return CheckName(move.Player.Name)
	case bowling.Edit:
		if m.shared && isNameTaken(sheet.Bowlers, move.Seat, move.Player.Name) {
			return friends.ErrNameTaken
		}
		return checkEdit(sheet.Bowlers, move)
	}
	return nil
}

// checkBowlersMove returns why someone who does not keep the score may not make a move. They may
// see to their own line while the game goes on, but not to anything that bears on the others'.
func checkBowlersMove(sheet *Sheet, by table.Places, move bowling.Move) error {
	if sheet.Complete() {
		return ErrResultStands
	}
	whose := sheet.Turn
	switch move := move.(type) {
	case bowling.Join, bowling.Swap, bowling.Total:
		return ErrNotYours
	case bowling.Correct:
		whose = move.Seat
	case bowling.Recall:
		whose = move.Seat
	case bowling.Retire:
		whose = move.Seat
	case bowling.Call:
		whose = move.Seat
	case bowling.Edit:
		whose = move.Seat
		allowed := sheet.Bowlers[whose].Player
		allowed.Name = move.Player.Name
		allowed.Bumpers = move.Player.Bumpers
		if holds(by, whose) && move.Player != allowed {
			return ErrHostSets
		}
	}
	if !holds(by, whose) {
		return ErrNotYours
	}
	return nil
}

// isNameTaken reports whether a bowler in another seat has a name.
func isNameTaken(bowlers []bowling.Bowler, seat bowling.Seat, name string) bool {
	return slices.ContainsFunc(bowlers, func(b bowling.Bowler) bool {
		return b.Seat != seat && b.Name != "" && sameName(b.Name, name)
	})
}

func checkEdit(bowlers []bowling.Bowler, edit bowling.Edit) error {
	switch {
	case edit.Seat < 0 || int(edit.Seat) >= len(bowlers):
		return bowling.ErrNoSuchSeat
	case edit.Player.Computer != bowlers[edit.Seat].Computer:
		return ErrPersonOrComputer
	case bowlers[edit.Seat].Bumpers && !edit.Player.Bumpers && len(bowlers[edit.Seat].Game.Frame(1).Balls()) > 0:
		return errBumpersUsed
	case edit.Player.Name != bowlers[edit.Seat].Name:
		return CheckName(edit.Player.Name)
	}
	return nil
}

// Undo takes back the latest move, if it was the seat's to make.
type Undo struct{}

func (Undo) play(m *match, by table.Places) error {
	switch session := m.record.Session; {
	case !m.mayUndo(by):
		return ErrNotYours
	case session.Undo():
		return nil
	case session.Setup().Lane:
		return bowling.ErrThrown
	default:
		return ErrNothingToUndo
	}
}

// Redo plays the latest undone move again.
type Redo struct{}

func (Redo) play(m *match, by table.Places) error {
	switch {
	case by != table.Everyone:
		return ErrNotYours
	case !m.record.Session.Redo():
		return ErrNothingToRedo
	}
	return nil
}

// UsePinDeck notes how the scorer enters balls, for when the game is continued.
type UsePinDeck bool

func (on UsePinDeck) play(m *match, by table.Places) error {
	if by != table.Everyone {
		return ErrNotYours
	}
	m.record.PinEntry = bool(on)
	return nil
}
