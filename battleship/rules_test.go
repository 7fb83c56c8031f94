package battleship_test

import (
	"errors"
	"strings"
	"testing"

	"arcade/battleship"
)

func gameUnder(t *testing.T, rules battleship.Rules) *battleship.Game {
	t.Helper()
	game, err := battleship.NewGame(rules, rowFleet(), columnFleet())
	if err != nil {
		t.Fatal(err)
	}
	return game
}

func fire(t *testing.T, game *battleship.Game, targets string) {
	t.Helper()
	if _, err := game.Fire(cells(targets)...); err != nil {
		t.Fatal(err)
	}
}

func TestSalvoHasAShotForEachShipAfloat(t *testing.T) {
	game := gameUnder(t, battleship.Rules{Salvo: true})
	for targets, want := range map[string]error{"A1 A2": battleship.ErrVolleySize, "A1 A2 A3 A4 A1": battleship.ErrAlreadyTried} {
		if _, err := game.Fire(cells(targets)...); !errors.Is(err, want) || len(game.Turns()) > 0 {
			t.Errorf("%s: got %v, want %v", targets, err, want)
		}
	}
	fire(t, game, "F9 F10 A1 A2 A3")
	if game.ToMove() != battleship.Second || game.Volley() != 4 {
		t.Errorf("with its Destroyer sunk, side %d has %d shots", game.ToMove(), game.Volley())
	}
}

func TestShootAgainLastsUntilAMiss(t *testing.T) {
	game := gameUnder(t, battleship.Rules{ShootAgain: true})
	for _, target := range []string{"F9", "F10", "A1"} {
		if game.ToMove() != battleship.First {
			t.Fatalf("the turn passed before %s", target)
		}
		fire(t, game, target)
	}
	if game.ToMove() != battleship.Second {
		t.Error("a miss kept the turn")
	}
}

func TestTakeBackUndoesTheReplyToo(t *testing.T) {
	game := gameAfter(t, cells("A1 B1 C1 D1"))
	if earlier, ok := game.TakeBack(battleship.First); !ok || len(earlier.Turns()) != 2 || len(game.Turns()) != 4 {
		t.Errorf("taking back left %v", earlier.Turns())
	}
	if _, ok := gameAfter(t, nil).TakeBack(battleship.First); ok {
		t.Error("a turn was taken back before the first")
	}
}

func TestNoTouchRefusesSidesAndCorners(t *testing.T) {
	rules, fleet := battleship.Rules{NoTouch: true}, battleship.Fleet{across(battleship.Carrier, "A1")}
	for bow, touching := range map[string]bool{"F1": true, "C2": true, "F2": true, "G1": false, "A3": false} {
		_, err := fleet.With(across(battleship.Destroyer, bow), rules)
		if collision, _ := errors.AsType[battleship.CollisionError](err); collision.Touching != touching {
			t.Errorf("at %s: %v", bow, err)
		}
	}
	rng := seeded(1)
	for range 200 {
		if _, err := battleship.NewGame(rules, battleship.RandomFleet(rules, rng), battleship.RandomFleet(rules, rng)); err != nil {
			t.Fatal(err)
		}
	}
}

func TestCheckAcceptsWhateverARealFleetAnswers(t *testing.T) {
	for seed := range uint64(20) {
		rng, rules := seeded(seed), battleship.Rules{NoTouch: seed%2 == 1}
		shots, _ := shell(battleship.RandomFleet(rules, rng), shuffledBoard(rng))
		intel := battleship.NewIntel(rules)
		for _, shot := range shots {
			if err := intel.Check(shot); err != nil {
				t.Fatalf("seed %d: %v", seed, err)
			}
			intel = intel.With(shot)
		}
	}
}

func TestCheckSaysWhyAnAnswerIsImpossible(t *testing.T) {
	for _, c := range []struct {
		before string
		shot   battleship.Shot
		reason string
	}{
		{"J1", battleship.Shot{Cell: cell("J1")}, "already been tried"},
		{"A5 B5", battleship.Shot{Cell: cell("J1"), Outcome: battleship.Sunk, Ship: battleship.Destroyer}, "sunk already"},
		{"A1", battleship.Shot{Cell: cell("B1"), Outcome: battleship.Sunk, Ship: battleship.Cruiser}, "needs 3 hits in a line"},
		{"I1 J2", battleship.Shot{Cell: cell("J1"), Outcome: battleship.Hit}, "no ship could take a hit"},
		{"E1 E2 D1 F1", battleship.Shot{Cell: cell("C1"), Outcome: battleship.Sunk, Ship: battleship.Carrier}, "needs 5 hits"},
		{"A5 A6 A4 A3 A2 A1 B4 C4 B3 C3 B2 C2 D2 B1 C1 D1 E1", battleship.Shot{Cell: cell("B5")}, "a ship must lie on B5"},
	} {
		_, intel := shell(rowFleet(), cells(c.before))
		if err := intel.Check(c.shot); err == nil || !strings.Contains(err.Error(), c.reason) {
			t.Errorf("after %s, %+v: got %v, want %q", c.before, c.shot, err, c.reason)
		}
	}
}
