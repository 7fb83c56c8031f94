package ui

import (
	"encoding/csv"
	"fmt"
	"os"
	"reflect"
	"slices"
	"strings"
	"testing"

	"arcade/bowling/league"
	"arcade/ui/internal/bowling/seasons"
)

// seasonRow is one bowler's night in testdata/league/season.csv.
type seasonRow struct {
	week, date, team, bowler, entering, status string
	games                                      []string
}

// firstWeeks returns the season's rows up to a week, and the same rows as a file.
func firstWeeks(t *testing.T, lastWeek string) (rows []seasonRow, file string) {
	t.Helper()
	data, err := os.ReadFile("testdata/league/season.csv")
	if err != nil {
		t.Fatal(err)
	}
	records, err := csv.NewReader(strings.NewReader(string(data))).ReadAll()
	if err != nil {
		t.Fatal(err)
	}
	file = "League," + strings.Join(records[0], ",") + "\n"
	for _, r := range records[1:] {
		if len(r[0]) > 1 || r[0] > lastWeek {
			continue
		}
		file += "L," + strings.Join(r, ",") + "\n"
		rows = append(rows, seasonRow{
			week: r[0], date: r[1], team: r[3], bowler: r[4], entering: r[5], games: r[6:9], status: r[9],
		})
	}
	return rows, file
}

func (d *driver) standingsOf(name string) league.Standings {
	seasons := seasons.ReadHistory(d.t.Context(), d.root.arcade.store, nil).Seasons
	return seasons.NamedOrNew(name).Standings("")
}

// newLeague creates a league from bowling's set-up, and stays on the league's screen.
func (d *driver) newLeague(name string) {
	d.setUpLeague()
	d.keys(name)
	d.clickOn("Totals, teams, terms")
}

// addTeam fills in the form of a new team. Each member is a name, and then any entering average
// after a colon.
func (d *driver) addTeam(name string, members ...string) {
	d.keys("a" + name + "⏎")
	for _, member := range members {
		bowler, average, _ := strings.Cut(member, ":")
		d.keys(bowler + "⏎")
		if !league.IsVacancy(bowler) {
			d.keys(average + "⏎")
		}
	}
	d.clickOn("Save")
}

// pick goes through the choices of the control in focus until it shows a name, and then on to the
// next control.
func (d *driver) pick(label, name string) {
	d.t.Helper()
	for range 10 {
		_, y := d.locate(label + "  ")
		if strings.Contains(strings.Split(d.screen(), "\n")[y], "‹ "+name+" ") {
			d.keys("↓")
			return
		}
		d.keys("→")
	}
	d.t.Fatalf("%s is not offered:\n%s", name, d.screen())
}

// openGrid starts a match from the league's screen.
func (d *driver) openGrid(team, against, week, date string) {
	d.t.Helper()
	d.keys("n")
	d.pick("Team", team)
	d.pick("Against", against)
	d.keys(week + "⏎" + date + "⏎⏎")
}

// smallLeague makes a league of two teams of two, and opens the grid of their first match.
func (d *driver) smallLeague() {
	d.newLeague("L")
	d.addTeam("Reds", "Ann:150", "Bo:200")
	d.addTeam("Blues", "Cy:170", "Di:120")
	d.openGrid("Reds", "Blues", "1", "1 Sep 1999")
}

// gridKeys returns the keys that type one team's rows into the grid.
func gridKeys(rows []seasonRow, known map[string]bool) string {
	var keys string
	for i := 0; i < len(rows); i++ {
		row := rows[i]
		switch {
		case row.status == "Vacant":
		case row.status == "Absent":
			keys += "-"
		case strings.HasPrefix(row.bowler, "Sub "):
			if row.games[0] == "" { // The next row is that of the bowler who started.
				i++
				keys += strings.Join(rows[i].games, "")
			}
			keys += "+" + row.bowler + "⏎"
			if !known[row.bowler] {
				keys += row.entering + "⏎⏎"
			}
			known[row.bowler] = true
			keys += strings.Join(row.games, "")
		default:
			keys += strings.Join(row.games, "")
		}
	}
	return keys
}

