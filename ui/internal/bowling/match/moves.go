package match

import (
	"errors"
	"slices"

	"arcade/bowling"
	"arcade/ui/internal/bowling/record"
	"arcade/ui/internal/friends"
	"arcade/ui/internal/table"
)

// Reasons for refusing a move, besides the engine's.
var (
	ErrNotYours      = errors.New("that is for another bowler, or for whoever keeps the score")
	ErrHostSets      = errors.New("handicaps and teams are set by whoever sets the game up")
	ErrLeagueGoesOn  = errors.New("a league game cannot be ended early, since points depend on it")
	ErrResultStands  = errors.New("the game is over, and its result stands")
	ErrNothingToUndo = errors.New("nothing to undo")
	ErrNothingToRedo = errors.New("nothing to redo")
	ErrWrongGame     = errors.New("balls are thrown on the lane, and written down on a scoresheet")
	// ErrPersonOrComputer keeps a computer's balls from counting for a person.
	ErrPersonOrComputer = errors.New("a seat cannot pass between a person and a computer")
	errHelpUsed         = errors.New("bumpers or a guide stay for the rest of a game that has used them")
	errPractice         = errors.New("practice has no sheet to change")
)

// Move is something that a seat does to the game.
type Move interface {
	// play makes the move for the holder of some places. A refused move leaves the match unchanged.
	play(m *match, by table.Places) error
}

// SheetMove puts one of the engine's moves on the sheet.
type SheetMove struct {
	Move bowling.Move
}

func (s SheetMove) play(m *match, by table.Places) error {
	if m.drill != nil {
		return errPractice
	}
	sheet := m.sheet()
	if err := m.checkSheetMove(&sheet, s.Move); err != nil {
		return err
	}
	if by != table.Everyone {
		if err := checkBowlersMove(&sheet, by, s.Move); err != nil {
			return err
		}
	}
	return m.record.Session.Play(s.Move)
}

// checkSheetMove returns why nobody may make a move, beyond the engine's own reasons.
func (m *match) checkSheetMove(sheet *Sheet, move bowling.Move) error {
	switch move := move.(type) {
	case bowling.Roll:
		if sheet.Lane {
			return ErrWrongGame
		}
	case bowling.End:
		if sheet.LeagueInfo.League != "" {
			return ErrLeagueGoesOn
		}
	case bowling.Join:
		return record.CheckName(move.Player.Name)
	case bowling.Edit:
		if m.hasFriends && isNameTaken(sheet.Bowlers, move.Seat, move.Player.Name) {
			return friends.ErrNameTaken
		}
		return checkEdit(sheet.Bowlers, move)
	}
	return nil
}

// checkBowlersMove returns why a bowler who does not keep the score may not make a move. Such a bowler
// may change their own line while the game goes on, but nothing that affects the other bowlers.
func checkBowlersMove(sheet *Sheet, by table.Places, move bowling.Move) error {
	if sheet.Complete() {
		return ErrResultStands
	}
	seat := sheet.Turn
	switch move := move.(type) {
	case bowling.Join, bowling.Swap, bowling.Total, bowling.End:
		return ErrNotYours
	case bowling.Correct:
		seat = move.Seat
	case bowling.Recall:
		seat = move.Seat
	case bowling.Retire:
		seat = move.Seat
	case bowling.Call:
		seat = move.Seat
	case bowling.Edit:
		seat = move.Seat
		allowed := sheet.Bowlers[seat].Player
		allowed.Name = move.Player.Name
		allowed.Bumpers = move.Player.Bumpers
		allowed.Guided = move.Player.Guided
		if holds(by, seat) && move.Player != allowed {
			return ErrHostSets
		}
	}
	if !holds(by, seat) {
		return ErrNotYours
	}
	return nil
}

// isNameTaken reports whether a bowler in any other seat has the given name.
func isNameTaken(bowlers []bowling.Bowler, seat bowling.Seat, name string) bool {
	return slices.ContainsFunc(bowlers, func(b bowling.Bowler) bool {
		return b.Seat != seat && b.Name != "" && bowling.SameName(b.Name, name)
	})
}

// checkEdit returns why nobody may make a change to a bowler's details, or nil.
func checkEdit(bowlers []bowling.Bowler, edit bowling.Edit) error {
	if edit.Seat < 0 || int(edit.Seat) >= len(bowlers) {
		return bowling.ErrNoSuchSeat
	}
	bowler := &bowlers[edit.Seat]
	removesHelp := (bowler.Bumpers && !edit.Player.Bumpers) || (bowler.Guided && !edit.Player.IsLinedUp())
	switch {
	case edit.Player.Computer != bowler.Computer:
		return ErrPersonOrComputer
	case removesHelp && len(bowler.Game.Frame(1).Balls()) > 0:
		return errHelpUsed
	case edit.Player.Name != bowler.Name:
		return record.CheckName(edit.Player.Name)
	}
	return nil
}

// Undo takes back the latest move, if it was the seat's to make.
type Undo struct{}

func (Undo) play(m *match, by table.Places) error {
	if !m.mayUndo(by) {
		return ErrNotYours
	}
	session := m.record.Session
	if session.Undo() {
		return nil
	}
	if session.Setup().Lane {
		return bowling.ErrThrown
	}
	return ErrNothingToUndo
}

// Redo plays the latest undone move again.
type Redo struct{}

func (Redo) play(m *match, by table.Places) error {
	if by != table.Everyone {
		return ErrNotYours
	}
	if !m.record.Session.Redo() {
		return ErrNothingToRedo
	}
	return nil
}

// UsePinDeck is the move that records whether the scorer enters balls by marking the pins left, so
// that a continued game starts the same way.
type UsePinDeck bool

func (on UsePinDeck) play(m *match, by table.Places) error {
	if by != table.Everyone {
		return ErrNotYours
	}
	m.record.PinEntry = bool(on)
	return nil
}
