package leaguescreens

import (
	"errors"
	"fmt"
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

var errOwnAverage = errors.New("only a newcomer's average is typed here; the Bowlers tab changes an entering average")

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

// goToNextEmpty puts the cursor on the first cell from one on that needs a score, going round to the top.
// If there is none, it goes to Save.
func (s *gridScreen) goToNextEmpty(from gridCursor) {
	games := s.grid.Games()
	cells := len(s.grid.Lines) * games
	for i := range cells {
		at := (from.line*games + from.game() + i) % cells
		line := s.grid.Lines[at/games]
		if line.Games[at%games].State == seasons.Untyped && !s.grid.HasForfeited(line.Team) {
			s.cursor = gridCursor{line: at / games, column: at % games}
			return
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
	hadDigits := s.digits != ""
	_, isDigit := k.Digit()
	switch {
	case isDigit:
		s.typeDigit(k.Press.Text)
	case key.Matches(k, kit.Back) && hadDigits:
		s.digits = ""
	case key.Matches(k, clearCellKey) && hadDigits:
		s.digits = s.digits[:len(s.digits)-1]
	case key.Matches(k, totalEndKeys) && hadDigits:
		s.finishTotal()
	case !s.commitDigits():
	case key.Matches(k, kit.Back):
		return s.leave()
	case key.Matches(k, kit.Quit):
		return s.askBeforeQuitting()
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
	isEnter := key.Matches(k, gridEnterKey)
	switch {
	case isEnter && s.needsScore(): // Many hands add an Enter to each total, and it must not pass a cell.
	case isEnter && s.changed:
		return s.save()
	case key.Matches(k, viewGameKey), isEnter && s.cell().State == seasons.OnSheet:
		return s.viewGame()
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

func (s *gridScreen) needsScore() bool {
	return s.cursor.column >= 0 && s.cell().State == seasons.Untyped
}

// typeDigit adds a digit to the cursor's cell, and ends the total once no more digits could follow.
func (s *gridScreen) typeDigit(digit string) {
	const maxDigits = len("300")
	if s.isOnSave() {
		s.surplus += digit
		s.notice = kit.Notice{Text: s.describeSurplus(), Color: kit.Gold}
		return
	}
	s.digits += digit
	number, _ := strconv.Atoi(s.digits)
	if len(s.digits) >= maxDigits || bowling.Score(10*number) > bowling.PerfectScore {
		s.finishTotal()
	}
}

// finishTotal moves on from a cell that has got its first score. A correction leaves the cursor where it is.
func (s *gridScreen) finishTotal() {
	isCorrection := s.cursor.column < 0 || s.cell().State == seasons.Bowled
	if s.commitDigits() && !isCorrection {
		s.goToNextEmpty(s.cursor)
	}
}

// commitDigits puts any digits that have been typed in the grid. If they are refused they stay in their
// cell, so that no later total takes it, and commitDigits reports false.
func (s *gridScreen) commitDigits() bool {
	if s.digits == "" {
		return true
	}
	number, _ := strconv.Atoi(s.digits)
	if !s.noteChange(s.setCell(bowling.Score(number))) {
		s.notice.Text += fmt.Sprintf(" Esc takes back the %.20s.", s.digits)
		return false
	}
	s.digits = ""
	return true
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
	case league.IsVacancy(line.Name) || !s.season.IsNewcomer(line.Name):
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