func TestWeeksTypedIntoTheGridEqualTheirImport(t *testing.T) {
	rows, file := firstWeeks(t, "3")
	var imported league.Standings
	play(t, func(d *driver) {
		d.importFile(file)
		imported = d.standingsOf("L")
	})

	var nights [][]seasonRow // Each is the rows of one team in one week.
	rosters := map[string][]string{}
	for i, row := range rows {
		if i == 0 || row.team != rows[i-1].team {
			nights = append(nights, nil)
		}
		nights[len(nights)-1] = append(nights[len(nights)-1], row)
		if row.week == "2" { // No team has a substitute in this week.
			rosters[row.team] = append(rosters[row.team], row.bowler+":"+row.entering)
		}
	}
	play(t, func(d *driver) {
		d.resize(120, 40)
		d.newLeague("L")
		for _, team := range imported.Teams {
			d.addTeam(team.Name, rosters[team.Name]...)
		}
		known := map[string]bool{}
		for week := range slices.Chunk(nights, len(rosters)) {
			for teams := range slices.Chunk(week, 2) {
				first := teams[0][0]
				against := "A bye"
				keys := gridKeys(teams[0], known)
				if len(teams) == 2 {
					against = teams[1][0].team
					keys += gridKeys(teams[1], known)
				}
				d.openGrid(first.team, against, first.week, first.date)
				d.keys(keys + "⏎")
				if d.shows("far from the usual") {
					d.clickOn("Save anyway")
				}
				d.want("Teams", "Matches")
			}
		}
		typed := d.standingsOf("L")
		typed.Latest, imported.Latest = nil, nil // These hold the ids of the stored games.
		if !reflect.DeepEqual(typed, imported) {
			t.Errorf("typed:\n%+v\nimported:\n%+v", typed, imported)
		}
	})
}

// redsAndBlues is the twelve scores of a match in smallLeague. The Reds win all but the second game.
const redsAndBlues = "150140160" + "210190200" + "160180170" + "110130100"

func TestAMatchOfFiveASideTakesFewKeys(t *testing.T) {
	play(t, func(d *driver) {
		d.importSeason()
		d.openGames()
		keys := "←←⏎n↓↓⏎⏎⏎" + strings.Repeat("151152153", 5) + strings.Repeat("141142143", 5) + "⏎"
		d.keys(keys)
		if count := len([]rune(keys)); count >= 150 || d.standingsOf("Tuesday Mixed").Week != 3 {
			t.Errorf("%d keys led to:\n%s", count, d.screen())
		}
	})
}

// wantPoints checks the points that the teams of league L have won, in order of place.
func (d *driver) wantPoints(want string) {
	d.t.Helper()
	var got []string
	for _, team := range d.standingsOf("L").Teams {
		got = append(got, fmt.Sprint(team.Name, " ", team.Won))
	}
	if strings.Join(got, ", ") != want {
		d.t.Errorf("the points are %v, want %s:\n%s", got, want, d.screen())
	}
}

// saveFirstMatch makes smallLeague with one match, and stays on the league's Matches tab.
func (d *driver) saveFirstMatch() {
	d.smallLeague()
	d.keys(redsAndBlues + "⏎")
}

func TestTheGridAddsUpAsScoresAreTyped(t *testing.T) {
	play(t, func(d *driver) {
		d.smallLeague()
		d.keys("150140160" + "210")
		d.want("Scratch    360    140    160", "With handicap    441")
		d.keys("⇥⏎")
		d.want("Bo has no score in game 2")
		d.wantPoints("Blues 0, Reds 0")
	})
}

func TestTheGridCorrectsAMatchAndLaterHandicapsFollow(t *testing.T) {
	play(t, func(d *driver) {
		d.saveFirstMatch()
		d.openGrid("Reds", "Blues", "2", "8 Sep 1999")
		d.keys(redsAndBlues + "⏎")
		d.wantPoints("Reds 6, Blues 2")
		d.keys("↓⏎")
		d.want("Week 1", "Ann                    150     63    150")
		d.keys("300⏎→⏎")
		d.keys("↑↑⏎")
		d.want("Week 2", "Ann                    200     18    150")
		d.wantPoints("Blues 5, Reds 3")
	})
}

