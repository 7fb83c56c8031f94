package assist_test

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"strconv"
	"strings"
	"testing"
	"unicode"

	"arcade/battleship"
	"arcade/battleship/ai"
	"arcade/ui/internal/battleship/assist"
)

func TestTruthfulGamesFinishHoweverShipsAreNamed(t *testing.T) {
	boxed := map[battleship.Ship]string{battleship.Cruiser: "Destroyer", battleship.Destroyer: "Patrol Boat"}
	since2002 := func(ship battleship.Ship, _ *rand.Rand) string { return cmp.Or(boxed[ship], ship.String()) }
	bySize := func(ship battleship.Ship, _ *rand.Rand) string { return strconv.Itoa(ship.Size()) }
	mixed := func(ship battleship.Ship, rng *rand.Rand) string {
		return []string{ship.String(), bySize(ship, rng)}[rng.IntN(2)]
	}
	unnamed := func(battleship.Ship, *rand.Rand) string { return "" }
	for name, game := range map[string]struct {
		variant      battleship.Variant
		describeShip func(battleship.Ship, *rand.Rand) string
	}{
		"since 2002": {battleship.Classic, since2002},
		"by size":    {battleship.Classic, bySize},
		"mixed":      {battleship.Classic, mixed},
		"quick":      {battleship.Quick, mixed},
		"russian":    {battleship.Russian, unnamed},
	} {
		for seed := range uint64(20) {
			rng := rand.New(rand.NewPCG(seed, 0))
			rules := battleship.Rules{Variant: game.variant}
			fleet := battleship.RandomFleet(rules, rng)
			truth := battleship.NewIntel(rules)
			g := assist.New(rules)
			for g.Intel().Afloat() > 0 {
				cell := ai.Computer{Level: ai.Hard}.Shoot(g.Intel(), 1, rng)[0]
				shot := fleet.Answer(cell, truth)
				line := shot.Outcome.String()
				if p, hit := fleet.At(cell); hit {
					line += " " + game.describeShip(p.Ship, rng)
				}
				if err := g.HandleLine(line, cell); err != nil {
					t.Fatalf("%s, seed %d: %s %s: %v", name, seed, cell, line, err)
				}
				truth = truth.With(shot)
			}
			if truth.Afloat() > 0 {
				t.Errorf("%s, seed %d: it stopped with %d afloat", name, seed, truth.Afloat())
			}
		}
	}
}

// enterLines gives a game some lines, separated by slashes, and returns the last line's error as text.
// Every line before the last must be accepted.
func enterLines(t *testing.T, g *assist.Game, lines string) string {
	t.Helper()
	var err error
	for line := range strings.SplitSeq(lines, "/") {
		if err != nil {
			t.Fatalf("before %q: %v", line, err)
		}
		err = g.HandleLine(line, battleship.CellCount-1)
	}
	return fmt.Sprint(err)
}

func TestARefusalNamesTheLikelyCause(t *testing.T) {
	for lines, want := range map[string]string{
		"a1 hit/b1 hit/c1 miss/d1 hit/e1 sunk carrier":        `It would fit after "C1 hit"`,
		"a1 hit/b1 miss/a2 miss":                              `It would fit after "A1 miss" or "B1 hit"`,
		"a1 hit/b1 sunk destroyer/a3 hit/b3 sunk patrol":      "with the Patrol Boat sunk at B3",
		"a1 hit/b1 hit/c1 sunk cruiser/a3 hit/b3 sunk patrol": "no set has both",
		"a1 hit/b1 hit/c1 sunk cruiser/a3 hit cruiser":        "the Cruiser is sunk already",
		"sunk 1":                               "no ship has 1 cells",
		"k3 miss":                              "from A1 to J10",
		"a1 hit/b1 hit/c1 miss/j9 miss/c1 hit": "<nil>",
		"A1: Hit!/B1, hit and sunk my patrol boat": "<nil>",
	} {
		if got := enterLines(t, assist.New(battleship.Rules{}), lines); !strings.Contains(got, want) {
			t.Errorf("%s: got %q, want %q", lines, got, want)
		}
	}
	noTouch := assist.New(battleship.Rules{NoTouch: true})
	if got := enterLines(t, noTouch, "a1 hit/b2 hit"); !strings.Contains(got, "two ships touch") {
		t.Errorf("got %q", got)
	}
}

func TestAnAnswerToATriedCellCorrectsItAndCanBeUndone(t *testing.T) {
	g := assist.New(battleship.Rules{})
	for _, step := range []struct {
		lines       string
		shots, hits int
	}{{"b7 miss/miss", 2, 0}, {"b7 hit", 2, 1}, {"undo", 2, 0}} {
		enterLines(t, g, step.lines)
		if g.Intel().Shots() != step.shots || g.Intel().Hits().Len() != step.hits {
			t.Errorf("after %q it knows of %d shots and %d hits", step.lines, g.Intel().Shots(), g.Intel().Hits().Len())
		}
	}
}

func FuzzAnswers(f *testing.F) {
	f.Add(uint8(0), "a1 hit/b1 hit/c1 sunk destroyer/u/h/s 2/a3 hit/b3 sunk patrol/miss")
	f.Add(uint8(2), "a1 s/c1 h/d1 sunk/j10 hit skiff/c1 miss")
	f.Fuzz(func(t *testing.T, variant uint8, lines string) {
		g := assist.New(battleship.Rules{Variant: battleship.Variant(variant % 3), NoTouch: variant > 127})
		for line := range strings.SplitSeq(lines, "/") {
			before := g.Intel()
			if before.Afloat() == 0 {
				return
			}
			called := ai.Computer{Level: ai.Hard}.Shoot(before, 1, rand.New(rand.NewPCG(1, 1)))[0]
			err := g.HandleLine(line, called)
			if err != nil && (g.Intel() != before || strings.ContainsFunc(err.Error(), unicode.IsControl)) {
				t.Fatalf("%q was refused with %q, and may have changed the game", line, err)
			}
		}
	})
}
