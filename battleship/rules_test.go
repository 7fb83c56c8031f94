package battleship_test

import (
	"errors"
	"testing"

	"arcade/battleship"
)

func gameWithRules(t *testing.T, rules battleship.Rules) *battleship.Game {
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
	game := gameWithRules(t, battleship.Rules{Salvo: true})
	for targets, want := range map[string]error{
		"A1 A2":          battleship.ErrVolleySize,
		"A1 A2 A3 A4 A1": battleship.ErrAlreadyTried,
	} {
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
	game := gameWithRules(t, battleship.Rules{ShootAgain: true})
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
	rules := battleship.Rules{NoTouch: true}
	fleet := battleship.Fleet{across(battleship.Carrier, "A1")}
	for bow, touching := range map[string]bool{"F1": true, "C2": true, "F2": true, "G1": false, "A3": false} {
		_, err := fleet.With(across(battleship.Destroyer, bow), rules)
		if collision, _ := errors.AsType[battleship.CollisionError](err); collision.Touching != touching {
			t.Errorf("at %s: %v", bow, err)
		}
	}
	rng := newRNG(1)
	for range 200 {
		first := battleship.RandomFleet(rules, rng)
		second := battleship.RandomFleet(rules, rng)
		if _, err := battleship.NewGame(rules, first, second); err != nil {
			t.Fatal(err)
		}
	}
}

func TestRulesAreNamedByHowTheyDifferFromClassic(t *testing.T) {
	for rules, want := range map[battleship.Rules]string{
		{}:                 "classic",
		{ShootAgain: true}: "shoot again",
		{Variant: battleship.Quick, Salvo: true, NoTouch: true}:        "quick, salvo, no touching",
		{Variant: battleship.Russian, ShootAgain: true, NoTouch: true}: "russian",
	} {
		if got := rules.String(); got != want {
			t.Errorf("%#v is %q, want %q", rules, got, want)
		}
	}
}
