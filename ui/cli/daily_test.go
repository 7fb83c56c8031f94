package cli_test

import "testing"

func TestDailyPrintsTheCluesAndNoAnswer(t *testing.T) {
	const wantJSON = `{"date":"2026-12-31","number":365,"size":10,"ships":[5,4,3,3,2],"rows":[0,0,3,0,5,0,6,0,3,0],` +
		`"columns":[0,1,3,3,2,2,2,2,2,0],"ship_cells":["G3","H3","E9"],"water_cells":["H5"]}` + "\n"
	if got := runLine("", "battleship daily --json --date 31.12.2026"); got.out != wantJSON {
		t.Errorf("got %+v", got)
	}
	wantInOrder(t, runLine("", "battleship daily --date 2026-12-28").out,
		"Daily sea #362, 28 Dec 2026 (Quick, gentle)",
		"    A  B  C  D  E  F  G\n 1  #  .  .  .  .  .  .  3\n 2  .  .  .  .  .  .  .  1\n 3  .  ~  .  .  .  .  .  1\n",
		"    1  5  1  0  0  4  0",
		"Ships: #### ### ## ##")
}
