package match

import (
	"errors"
	"fmt"
	"slices"
	"time"

	"arcade/battleship"
	"arcade/battleship/solitaire"
	"arcade/ui/internal/dates"
	"arcade/ui/internal/table"
)

// Reasons for refusing a move in a sea.
var (
	errGivenWater    = errors.New("is given as water")
	errPencilled     = errors.New("is pencilled in as water. W rubs that out")
	errNothingToMark = errors.New("there is no open water there to pencil in")
)

// firstDaily is the date of the daily sea that has the number 1.
const firstDaily dates.Date = "2026-01-01"

// DailyNumber returns the number of a date's daily sea. It is below 1 before the first.
func DailyNumber(day dates.Date) int {
	const secondsPerDay = 24 * 60 * 60
	return int((day.Time().Unix()-firstDaily.Time().Unix())/secondsPerDay) + 1
}

// Difficulty is the day of the week that a sea is as hard as, from 1 for Monday to [Hardest] for Sunday.
type Difficulty int

// Hardest is Sunday's difficulty.
const Hardest Difficulty = 7

// DifficultyOn returns the difficulty of a date's own sea.
func DifficultyOn(day dates.Date) Difficulty { return (Difficulty(day.Time().Weekday())+6)%Hardest + 1 }

// Weekday returns the day whose seas have this difficulty.
func (d Difficulty) Weekday() time.Weekday { return time.Weekday(d % Hardest) }

// String returns words such as "Classic, tricky".
func (d Difficulty) String() string {
	difficulty := solitaire.DifficultyOn(d.Weekday())
	fleet := [...]string{battleship.Classic: "Classic", battleship.Quick: "Quick", battleship.Russian: "Russian"}
	grade := [...]string{solitaire.Counting: "gentle", solitaire.Fitting: "tricky", solitaire.Supposing: "hard"}
	return fleet[difficulty.Variant] + ", " + grade[difficulty.Grade]
}

// newSea returns the record of a puzzle, in which the ship cells that are given have been fired at.
func newSea(setup Setup, puzzle *solitaire.Puzzle, fleet battleship.Fleet) (*record, error) {
	setup.Options = Options{Variant: puzzle.Variant, NoTouch: true}
	file := recordFile{
		record: record{Setup: setup, Ready: [2]bool{true, true}},
		Shots:  slices.Collect(puzzle.Given.Ships.All()),
	}
	file.Fleets[computerSide] = fleet
	file.Given = slices.AppendSeq(slices.Clone(file.Shots), puzzle.Given.Water.All())
	return &file.record, file.replay()
}

// BeginExtraSea returns the player's seat at a new sea that counts toward nothing. Making one takes a
// moment, so call it from a tea.Cmd.
func (l *Lobby) BeginExtraSea(today dates.Date, difficulty Difficulty) (*Seat, error) {
	puzzle, fleet := solitaire.Generate(difficulty.Weekday(), l.rng)
	r, err := newSea(Setup{Daily: today, Difficulty: difficulty, Extra: true}, puzzle, fleet)
	if err != nil {
		return nil, err
	}
	return l.open(&match{record: r}, l.store.NewSlot(Kind)).Sit(table.Everyone)
}

// checkSea returns an error if the record has something that its kind of sea cannot, or has a sea's
// fields and is none.
func (r *record) checkSea() error {
	allowed := Setup{Daily: r.Daily}
	if r.Difficulty > 0 {
		allowed.Difficulty = min(r.Difficulty, Hardest)
		allowed.Extra = r.Extra
		allowed.Options = Options{Variant: r.Options.Variant, NoTouch: true}
	}
	switch {
	case r.Daily == "" && r.Difficulty == 0 && !r.Extra:
		return nil
	case !r.Daily.Valid():
		return fmt.Errorf("%q is no date", r.Daily)
	case r.Setup != allowed || r.Ready != [2]bool{true, true} || len(r.Fleets[computerSide.Other()]) > 0:
		return errors.New("a daily sea has one fleet, and no options")
	}
	return nil
}

// given returns what the clues give, which is nothing in a game that has none.
func (r *record) given() solitaire.Known {
	if r.puzzle == nil {
		return solitaire.Known{}
	}
	return r.puzzle.Given
}

// checkUnmarked refuses a shot at a cell that is marked as water.
func (r *record) checkUnmarked(c battleship.Cell) error {
	switch {
	case r.given().Water.Has(c):
		return fmt.Errorf("%s %w", c, errGivenWater)
	case slices.Contains(r.Pencilled, c):
		return fmt.Errorf("%s %w", c, errPencilled)
	}
	return nil
}

// Pencil marks as water those of some cells that are open in a sea. If they are all marked already, it
// rubs the marks out.
type Pencil struct {
	Cells battleship.CellSet
}

func (p Pencil) play(m *match, by actor) error {
	if err := m.checkMove(by, Firing); err != nil {
		return err
	}
	intel := m.game.Intel(by.side)
	open := p.Cells.Intersect(intel.Untried()).Minus(intel.RuledOut()).Minus(m.given().Water)
	if open.Empty() || m.Daily == "" {
		return errNothingToMark
	}
	marked := battleship.SetOf(m.Pencilled...)
	if open.Minus(marked).Empty() {
		marked = marked.Minus(open)
	} else {
		marked = marked.Union(open)
	}
	m.Pencilled = slices.Collect(marked.All())
	return nil
}

// Known returns what a sea's clues and some of its shots have shown, without any reasoning.
func (v *View) Known(shots Shots) solitaire.Known {
	intel := shots.Intel(v.Side)
	known := solitaire.Known{Ships: intel.Hits(), Water: intel.Misses().Union(intel.RuledOut())}
	if v.Puzzle == nil {
		return known
	}
	return known.With(v.Puzzle.Given)
}

// MissesByShip returns, for each ship in the order sunk, the misses since the one before it sank.
func (v *View) MissesByShip() []int {
	var byShip []int
	misses := 0
	for _, turn := range v.Turns {
		switch turn.Shots[0].Outcome {
		case battleship.Miss:
			misses++
		case battleship.Sunk:
			byShip = append(byShip, misses)
			misses = 0
		}
	}
	return byShip
}
