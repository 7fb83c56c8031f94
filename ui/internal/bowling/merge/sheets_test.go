package merge_test

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"arcade/bowling"
	"arcade/bowling/league"
	"arcade/ui/internal/bowling/export"
	"arcade/ui/internal/bowling/record"
	"arcade/ui/internal/bowling/seasons"
	"arcade/ui/internal/lists"
)

const (
	header = "week,date,lane,team,name,entering avg,g1,g2\n"
	week1  = `1,2026-09-01,1,Reds,Ann,150,150,150
1,2026-09-01,1,Reds,Bo,150,150,150
1,2026-09-01,2,Blues,Cy,150,200,200
1,2026-09-01,2,Blues,Di,150,200,200
1,2026-09-01,3,Greens,Ed,150,110,110
1,2026-09-01,4,Golds,Fay,150,160,160
`
	week2 = `2,2026-09-08,1,Reds,Ann,150,151,152
2,2026-09-08,2,Golds,Gus,140,161,162
`
	afterWeek1 = "Blues 3-0 800, Golds 3-0 320, Reds 0-3 600, Greens 0-3 220"
)

func TestImportNamesWhatIsNew(t *testing.T) {
	r := newRecords(t)
	wantIn(t, r.add(header+week1), "New leagues: L.\nNew teams: Reds, Blues, Greens, Golds.\n"+
		"New bowlers: Ann, Bo, Cy, Di, Ed, Fay.\n+12 =0")
	want(t, r.add(header+week1+strings.Replace(week2, "Golds", "Gold", 1)),
		"New teams: Gold.\nNew bowlers: Gus.\n+4 =12 ~0 -0")
}

func TestAMatchThatDiffersIsLeftAloneWithOneLine(t *testing.T) {
	for _, test := range []struct{ old, new, want string }{
		{"Ann,150,150", "Ann,150,250", "Ann's game 1 is 250 in the file, and 150 in the records.\n+0 =11 ~1"},
		{"Ann,150,150,150", "Ann,150,150,absent", "Ann's game 2 is absent in the file, and 150 in the records.\n"},
		{"Bo,", "Bob,", "only the file has Bob (150, 150); only the records have Bo (150, 150).\n+0 =10 ~2"},
		{"1,2026-09-01,1,Reds,Bo,150,150,150\n", "", "only the records have Bo (150, 150).\n+0 =10 ~0"},
		{"01,1,", "02,1,", "the date is 2026-09-02 in the file, and 2026-09-01 in the records.\n"},
		{"Reds", "Red", "the records have Reds v Blues; only the file has Ann"},
	} {
		r := newRecords(t)
		r.add(header + week1)
		before := r.export()
		edited := header + strings.ReplaceAll(week1, test.old, test.new)
		if strings.HasPrefix(test.new, "02") {
			edited = strings.ReplaceAll(edited, "01,2,", "02,2,")
		}
		got := r.add(edited)
		wantIn(t, got, test.want)
		if strings.Count(got, "\n") != 1 || r.export() != before {
			t.Errorf("%s changed the records, or took several lines:\n%s", test.new, got)
		}

		fresh := newRecords(t)
		fresh.add(edited)
		r.replace(edited)
		want(t, r.standings("L")+r.games(), fresh.standings("L")+fresh.games())
		wantIn(t, r.add(edited), " ~0 -0")
	}
}

func TestOnlyTheFirstDifferencesAreListedUnlessTheyAreReplaced(t *testing.T) {
	r := newRecords(t)
	r.add(header + week1)
	edited := header + strings.ReplaceAll(week1, "200", "201")
	wantIn(t, r.add(edited), "in the records; and 1 more difference.")
	wantIn(t, r.replace(edited), "Di's game 2 is 201")
}

func TestAMatchIsTheSameWithItsTeamsTheOtherWayRound(t *testing.T) {
	r := newRecords(t)
	r.add(header + week1)
	rows := slices.Collect(strings.Lines(week1))
	slices.Reverse(rows)
	want(t, r.replace(header+strings.Join(rows, "")), "+0 =12 ~0 -0")
}

