package battleship_test

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"arcade/battleship"
)

// randomFleet, place and newGame build fleets and games under the classic rules.

func randomFleet(rng *rand.Rand) battleship.Fleet {
	return battleship.RandomFleet(battleship.Rules{}, rng)
}

func place(fleet battleship.Fleet, p battleship.Placement) (battleship.Fleet, error) {
	return fleet.With(p, battleship.Rules{})
}

func newGame(first, second battleship.Fleet) (*battleship.Game, error) {
	return battleship.NewGame(battleship.Rules{}, first, second)
}

func newRNG(seed uint64) *rand.Rand { return rand.New(rand.NewPCG(seed, 0)) }

func cell(name string) battleship.Cell {
	c, err := battleship.ParseCell(name)
	if err != nil {
		panic(err)
	}
	return c
}

func cells(names string) []battleship.Cell {
	var list []battleship.Cell
	for name := range strings.FieldsSeq(names) {
		list = append(list, cell(name))
	}
	return list
}

// formatCells lists a set's cells row by row.
func formatCells(set battleship.CellSet) string {
	var list []string
	for c := range set.All() {
		list = append(list, c.String())
	}
	return strings.Join(list, " ")
}

func across(ship battleship.Ship, bow string) battleship.Placement {
	return battleship.Placement{Ship: ship, Bow: cell(bow)}
}

func down(ship battleship.Ship, bow string) battleship.Placement {
	return battleship.Placement{Ship: ship, Bow: cell(bow), Down: true}
}

func missAt(name string) battleship.Shot {
	return battleship.Shot{Cell: cell(name), Outcome: battleship.Miss}
}

func hitAt(name string) battleship.Shot {
	return battleship.Shot{Cell: cell(name), Outcome: battleship.Hit}
}

func sunkAt(name string, ship battleship.Ship) battleship.Shot {
	return battleship.Shot{Cell: cell(name), Outcome: battleship.Sunk, Ship: ship}
}

// rowFleet lies in the top left corner, a ship to a row.
func rowFleet() battleship.Fleet {
	return battleship.Fleet{
		across(battleship.Carrier, "A1"),
		across(battleship.Battleship, "A2"),
		across(battleship.Cruiser, "A3"),
		across(battleship.Submarine, "A4"),
		across(battleship.Destroyer, "A5"),
	}
}

// columnFleet lies in the bottom right corner, a ship to a column.
func columnFleet() battleship.Fleet {
	return battleship.Fleet{
		down(battleship.Carrier, "J6"),
		down(battleship.Battleship, "I7"),
		down(battleship.Cruiser, "H8"),
		down(battleship.Submarine, "G8"),
		down(battleship.Destroyer, "F9"),
	}
}

// fireAt fires at a fleet and returns the answers, and the intel they add up to.
func fireAt(fleet battleship.Fleet, targets []battleship.Cell) ([]battleship.Shot, battleship.Intel) {
	var intel battleship.Intel
	shots := make([]battleship.Shot, len(targets))
	for i, c := range targets {
		shots[i] = fleet.Answer(c, intel)
		intel = intel.With(shots[i])
	}
	return shots, intel
}

func shuffledBoard(rng *rand.Rand) []battleship.Cell {
	board := slices.Collect(battleship.Intel{}.Untried().All())
	rng.Shuffle(len(board), func(i, j int) { board[i], board[j] = board[j], board[i] })
	return board
}

// gameAfter sets rowFleet against columnFleet and fires the shots in turn.
func gameAfter(t *testing.T, shots []battleship.Cell) *battleship.Game {
	t.Helper()
	game, err := newGame(rowFleet(), columnFleet())
	if err != nil {
		t.Fatal(err)
	}
	for _, c := range shots {
		if _, err := game.Fire(c); err != nil {
			t.Fatal(err)
		}
	}
	return game
}
