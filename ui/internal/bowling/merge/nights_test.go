package merge_test

import (
	"fmt"
	"testing"
)

const (
	totals   = "date,name,score\n"
	numbered = "date,name,game,score\n"
	marks165 = "8/ X 63 9- X X 7/ 44 9/ X72"
	// other165 has the same score as marks165, from other balls.
	other165 = "8/ X 54 9- X X 7/ 44 9/ X72"
)

func TestANameThatIsLikeAnotherIsAnotherBowler(t *testing.T) {
	r := newRecords(t)
	want(t, r.add(totals+"2026-03-02,Chris,150"), "New bowlers: Chris.\n+1 =0 ~0 -0")
	want(t, r.replace(totals+"2026-03-02,Christine,150"), "New bowlers: Christine.\n+1 =0 ~0 -0")
	want(t, r.games(), "Chris 150, Christine 150")
}

func TestANameIsTheSameInAnyCaseOrSpacing(t *testing.T) {
	r := newRecords(t)
	r.keep("Zoe\u0308  B", "150")
	want(t, r.add(totals+"2026-03-02,ZOË B,150"), "+0 =1 ~0 -0")
}

func TestAGameWithNoNumberIsKnownByWhatWasBowled(t *testing.T) {
	r := newRecords(t)
	r.add(totals + "2026-03-02,Ann,150\n2026-03-02,Ann,160\n2026-03-02,Bo,100\n2026-03-09,Ann,170")
	corrected := totals + "2026-03-02,Ann,150\n2026-03-02,Ann,161"
	want(t, r.add(corrected), "These already have other games that day: Ann on 2026-03-02.\n+1 =1 ~0 -0")
	want(t, r.games(), "Ann 150, Ann 160, Ann 161, Ann 170, Bo 100")
	want(t, r.replace(corrected), "These go from 2026-03-02: Ann (160).\n+0 =2 ~0 -1")
	want(t, r.games(), "Ann 150, Ann 161, Ann 170, Bo 100")
}

func TestReplacingOneLineOfASheetKeepsTheOthers(t *testing.T) {
	r := newRecords(t)
	r.add(totals + "2026-03-02,Ann,150\n2026-03-02,Bo,100")
	want(t, r.replace(totals+"2026-03-02,Ann,151"), "These go from 2026-03-02: Ann (150).\n+1 =0 ~0 -1")
	want(t, r.games(), "Ann 151, Bo 100")
}

func TestOtherBallsAreAnotherGameAndATotalIsNot(t *testing.T) {
	const withMarks = "date,name,marks\n2026-03-02,Ann,"
	r := newRecords(t)
	r.add(withMarks + marks165)
	want(t, r.replace(totals+"2026-03-02,Ann,165"), "+0 =1 ~0 -0")
	wantIn(t, r.add(withMarks+other165), "+1 =0")
	wantIn(t, r.export(), marks165, other165)
}

func TestAGameAtAnotherTimeIsAnotherGame(t *testing.T) {
	r := newRecords(t)
	r.add(totals + "2026-03-02 18:00,Ann,150")
	want(t, r.add(totals+"2026-03-02 18:00,Ann,150"), "+0 =1 ~0 -0")
	want(t, r.add(totals+"2026-03-02,Ann,150"), "+0 =1 ~0 -0")
	wantIn(t, r.add(totals+"2026-03-02 19:00,Ann,150"), "+1 =0")
}

func TestANumberedGameIsKnownByItsNumber(t *testing.T) {
	r := newRecords(t)
	r.add(numbered + "2026-03-02,Ann,1,150\n2026-03-02,Ann,2,160\n2026-03-02,Ann,3,170")
	corrected := numbered + "2026-03-02,Ann,2,170"
	const difference = "Line 2: Ann's game 2 is 170 in the file, and 160 in the records.\n+0 =0 ~1 -0"
	want(t, r.add(corrected), difference)
	want(t, r.games(), "Ann 150, Ann 160, Ann 170")
	want(t, r.replace(corrected), difference)
	want(t, r.games(), "Ann 150, Ann 170, Ann 170")
}

func TestTwoSessionsOfADateMayComeInEitherOrder(t *testing.T) {
	const early, late = "2026-03-02,Ann,1,150\n", "2026-03-02,Ann,1,160\n"
	r := newRecords(t)
	r.add(numbered + late)
	wantIn(t, r.add(numbered+early+late), "+1 =1 ~0")
	want(t, r.games(), "Ann 150, Ann 160")
}

func TestAGameThatWasKeptInTheProgramIsNeverReplaced(t *testing.T) {
	r := newRecords(t)
	r.keep("Ann", marks165)
	r.keep("Ann", "120")
	wantIn(t, r.replace(numbered+"2026-03-02,Ann,1,99\n2026-03-02,Ann,3,165"), "other games that day", "+1 =1 ~0 -0")
	wantIn(t, r.replace(totals+"2026-03-02,Ann,99"), "+0 =1 ~0 -0")
	want(t, r.games(), "Ann 120, Ann 165, Ann 99")
}

func TestAnotherLeaguesGameIsAnotherGame(t *testing.T) {
	const inLeague = "date,league,name,score\n2026-03-02,%s,Ann,150"
	r := newRecords(t)
	r.add(fmt.Sprintf(inLeague, "Early"))
	want(t, r.replace(fmt.Sprintf(inLeague, "Late")),
		"New leagues: Late.\nThese already have other games that day: Ann on 2026-03-02.\n+1 =0 ~0 -0")
}

func TestAGameUnderOtherRulesIsAnotherGame(t *testing.T) {
	r := newRecords(t)
	r.add(numbered + "2026-03-02,Ann,1,150")
	wantIn(t, r.add("date,name,game,score,rules\n2026-03-02,Ann,1,150,no-tap"), "+1 =0 ~0")
}

func TestReplacingAHandicapKeepsTheBallsAndReplacingAScoreKeepsTheHandicap(t *testing.T) {
	r := newRecords(t)
	r.add("date,name,game,marks\n2026-03-02,Ann,1," + marks165)
	wantIn(t, r.replace("date,name,game,score,hcp\n2026-03-02,Ann,1,165,20"), "the handicap for Ann's game 1 is 20")
	want(t, r.rows()[0].Marks, marks165)
	r.replace(numbered + "2026-03-02,Ann,1,100")
	want(t, fmt.Sprint(*r.rows()[0].Score, *r.rows()[0].Handicap), "100 20")
}

func TestTheSameScoreOneSecondLaterIsAnotherGame(t *testing.T) {
	r := newRecords(t)
	r.add(totals + "2026-03-02 18:00:00,Ann,150")
	wantIn(t, r.add(totals+"2026-03-02 18:00:01,Ann,150"), "+1 =0")
}