func TestReplacingATeamsNameTakesTheFalseTeamOut(t *testing.T) {
	withoutLanes := strings.NewReplacer("lane,", "", "01,1,", "01,", "01,2,", "01,", "01,3,", "01,", "01,4,", "01,")
	for name, wrong := range map[string]string{
		"one team":        header + strings.ReplaceAll(week1, "Reds", "Red"),
		"both of a match": header + strings.NewReplacer("Reds", "Red", "Blues", "Blue").Replace(week1),
		"unpaired teams":  withoutLanes.Replace(header + strings.Replace(week1, "Reds", "Red", 1)),
		"other opponents": header +
			strings.NewReplacer(",2,Blues", ",3,Blues", ",3,Greens", ",2,Greens").Replace(week1),
	} {
		r := newRecords(t)
		r.add(wrong)
		games := r.games()
		got := r.replace(header + week1)
		want(t, r.standings("L"), afterWeek1)
		want(t, r.games(), games)
		if strings.Contains(got, "These go from 2026-09-01") == (name == "other opponents") {
			t.Errorf("%s: what goes is listed wrongly in\n%s", name, got)
		}
	}
}

func TestReplacingLeavesTheMatchesThatTheFileDoesNotCover(t *testing.T) {
	r := newRecords(t)
	r.add(header + week1)
	// The same bowlers bowl another week's match on the same date.
	wantIn(t, r.replace(header+strings.ReplaceAll("\n"+week1, "\n1,", "\n2,")), "+12 =0 ~0 -0")
	// One of them also stands in for a team that is not in the records.
	wantIn(t, r.replace(header+"1,2026-09-01,5,Pinks,Ann,,1,2\n1,2026-09-01,6,Greys,Hal,,3,4"), "+4 =0 ~0 -0")
}

func TestAMatchWithNoWeekIsKnownByItsDate(t *testing.T) {
	withoutWeeks := strings.NewReplacer("week,", "", "\n1,", "\n", "\n2,", "\n").Replace(header + week1 + week2)
	for _, files := range [][2]string{{withoutWeeks, header + week1 + week2}, {header + week1 + week2, withoutWeeks}} {
		r := newRecords(t)
		r.add(files[0])
		want(t, r.replace(files[1]), "+0 =16 ~0 -0")
	}
}

func TestAReplacedMatchKeepsItsIDs(t *testing.T) {
	ids := func(r records) string {
		ids := lists.Map(r.rows(), func(row export.Row) string { return row.GameID })
		return fmt.Sprint(slices.Sorted(slices.Values(ids)))
	}
	r := newRecords(t)
	r.add(header + week1)
	before := ids(r)
	r.replace(header + strings.ReplaceAll(week1, "Bo,", "Bob,"))
	want(t, ids(r), before)
}

func TestAForfeitIsADifferenceOnlyIfTheFileSaysSoOrDiffersAnyway(t *testing.T) {
	const file = "week,date,team,name,status,g1\n1,2026-09-01,Reds,Ann,,150\n1,2026-09-01,Blues,Cy,%s,%d\n"
	r := newRecords(t)
	r.add(fmt.Sprintf(file, "", 200))
	wantIn(t, r.replace(fmt.Sprintf(file, "forfeit", 200)), "only the file has a forfeit by Blues")
	want(t, r.replace(fmt.Sprintf(file, "", 200)), "+0 =2 ~0 -0")
	wantIn(t, r.replace(fmt.Sprintf(file, "", 201)), "only the records have a forfeit by Blues")
}

