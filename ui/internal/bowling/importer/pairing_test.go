package importer_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"arcade/ui/internal/bowling/importer"
)

// matchesIn lists the matches of a league's file, as in "Reds v Blues; Greens".
func matchesIn(text string, options importer.Options) string {
	options.League = "L"
	file, err := read(text, options)
	if err != nil {
		return errorsOf(err)[0].Error()
	}
	var matches []string
	for _, s := range file.Sheets {
		name := strings.TrimSuffix(s.Teams[0]+" v "+s.Teams[1], " v ")
		if s.Unpaired {
			name += " unpaired"
		}
		matches = append(matches, name)
	}
	return strings.Join(slices.Compact(matches), "; ")
}

// nightOf returns one week's file from rows of "lane,team,opponent", each with a bowler of its own.
func nightOf(rows string) string {
	text := "week,date,name,g1,lane,team,opponent\n"
	for i, row := range strings.Fields(rows) {
		text += fmt.Sprintf("1,2026-09-01,P%d,150,%s\n", i, row)
	}
	return text
}

func TestTeamsArePairedOrTheRowThatBreaksAPairingIsRefused(t *testing.T) {
	for _, test := range []struct{ file, want string }{
		{nightOf("1,W 2,X 3,Y 4,Z 5,V"), "W v X; Y v Z; V"},
		{nightOf("1.0,W 2.0,X 3.0,Y 4,Z"), "W v X; Y v Z"},
		{nightOf(",W 1,W 2,X ,V"), "W v X; V"},
		{nightOf("1,W 2,X 3,Y 4,Bye ,Z,bye ,V"), "W v X; Y; Z; V"},
		{nightOf(",W ,X"), "W v X"},
		{nightOf(",W ,X ,Y"), "W unpaired; X unpaired; Y unpaired"},
		{nightOf(",W ,X") + "1,2026-09-02,Zed,150,,Z,", "W v X; Z unpaired"},
		{
			readSample(t, "more/mistyped-team.csv"),
			`line 3: 3 teams are in one match or on one pair of lanes: ["Reds" "Red"`,
		},
		{readSample(t, "more/empty-week.csv"), "line 2: it has no week, though line 3 has"},
		{nightOf("1,W 1, 2,X"), "line 3: it has no team, though line 2 has"},
		{nightOf("1,W 2,X 3,Y 5,Z"), `line 5: "Z" has no opponent, and nor has "Y" on line 4`},
		{nightOf("1,W 2,X ,Y ,Z ,V"), "line 6: 3 teams are in one match"},
		{nightOf(",W,X ,X,W ,Ww,X"), `line 4: "X" is in another match on line 2`},
		{nightOf(",W,X ,X ,Y,Z ,Z,Y"), `line 3: "X" is in another match on line 2`},
		{nightOf("1,W 2,X") + "1,2026-09-01,P0,150,1,W,", `line 4: "P0" has this game twice`},
	} {
		if got := matchesIn(test.file, importer.Options{}); !strings.HasPrefix(got, test.want) {
			t.Errorf("%s\ngave %s\nwant %s", test.file, got, test.want)
		}
	}
}

func TestSkippingATeamsRowsGivesItsOpponentNoBye(t *testing.T) {
	skip := importer.Options{SkipBadRows: true}
	night := nightOf("1,W 2,X 3,Y")
	night += "1,2026-09-01,Zed,1500,4,Z,"
	if got := matchesIn(night, skip); !strings.Contains(got, `line 4: "Y" has no opponent`) {
		t.Errorf("got %s", got)
	}
	if got := matchesIn(night+"1,2026-09-01,Zed,1500,2,X,", skip); got != "W v X; Y" {
		t.Errorf("got %s", got)
	}
}
