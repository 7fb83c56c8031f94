package ui

import (
	"strings"
	"testing"
)

func TestTypingTenSaysHowToEnterAStrike(t *testing.T) {
	for _, names := range [][]string{{"Ann"}, nineNames[:4], nineNames} {
		play(t, func(d *driver) {
			d.bowl(names...)
			d.keys("10")
			d.want("A strike is X; U takes a ball back.", "b bowlers")
			d.keys("1-")
			d.wantNo("A strike is X")
			d.keys("20")
			d.wantNo("A strike is X")
		})
	}
}

func TestBonusIsExplainedOnlyTheFirstTime(t *testing.T) {
	play(t, func(d *driver) {
		d.bowl("Ann")
		d.keys("7/")
		d.want("waiting for its spare bonus")
		d.keys("8/")
		d.wantNo("waiting")
		d.keys("x")
		d.want("waiting for its strike bonus")
		d.keys("11x")
		d.wantNo("waiting")
	})
}

func TestNobodyLeadsWithNothingAndAFinishedGameHasNoMax(t *testing.T) {
	play(t, func(d *driver) {
		d.bowl("Ann", "Bo", "Cy")
		d.keys("br")
		d.want("retired", "Max")
		d.wantNo("★")
		d.keys(strings.Repeat("2111", 10))
		d.want("Bo wins.", "Total")
		d.wantNo("Max")
	})
}

func TestEndingTheGameNowGivesPlacesAndNoAverage(t *testing.T) {
	play(t, func(d *driver) {
		d.bowl("Ann", "Bo")
		d.keys("72x81")
		d.keys("be")
		d.want("Ended early", "· ended early", "Ann wins.", "1st", "2nd")
		d.keys("u")
		d.want("Bo · frame 2 · ball 1")
		d.keys("rn")
		d.want("Game 2", "Ann · frame 1")
		d.wantNo("retired")

		again := launch(d.t, d.dir)
		again.openGames()
		again.want("Ended early")
		again.keys("⏎")
		again.want("Ann wins with 18.")
		again.keys("⎋←←")
		again.wantNo("Ann")
	})
}

func TestLeagueGameCannotBeEndedEarly(t *testing.T) {
	play(t, func(d *driver) {
		scenes["season-sheet"](d)
		d.keys("b")
		d.wantNo("End the game now")
		d.keys("e")
		d.want("A league game cannot be ended early")
	})
}

func TestOneBowlerGetsTheirFiguresInPlaceOfAPodium(t *testing.T) {
	play(t, func(d *driver) {
		d.bowl("Ann")
		d.keys(game167)
		d.want("Ann bowled 167.", "5 strikes", "2 spares", "3 open frames", "A first game")
		d.wantNo("1st", "Place")
		d.keys("n" + strings.Repeat("9-", 10))
		d.want("77 under an average of 167. The best is 167.")
	})
}

func TestPodiumsBowlersAreNotListedAgain(t *testing.T) {
	play(t, func(d *driver) {
		d.bowl("Ann", "Bo", "Cy", "Di")
		d.keys(strings.Repeat("41312111", 10))
		for name, want := range map[string]int{"Ann": 2, "Bo ": 1, "Cy": 1, "Di": 1} { // The heading names Ann too.
			if got := strings.Count(d.screen(), name); got != want {
				d.t.Errorf("%s is named %d times:\n%s", name, got, d.screen())
			}
		}
	})
}

func TestGameOfTotalsOpensOnItsTotals(t *testing.T) {
	play(t, func(d *driver) {
		d.importSeason()
		d.openGames()
		d.keys("⏎")
		for range 3 {
			d.wantNo("total only")
			d.keys("⇥")
		}
	})
}
