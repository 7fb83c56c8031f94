package merge_test

import (
	"fmt"
	"testing"
)

func TestAMatchWithNoWeekReplacesNoMatchOfAnotherDate(t *testing.T) {
	const file = "date,team,name,g1\n%[1]s,Reds,Ann,%[2]d\n%[1]s,Blues,Cy,100\n"
	r := newRecords(t)
	r.add(fmt.Sprintf(file, "2026-09-01", 150))
	want(t, r.replace(fmt.Sprintf(file, "2026-09-08", 160)), "+2 =0 ~0 -0")
	want(t, r.games(), "Ann 150, Ann 160, Cy 100, Cy 100")
}