func TestATeamThatCouldNotBePairedNeverHasABye(t *testing.T) {
	const unpaired = "week,date,team,name,g1\n1,2026-09-01,X,Xi,200\n1,2026-09-01,Y,Yo,200\n1,2026-09-01,Z,Zed,200\n"
	r := newRecords(t)
	r.add(header + week1)
	r.add(unpaired)
	wantIn(t, r.standings("L"), "X 0-0 200, Y 0-0 200, Z 0-0 200")

	elsewhere := newRecords(t)
	elsewhere.add(r.export())
	want(t, elsewhere.standings("L"), r.standings("L"))

	wantIn(t, r.replace(header+"1,2026-09-01,7,Z,Zed,,200,"), "only the file gives a bye")
	wantIn(t, r.standings("L"), "Z 2-0 200")
}

func TestAFileCannotGiveATeamTwoMatchesInAWeek(t *testing.T) {
	r := newRecords(t)
	_, err := r.try(header+week1+strings.ReplaceAll(week1, "09-01", "09-02"), false)
	if !errors.Is(err, seasons.ErrOneMatchAWeek) {
		t.Errorf("got %v", err)
	}
}

func TestASecondMatchIsAMatchOfItsOwn(t *testing.T) {
	const file = "week,date,team,name,second_match,g1\n" +
		"1,2026-09-01,Reds,Ann,%[1]s,150\n1,2026-09-01,Blues,Cy,%[1]s,100\n"
	r := newRecords(t)
	r.add(fmt.Sprintf(file, ""))
	wantIn(t, r.replace(fmt.Sprintf(file, "yes")), "+2 =0 ~0 -0")
	want(t, r.standings("L"), "Reds 4-0 300, Blues 0-4 200")
}

func TestTheRowsOfAnExportAreTheTruthForThemselvesAlone(t *testing.T) {
	r := newRecords(t)
	r.add(header + week1)
	rows := slices.Collect(strings.Lines(r.export()))
	bosFirstGame := rows[0] + rows[2]
	want(t, r.replace(bosFirstGame), "+0 =1 ~0 -0")
	wantIn(t, r.replace(strings.Replace(bosFirstGame, ",Bo,,150,", ",Bo,,151,", 1)), "+0 =0 ~1 -0")
	want(t, r.export(), strings.Replace(strings.Join(rows, ""), ",Bo,,150,", ",Bo,,151,", 1))
}

func TestEachColumnOfAnExportCanBeCorrected(t *testing.T) {
	const file = "game_id,date,name,marks,leaves,team,bumpers,league\ng,2026-03-02,Ann," + marks165 + ",,,,\n"
	for _, edit := range [][2]string{
		{"Ann", "ANN"}, {"Ann", "Anna"}, {"03-02", "03-03"}, {"03-02", "03-02 19:00"},
		{"63", "54"}, {",,,,", ",3a:4-7-9-10,,,"},
		{",,,,", ",,B,,"}, {",,,,", ",,,yes,"}, {",,,,", ",,,,M"},
	} {
		edited := strings.Replace(file, edit[0], edit[1], 1)
		r, fresh := newRecords(t), newRecords(t)
		r.add(file)
		if plan, err := r.try(edited, false); err != nil || !plan.Differs {
			t.Errorf("%v is no difference: %v", edit, err)
		}
		r.replace(edited)
		fresh.add(edited)
		want(t, r.export(), fresh.export())
	}
}

func TestASheetWithNoDateIsKnownByItsGamesAndItsLeague(t *testing.T) {
	const file = "league,name,score\n%s,Ann,150"
	r := newRecords(t)
	for _, step := range [][2]string{{"A", "+1 =0"}, {"A", "+0 =1"}, {"", "+0 =1"}, {"B", "+1 =0"}, {"B", "+0 =1"}} {
		wantIn(t, r.add(fmt.Sprintf(file, step[0])), step[1])
	}
}

func TestAMatchThatIsStillBeingBowledIsRefused(t *testing.T) {
	r := newRecords(t)
	setup := bowling.Setup{Players: []bowling.Player{{Name: "Ann", Team: bowling.TeamA}}}
	session, err := bowling.Replay(setup, []bowling.Move{bowling.Roll{}}, nil)
	if err != nil {
		t.Fatal(err)
	}
	info := record.LeagueInfo{League: "L", Fixture: league.Fixture{Week: 1, Teams: [2]string{"Reds", "Blues"}}}
	r.store.NewSlot(record.Kind).Save(&record.Record{Session: session, Number: 1, LeagueInfo: info})
	_, err = r.try(header+week1, true)
	wantIn(t, fmt.Sprint(err), "line 2, Reds v Blues on 2026-09-01 has a game under Continue")
}

