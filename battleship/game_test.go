package battleship_test

import (
	"errors"
	"reflect"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"arcade/battleship"
)

func TestNewGameChecksBothFleets(t *testing.T) {
	collision := battleship.CollisionError{Ship: battleship.Destroyer, Other: battleship.Carrier}
	tests := []struct {
		fleet battleship.Fleet
		want  error
	}{
		{nil, battleship.ErrFleetIncomplete},
		{rowFleet()[:4], battleship.ErrFleetIncomplete},
		{append(rowFleet(), across(battleship.Destroyer, "A9")), battleship.ErrShipRepeated},
		{append(rowFleet()[:4], across(battleship.Destroyer, "J9")), battleship.ErrOffBoard},
		{append(rowFleet()[:4], down(battleship.Destroyer, "E1")), collision},
	}
	for _, test := range tests {
		_, asFirst := newGame(test.fleet, rowFleet())
		_, asSecond := newGame(rowFleet(), test.fleet)
		if !errors.Is(asFirst, test.want) || !errors.Is(asSecond, test.want) {
			t.Errorf("%v: errors %v and %v, want %v", test.fleet, asFirst, asSecond, test.want)
		}
	}
}

func TestSidesAlternateWhateverTheOutcome(t *testing.T) {
	turns := []battleship.Turn{
		{Side: battleship.First, Shots: []battleship.Shot{hitAt("F9")}},
		{Side: battleship.Second, Shots: []battleship.Shot{missAt("F9")}},
		{Side: battleship.First, Shots: []battleship.Shot{sunkAt("F10", battleship.Destroyer)}},
		{Side: battleship.Second, Shots: []battleship.Shot{hitAt("A1")}},
		{Side: battleship.First, Shots: []battleship.Shot{missAt("A1")}},
	}
	game := gameAfter(t, nil)
	for _, want := range turns {
		if game.ToMove() != want.Side {
			t.Fatalf("side %d is to move before %v", game.ToMove(), want)
		}
		if got, err := game.Fire(want.Shots[0].Cell); err != nil || !reflect.DeepEqual(got, want) {
			t.Fatalf("Fire() = %v, %v; want %v", got, err, want)
		}
	}
	if got := game.Turns(); !reflect.DeepEqual(got, turns) {
		t.Errorf("Turns() = %v, want %v", got, turns)
	}
}

// shotsUntilWin returns the shots of both sides in turn, until one fleet is sunk. The first side
// begins with the wasted shots, and every other shot hits a ship.
func shotsUntilWin(wasted string) []battleship.Cell {
	first := slices.AppendSeq(cells(wasted), columnFleet().Cells().All())
	var shots []battleship.Cell
	for i, reply := range slices.Collect(rowFleet().Cells().All()) {
		shots = append(shots, first[i])
		if i < len(first)-1 {
			shots = append(shots, reply)
		}
	}
	return shots
}

func TestRefusedShotCostsNoTurn(t *testing.T) {
	tests := []struct {
		name   string
		before []battleship.Cell
		target battleship.Cell
		want   error
	}{
		{"a miss again", cells("A1 B2"), cell("A1"), battleship.ErrAlreadyTried},
		{"a hit again", cells("J10 B2"), cell("J10"), battleship.ErrAlreadyTried},
		{"the second side again", cells("A1 B2 A2"), cell("B2"), battleship.ErrAlreadyTried},
		{"off the board", nil, 100, battleship.ErrOffBoard},
		{"after the end", shotsUntilWin(""), cell("E5"), battleship.ErrGameOver},
	}
	for _, test := range tests {
		t.Run(test.name, func(t *testing.T) {
			game := gameAfter(t, test.before)
			if _, err := game.Fire(test.target); !errors.Is(err, test.want) {
				t.Errorf("Fire() = %v, want %v", err, test.want)
			}
			if !reflect.DeepEqual(game, gameAfter(t, test.before)) {
				t.Errorf("the game changed: %v, side %d to move", game.Turns(), game.ToMove())
			}
		})
	}
}

func TestSinkingTheLastShipWins(t *testing.T) {
	for wasted, want := range map[string]battleship.Side{"": battleship.First, "A1": battleship.Second} {
		shots := shotsUntilWin(wasted)
		if _, over := gameAfter(t, shots[:len(shots)-1]).Winner(); over {
			t.Errorf("side %d won a shot early", want)
		}
		if got, over := gameAfter(t, shots).Winner(); !over || got != want {
			t.Errorf("Winner() = %d, %t; want %d, true", got, over, want)
		}
	}
}

func TestAfterIsTheGameAsItStood(t *testing.T) {
	shots := shotsUntilWin("")
	game := gameAfter(t, shots)
	for n := range len(shots) + 1 {
		if got := game.AfterTurns(n); !reflect.DeepEqual(got, gameAfter(t, shots[:n])) {
			t.Errorf("AfterTurns(%d) has turns %v, side %d to move", n, got.Turns(), got.ToMove())
		}
	}
	if _, err := game.AfterTurns(2).Fire(cell("E5")); err != nil {
		t.Fatal(err)
	}
	if !reflect.DeepEqual(game, gameAfter(t, shots)) {
		t.Errorf("a shot in the past changed the present: %v", game.Turns())
	}
}

func TestGameSharesNoFleetWithItsCaller(t *testing.T) {
	fleet := rowFleet()
	game, err := newGame(fleet, columnFleet())
	if err != nil {
		t.Fatal(err)
	}
	fleet[0].Bow++
	game.Fleet(battleship.Second)[0].Bow--
	first, second := game.Fleet(battleship.First), game.Fleet(battleship.Second)
	if !slices.Equal(first, rowFleet()) || !slices.Equal(second, columnFleet()) {
		t.Errorf("the fleets became %v and %v", first, second)
	}
}

func TestRandomGamesEndWhenAFleetIsAllHit(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		rng := newRNG(rapid.Uint64().Draw(t, "seed"))
		fleets := [2]battleship.Fleet{randomFleet(rng), randomFleet(rng)}
		targets := [2][]battleship.Cell{shuffledBoard(rng), shuffledBoard(rng)}
		game, err := newGame(fleets[0], fleets[1])
		if err != nil {
			t.Fatal(err)
		}
		for turn, over := 0, false; !over; turn++ {
			side := battleship.Side(turn % 2)
			fired := targets[side][:turn/2+1]
			if _, err := game.Fire(fired[len(fired)-1]); err != nil {
				t.Fatal(err)
			}
			ships := fleets[side.Other()].Cells()
			hits := ships.Intersect(battleship.SetOf(fired...))
			if intel := game.Intel(side); intel.Hits() != hits || intel.Shots() != len(fired) {
				t.Fatalf("side %d knows of hits at %s, want %s", side, formatCells(intel.Hits()), formatCells(hits))
			}
			var winner battleship.Side
			winner, over = game.Winner()
			if over != (hits == ships) || (over && winner != side) {
				t.Fatalf("Winner() = %d, %t after side %d's hit number %d", winner, over, side, hits.Len())
			}
		}
	})
}
