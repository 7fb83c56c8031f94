package merge_test

import (
	"fmt"
	"testing"
)

func TestAGameThatWasEndedEarlyIsStoredAsFinishedWithItsBalls(t *testing.T) {
	r := newRecords(t)
	r.add("date,name,marks,retired,ended_early\n2026-03-02,Ann,X 7/ 9- X 81,yes,yes\n2026-03-02,Bo,9- 9- 9- 9-,yes,")
	var got []string
	for _, row := range r.rows() {
		got = append(got, fmt.Sprintf("%s %s, stopped %t", row.Player, row.Marks, row.Stopped))
	}
	want(t, fmt.Sprint(got), "[Ann X 7/ 9- X 81, stopped true Bo 9- 9- 9- 9-, stopped false]")
}

func TestAScoreCorrectedByAFileWithNoTeamsStaysInItsMatch(t *testing.T) {
	r := newRecords(t)
	r.add(header + week2)
	wantIn(t, r.replace("date,league,name,game,score\n2026-09-08,L,Ann,1,200"), "+0 =0 ~1 -0")
	want(t, r.standings("L"), "Reds 2-1 352, Golds 1-2 323")
	want(t, fmt.Sprint(*r.rows()[0].Handicap), "63")
}
