package leaguescreens

import (
	"errors"
	"strconv"

	"charm.land/bubbles/v2/key"

	"arcade/bowling"
	"arcade/bowling/league"
	"arcade/ui/internal/bowling/seasons"
	"arcade/ui/internal/kit"
)

// The columns before those of the games, which count from 0.
const (
	averageColumn  = -2
	handicapColumn = -1
)

var errOwnAverage = errors.New("this average comes from the league's games; a handicap can be typed beside it")

// gridCursor is a cell of the grid, and the message for a click on it. The line after the last is
// the Save button.
type gridCursor struct {
	line, column int
}

// game returns the cursor's game, or the first if the cursor is on an average or a handicap.
func (c gridCursor) game() int { return max(c.column, 0) }

func (s *gridScreen) isOnSave() bool { return s.cursor.line == len(s.grid.Lines) }

// moveTo puts the cursor on a cell, or as near to it as there is one.
func (s *gridScreen) moveTo(to gridCursor) {
	s.cursor.line = kit.Clamp(to.line, len(s.grid.Lines)+1)
	s.cursor.column = min(max(to.column, averageColumn), s.grid.Games()-1)
}

// goToNextEmpty puts the cursor on the first cell after one that has no score yet, or else on Save.
func (s *gridScreen) goToNextEmpty(after gridCursor) {
	for line := after.line; line < len(s.grid.Lines); line++ {
		for n, cell := range s.grid.Lines[line].Games {
			if cell.State == seasons.Untyped && (line > after.line || n > after.column) {
				s.cursor = gridCursor{line: line, column: n}
				return
			}
		}
	}
	s.cursor.line = len(s.grid.Lines)
}

func (s *gridScreen) goToPrevious() {
	if s.cursor.column > 0 && !s.isOnSave() {
		s.cursor.column--
	} else if s.cursor.line > 0 {
		s.cursor = gridCursor{line: s.cursor.line - 1, column: s.grid.Games() - 1}
	}
}

func (s *gridScreen) press(k kit.Key) kit.Screen {
	skipsEnter := s.skipsEnter
	s.skipsEnter = false
	hadDigits := s.digits != ""
	digit, isDigit := k.Digit()
	switch {
	case isDigit:
		s.typeDigit(digit)
	case key.Matches(k, kit.Back) && hadDigits:
		s.digits = ""
	case key.Matches(k, kit.Back):
		return s.leave()
	case key.Matches(k, kit.Quit):
		return s.askBeforeQuitting()
	case key.Matches(k, clearCellKey) && hadDigits:
		s.digits = s.digits[:len(s.digits)-1]
	case key.Matches(k, gridEnterKey) && skipsEnter && s.isOnSave():
		s.notice = kit.Notice{Text: "That was the last total. Press Enter again to save the match.", Color: kit.Gold}
	case key.Matches(k, gridEnterKey) && skipsEnter:
	case s.commitDigits():
		return s.pressAfterDigits(k, hadDigits)
	}
	return s
}

// pressAfterDigits handles a key that ends any total which was being typed.
func (s *gridScreen) pressAfterDigits(k kit.Key, hadDigits bool) kit.Screen {
	switch {
	case key.Matches(k, gridEnterKey) && hadDigits:
		s.goToNextEmpty(s.cursor)
	case key.Matches(k, kit.Arrows):
		s.moveTo(gridCursor{line: s.cursor.line + k.Step().Y, column: s.cursor.column + k.Step().X})
	case key.Matches(k, previousKey):
		s.goToPrevious()
	case key.Matches(k, saveButtonKey):
		s.cursor.line = len(s.grid.Lines)
	case key.Matches(k, matchKey):
		return s.matchDetailsForm()
	case !s.isOnSave():
		return s.pressOnCell(k)
	case key.Matches(k, gridEnterKey):
		return s.save()
	}
	return s
}

func (s *gridScreen) pressOnCell(k kit.Key) kit.Screen {
	onSheet := s.cursor.column >= 0 && s.cell().State == seasons.OnSheet
	switch {
	case key.Matches(k, viewGameKey), key.Matches(k, gridEnterKey) && onSheet:
		return s.viewGame()
	case key.Matches(k, gridEnterKey):
		s.goToNextEmpty(s.cursor)
	case key.Matches(k, clearCellKey):
		s.clearCell()
	case key.Matches(k, absentKey):
		s.toggleState(seasons.Absent)
	case key.Matches(k, satOutKey):
		s.toggleState(seasons.SatOut)
	case key.Matches(k, substituteKey, addBowlerKey):
		return s.lineForm(key.Matches(k, substituteKey))
	}
	return s
}

func (s *gridScreen) cell() seasons.GridCell {
	return s.grid.Lines[s.cursor.line].Games[s.cursor.game()]
}

// typeDigit adds a digit to the cursor's cell, and moves on once no more digits could follow.
func (s *gridScreen) typeDigit(digit int) {
	const maxDigits = len("300")
	if s.isOnSave() {
		return
	}
	s.digits += strconv.Itoa(digit)
	number, _ := strconv.Atoi(s.digits)
	isWhole := len(s.digits) == maxDigits || bowling.Score(10*number) > bowling.PerfectScore
	if isWhole && s.commitDigits() {
		s.skipsEnter = true
		s.goToNextEmpty(s.cursor)
	}
}

// commitDigits puts any digits that have been typed in the grid, and reports false if they are refused.
func (s *gridScreen) commitDigits() bool {
	if s.digits == "" {
		return true
	}
	number, _ := strconv.Atoi(s.digits)
	s.digits = ""
	return s.noteChange(s.setCell(bowling.Score(number)))
}

func (s *gridScreen) setCell(number bowling.Score) error {
	line := &s.grid.Lines[s.cursor.line]
	switch {
	case number > bowling.PerfectScore:
		return bowling.ErrScore
	case s.cursor.column == handicapColumn:
		s.grid.SetHandicap(s.cursor.line, &number)
	case s.cursor.column != averageColumn:
		return s.grid.SetScore(s.cursor.line, s.cursor.column, number)
	case league.IsVacancy(line.Name) || s.figuresOf(*line).Source == league.EarlierGames:
		return errOwnAverage
	default:
		line.Entering = number
	}
	return nil
}

func (s *gridScreen) clearCell() {
	var err error
	switch s.cursor.column {
	case averageColumn:
		s.grid.Lines[s.cursor.line].Entering = 0
	case handicapColumn:
		s.grid.SetHandicap(s.cursor.line, nil)
	default:
		err = s.grid.Clear(s.cursor.line, s.cursor.column)
	}
	s.noteChange(err)
}

// toggleState gives the cursor's bowler a state from its game on, or takes that away if they have it.
func (s *gridScreen) toggleState(state seasons.CellState) {
	if s.cell().State == state {
		s.noteChange(s.grid.SetFrom(s.cursor.line, s.cursor.game(), seasons.Untyped))
	} else if s.noteChange(s.grid.SetFrom(s.cursor.line, s.cursor.game(), state)) {
		s.goToNextEmpty(s.cursor)
	}
}

// figuresOf returns a line's average and the handicap that the league gives it.
func (s *gridScreen) figuresOf(line seasons.GridLine) league.Figures {
	return s.typed.Figures(s.match, line.Player(line.FirstGame()))
}