func TestAMatchIsOneRowOfRecords(t *testing.T) {
	play(t, func(d *driver) {
		d.saveFirstMatch()
		d.keys("⎋⎋")
		d.openGames()
		d.want("Week 1: Reds v Blues", "Points 3-1", "1 of 1")
		d.keys("d")
		d.want("Delete this match?")
		d.keys("→⏎")
		d.wantPoints("Blues 0, Reds 0")
		d.keys("u")
		d.want(`Undid the deletion of the match "Week 1: Reds v Blues".`)
		d.wantPoints("Reds 3, Blues 1")
	})
}

func TestAForfeitLeavesTheOtherTeamItsAveragesToBeat(t *testing.T) {
	play(t, func(d *driver) {
		d.smallLeague()
		d.keys("*")
		d.pick("Forfeited by", "Blues")
		d.clickOn("Done")
		// The target is the Reds' averages less ten each, which is 330.
		d.keys("150140160" + "180189200" + "⇥")
		d.want("Needed    330    330    330", "Forfeited")
		d.keys("⏎")
		d.wantPoints("Reds 3, Blues 0")
	})
}

func TestPointsSetByHandNeedAReason(t *testing.T) {
	play(t, func(d *driver) {
		d.saveFirstMatch()
		d.keys("⏎*↓→↓1.5⏎2.5⏎⏎⏎")
		d.want("reason")
		d.keys("Late start⏎⏎⇥⏎")
		d.wantPoints("Blues 2.5, Reds 1.5")
		d.want("Points of Reds set by hand: Late start")
	})
}

func TestAnUnsavedMatchIsOfferedAgain(t *testing.T) {
	play(t, func(d *driver) {
		d.smallLeague()
		d.keys("150140160" + "217")

		again := launch(d.t, d.dir)
		again.openGames()
		again.keys("←←⏎n")
		again.want("This match was not saved", "217")
	})
}

func TestLeavingTheGridAsksFirst(t *testing.T) {
	play(t, func(d *driver) {
		d.smallLeague()
		d.keys("217⎋")
		d.want("Drop this match without saving it?")
		d.keys("y⏎")
		d.want("217")
		d.keys("⎋→⏎")
		d.openGrid("Reds", "Blues", "1", "")
		d.wantNo("217")
	})
}

func TestATeamHasOneMatchAWeekAgainstAnother(t *testing.T) {
	play(t, func(d *driver) {
		d.saveFirstMatch()
		d.openGrid("Reds", "Reds", "2", "")
		d.want("cannot meet itself")
		d.keys("⎋")
		d.keys("n")
		d.pick("Team", "Blues")
		d.pick("Against", "A bye")
		d.keys("1")
		d.clickOn("Type the totals")
		d.want("one match a week")
	})
}

func TestATermChangesFromAWeek(t *testing.T) {
	play(t, func(d *driver) {
		d.saveFirstMatch()
		d.clickOn("Terms")
		d.clickOn("Points for a game")
		d.keys("2⏎⏎⏎")
		d.want("1; 2 from week 2")
		d.wantPoints("Reds 3, Blues 1")
		d.openGrid("Reds", "Blues", "2", "8 Sep 1999")
		d.keys(redsAndBlues + "⏎")
		d.wantPoints("Reds 8, Blues 3")
	})
}

func TestTeamsKeepTheirNamesAndBowlersApart(t *testing.T) {
	play(t, func(d *driver) {
		d.saveFirstMatch()
		d.addTeam("reds", "Eve")
		d.want("nother team has that name")
		d.keys("⎋")
		d.addTeam("Greens", "Eve", "eve")
		d.want("on the roster already")
		d.keys("⎋")
		d.clickOn("Teams")
		d.keys("d")
		d.want("stays in its league")
		d.wantPoints("Reds 3, Blues 1")
	})
}
