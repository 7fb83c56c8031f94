package ui

import (
	"strings"
	"testing"
)

// ninety is the balls of a game of 90, for one bowler.
var ninety = strings.Repeat("9-", 10)

// startNight starts the next match of the latest league on the scoresheet.
func (d *driver) startNight() {
	d.setUpLeague()
	d.clickOn("Start")
}

// leagueWithTeams makes league L, and goes back to the menu. Each team is its members, as for addTeam.
func (d *driver) leagueWithTeams(reds, blues string) {
	d.newLeague("L")
	d.addTeam("Reds", strings.Fields(reds)...)
	d.addTeam("Blues", strings.Fields(blues)...)
	d.keys("⎋⎋")
}

func (d *driver) wantRedsPins(want int) {
	const name = "Reds"
	d.t.Helper()
	for _, team := range d.standingsOf("L").Teams {
		if team.Name == name && int(team.Pins) == want {
			return
		}
	}
	d.t.Errorf("%s do not have %d pins: %+v", name, want, d.standingsOf("L").Teams)
}

func TestTheLastScreenOfANightSaysWhoWonThePoints(t *testing.T) {
	play(t, func(d *driver) {
		d.leagueWithTeams("Ann:150", "Cy:170")
		d.startNight()
		d.keys(ninety + ninety + "n" + ninety + ninety)
		d.wantNo("the points")
		d.keys("n" + ninety + ninety)
		d.want("Reds won the points, 4 to 0.")
	})
}

func TestASubstituteInGameTwoHasTheirOwnHandicapAndGames(t *testing.T) {
	play(t, func(d *driver) {
		d.leagueWithTeams("Ann:150", "Cy:170")
		d.startNight()
		d.keys(ninety + ninety + "nb⏎Eve⏎200⏎⏎⏎")
		d.want("Is Eve the same person as Ann?")
		d.keys("⏎")
		d.want("Eve", "+18")
		d.keys(ninety + ninety + "n" + ninety + ninety)
		d.want("Blues won the points, 3 to 1.")
		d.wantRedsPins(3*90 + 63 + 2*18)
		for _, bowler := range d.standingsOf("L").Bowlers {
			if want := map[string]int{"Ann": 1, "Eve": 2, "Cy": 3}[bowler.Name]; bowler.Games != want {
				t.Errorf("%s has %d games, want %d", bowler.Name, bowler.Games, want)
			}
		}
		d.leave()

		d.setUpLeague()
		d.want("[Ann ")
		d.wantNo("Eve")
	})
}

func TestBothTeamsMayHaveAVacancyEveryWeek(t *testing.T) {
	play(t, func(d *driver) {
		d.leagueWithTeams("Ann:150 Vacant", "Cy:170 VACANT")
		for range 2 {
			d.startNight()
			d.want("A Reds 273", "B Blues 255") // Each has a handicap, and 120 with its handicap of 90.
			d.keys(ninety + ninety)
			d.want("Game Complete")
			d.leave()
		}
	})
}

func TestABowlerWhoRetiresKeepsTheirHandicapAndATenthOfTheirBlindAFrame(t *testing.T) {
	play(t, func(d *driver) {
		d.leagueWithTeams("Ann:150", "Cy:170")
		d.startNight()
		d.keys(strings.Repeat("9-", 2*4) + "br")
		d.keys(strings.Repeat("9-", 6))
		d.want("Game Complete")
		d.wantRedsPins(4*9 + 63 + 6*14)
	})
}

func TestAMatchKeptLiveAndThenImportedCountsOnce(t *testing.T) {
	play(t, func(d *driver) {
		d.leagueWithTeams("Ann:150", "Cy:170")
		d.startNight()
		d.keys(ninety + ninety + "n" + ninety + ninety + "n" + ninety + ninety)
		d.leave()
		d.importFile("League,Week,Date,Team,Bowler,G1,G2,G3\n" +
			"L,1,2000-01-01,Blues,Cy,90,90,90\nL,1,2000-01-01,Reds,Ann,90,90,90\n")
		d.wantPoints("Reds 4, Blues 0")
		d.wantRedsPins(3 * (90 + 63))
	})
}

func TestABowlerWhoIsRenamedInTheMiddleOfANightKeepsTheirHandicap(t *testing.T) {
	play(t, func(d *driver) {
		d.leagueWithTeams("Ann:200", "Cy:170")
		d.startNight()
		d.keys(ninety + ninety + "n" + ninety + ninety + "nb⏎Anne⏎⏎⏎⏎")
		d.clickOn("Yes, in all the records")
		d.keys(ninety + ninety)
		d.want("Anne", "Blues won the points, 4 to 0.")
		d.wantRedsPins(3 * (90 + 18))
	})
}