// format2Export is an export of what file format 2 made of the file in the test below.
const format2Export = "date,player,marks,score,handicap,team,leaves,game_id,series_id,series_game,league," +
	"team_name,entering_average\n" +
	"2026-09-01,Ann,,150,0,A,,bowling-imported-1,s,1,L,Reds,150\n" +
	"2026-09-01,Vacant,,120,0,A,,bowling-imported-1,s,1,L,Reds,\n" +
	"2026-09-01,Cy,,100,0,B,,bowling-imported-1,s,1,L,Blues,100\n"

func TestAFileThatFormat2ImportedHasNotBeenEdited(t *testing.T) {
	const file = "week,date,team,name,entering avg,g1\n3,2026-09-01,Reds,Ann,150,150\n3,2026-09-01,Reds,Vacant,,120\n" +
		"3,2026-09-01,Blues,Cy,100,100\n3,2026-09-01,Blues,Di,110,absent\n"
	r := newRecords(t)
	r.add(format2Export)
	want(t, r.add(file), "+0 =2 ~0 -0")
	wantIn(t, r.add(strings.Replace(file, "150,150", "150,151", 1)), "Ann's game 1 is 151", "~1")

	wantIn(t, r.replace(file), "the league works out its handicaps from now on.", "+0 =2 ~0 -0")
	fresh := newRecords(t)
	fresh.add(file)
	want(t, r.standings("L"), fresh.standings("L"))
	want(t, fmt.Sprint(*r.rows()[0].Handicap), "63")
}

func TestEachGameOfAMatchIsComparedWithTheStoredGameOfItsNumber(t *testing.T) {
	r := newRecords(t)
	r.add(header + week2)
	secondID := r.rows()[2].GameID
	secondGames := header + strings.NewReplacer("151", "", "161", "").Replace(week2)
	wantIn(t, r.replace(secondGames), "only the records have Ann (151), Gus (161).", "+0 =2 ~0 -2")
	want(t, r.games(), "Ann 152, Gus 162")
	want(t, r.rows()[0].GameID, secondID)
}

// An old backup of one game would otherwise pass for an older state of another.
func TestEachGameOfAReplacedMatchKeepsItsOwnID(t *testing.T) {
	idsAndNumbers := func(r records) string {
		return fmt.Sprint(lists.Map(r.rows(), func(row export.Row) string {
			return fmt.Sprint(row.GameID, " ", row.GameNumber, " ", *row.Score)
		}))
	}
	r := newRecords(t)
	r.add(header + week2)
	before := idsAndNumbers(r)
	r.replace(header + strings.Replace(week2, "Gus", "Guy", 1))
	want(t, idsAndNumbers(r), before)

	// With the same bowlers, the file's sheets have the very IDs that are stored.
	r = newRecords(t)
	r.add(header + week2)
	r.replace(header + strings.Replace(week2, "162", "163", 1))
	want(t, idsAndNumbers(r), strings.Replace(before, " 2 162", " 2 163", 1))
}

func TestAMatchOfAbsentScoresAloneStaysWhenItsFileIsImportedAgain(t *testing.T) {
	const file = header + "1,2026-09-01,1,Reds,Ann,150,a140,a140\n"
	r := newRecords(t)
	r.add(file)
	if plan, err := r.try(file, true); err != nil || !plan.Change.Empty() {
		t.Errorf("the plan is %+v, and the error %v", plan, err)
	}
	want(t, r.games(), "Ann 140, Ann 140")
	wantIn(t, r.add(strings.Replace(file, "a140", "a141", 1)), "the absent score for Ann's game 1 is 141 in the file")
}
