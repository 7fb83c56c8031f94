package ui

import (
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/charmbracelet/colorprofile"
)

// prose returns a run of letters and spaces, such as someone might type in answer to a friend.
func prose(rng *rand.Rand) string {
	const letters = "abcdefghijklmnoprstuvwyz     ryryry" // Q quits and X leaves, and neither loses anything.
	words := []byte{letters[rng.IntN(24)]}
	for range 150 {
		words = append(words, letters[rng.IntN(len(letters))])
	}
	return string(words)
}

func TestNoRunOfLettersAndSpacesEndsAFriendsBattleOrFiresAShot(t *testing.T) {
	for seed := range uint64(12) {
		play(t, func(ann *driver) {
			bo := hostBattle(ann)
			placeFleets(ann, bo.driver)
			bo.do("tAre you ready?⏎")
			ann.want("Are you ready?", "t Answer")
			words := strings.ReplaceAll(prose(rand.New(rand.NewPCG(seed, 0))), "t", "")
			ann.do("a" + words)
			bo.want("turn 1")
			bo.wantNo("resigned", "Ann fires at", "game over")
			if bo.quit {
				t.Errorf("%q turned Bo away", words)
			}
		})
	}
}

func TestAWordAndEnterFireNoShotAtAFriend(t *testing.T) {
	play(t, func(ann *driver) {
		bo := hostBattle(ann)
		placeFleets(ann, bo.driver)
		ann.do("hi⏎good luck⏎")
		ann.want("Nothing was fired.", "turn 1")
		bo.wantNo("Ann fires at")
		ann.do("⏎")
		bo.want("Ann fires at")
	})
}

func TestNoRunOfLettersAndSpacesDeletesAGame(t *testing.T) {
	for seed := range uint64(8) {
		for _, screen := range []string{"Continue", "Records"} {
			play(t, func(d *driver) {
				d.bowl("Ann")
				d.keys(game167)
				d.leave()
				d.bowl("Bo")
				d.keys("x")
				d.leave()
				if screen == "Records" {
					d.choose(screen)
				}
				d.keys("d" + prose(rand.New(rand.NewPCG(seed, 1))))
				if len(d.root.arcade.store.Undoables()) > 0 {
					t.Errorf("something was deleted from %s:\n%s", screen, d.screen())
				}
			})
		}
	}
}

func TestTheKeysThatThrowDoNotRunThroughTheLanesResults(t *testing.T) {
	play(t, func(d *driver) {
		d.startLane("Ann")
		d.keys(strings.Repeat("⏎", 22) + "→⏎5 ⏎")
		d.want("Game Complete")
		d.tick()
		d.keys("⏎")
		d.want("Game 2 · frame 1")
	})
}

func TestOneKeyPlaysAgainInBothGames(t *testing.T) {
	play(t, func(d *driver) {
		d.battle()
		d.keys("r→⏎p")
		d.want("Place your")
		d.leave()
		d.bowl("Ann")
		d.keys(game167 + "p")
		d.want("Game 2")
	})
}

func TestDigitsAloneReachTheFirstShot(t *testing.T) {
	play(t, func(d *driver) {
		d.keys("5555" + "000000" + "5")
		d.want("You fire at E5")
	})
}

func TestZeroAfterAColumnIsRowTenAndNoStrayKey(t *testing.T) {
	play(t, func(d *driver) {
		d.place()
		d.keys("c0")
		d.want("C10 across", "0 of 5 placed")
		d.wantNo("does nothing")
	})
}

func TestTheSheetDrawsPinsOnlyWhenTheyAreKnown(t *testing.T) {
	play(t, func(d *driver) {
		d.root.look.Profile = colorprofile.ANSI
		d.bowl("Ann")
		d.want("●")
		d.keys("7")
		d.wantNo("●")
		d.want("3 pins standing")
	})
}

func TestContinueShowsTheGameThatItWouldContinue(t *testing.T) {
	play(t, func(d *driver) {
		d.bowl("Ann")
		d.keys("6145")
		d.leave()
		d.want("Continue this game", "6 1", "4 5", "16")
		d.wantNo("7 /")
	})
}
