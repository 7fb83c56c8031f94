package importer_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"

	"arcade/ui/internal/bowling/importer"
)

// scoresIn returns a file's scores in ascending order.
func scoresIn(text string, options importer.Options) ([]int, error) {
	games, err := importGames(text, options)
	var scores []int
	for _, row := range rowsOf(games) {
		scores = append(scores, int(*row.Score))
	}
	slices.Sort(scores)
	return scores, err
}

func TestAnUnrelatedColumnNeverChangesTheScores(t *testing.T) {
	const framePins = "10,10,9,9,10,10,10,8,10,19"
	tables := [][]string{
		{"name,score", "Ann,150", "Bo,160", "Cy,170"},
		{"name,pins", "Ann,150"},
		{"date,name,Game 1,Game 2", "2031-01-02,Ann,150,160", "2031-01-02,Bo,170,180", "2031-01-09,Ann,190,"},
		{"name,1,2,3,series", "Ann,150,160,170,480", "Bo,100,110,120,330"},
		{"name,line", "Ann," + marks165, "Bo," + marks165, "Cy,141"},
		{"name," + numberedTitles("f#", 10), "Ann," + strings.ReplaceAll(marks165, " ", ",")},
		{"name,total," + numberedTitles("f#", 10), "Ann,165," + framePins, "Bo,165," + framePins},
	}
	random := rand.New(rand.NewPCG(1, 1))
	number := func(low, high int) func() string {
		return func() string { return strconv.Itoa(low + random.IntN(high-low+1)) }
	}
	oneOf := func(values ...string) func() string {
		return func() string { return values[random.IntN(len(values))] }
	}
	kindsOfValue := []func() string{
		number(0, 1), number(2, 30), number(200, 300), number(301, 2000), oneOf("", "12"),
		oneOf("left", "right"), oneOf("2031-05-17", "17:05"), oneOf("X X X X X X X X X X X X", ""),
	}
	titles := append(importer.KnownTitles(),
		"G3", "Round 4", "Score 1", "Game 1", "Game 7", "R1", "1", "Frame 1", "Games")
	accepted := 0
	for _, table := range tables {
		want, err := scoresIn(strings.Join(table, "\n"), importer.Options{})
		if err != nil {
			t.Fatal(table, err)
		}
		for _, title := range titles {
			for _, value := range kindsOfValue {
				// The new column is first or last, since the order of the columns must not matter.
				format := oneOf("%[1]s,%[2]s\n", "%[2]s,%[1]s\n")()
				text := fmt.Sprintf(format, table[0], title)
				for _, row := range table[1:] {
					text += fmt.Sprintf(format, row, value())
				}
				got, err := scoresIn(text, importer.Options{})
				if err == nil && !slices.Equal(got, want) {
					t.Errorf("%s\ngave %v, want %v", text, got, want)
				}
				if err == nil {
					accepted++
				}
			}
		}
	}
	if all := len(tables) * len(titles) * len(kindsOfValue); accepted < all*3/4 {
		t.Errorf("only %d of %d files were accepted", accepted, all)
	}
}

func TestNoValuesInALogChangeWhichRowIsItsHeader(t *testing.T) {
	random := rand.New(rand.NewPCG(2, 2))
	values := append(importer.KnownTitles(), "", "League", "Game 1", "G2", "Frame 1", "x,Name,Score,Date,Team,x")
	values = append(values, strings.Fields(strings.Repeat("0 1 2 3 ", 20))...)
	for range 500 {
		separator := []string{";", "\t"}[random.IntN(2)]
		text := []string{"", "My games\n"}[random.IntN(2)] + "Date;Score;A;B;C;D;E;F;G\n"
		for range 1 + random.IntN(5) {
			// A row of notes alone has no date or score to give it away.
			text += []string{"2026-03-02;150", ";"}[random.IntN(2)]
			for range 7 {
				text += ";" + values[random.IntN(len(values))]
			}
			text += "\n"
		}
		text += "2026-03-09;200\n"
		text = strings.ReplaceAll(text, ";", separator)
		file, err := read(text, importer.Options{Player: "Ann", SkipBadRows: true})
		if err != nil || !strings.HasPrefix(file.Notes[0], `Read date from "Date", score from "Score"`) {
			t.Fatalf("%s\ngave %v, %v", text, file, err)
		}
	}
}

func TestTheUserSaysWhatAColumnHolds(t *testing.T) {
	for _, test := range []struct{ text, choices, want string }{
		{
			readSample(t, "traps/titles-spanish.csv"),
			"date=fecha player=Jugador team=Equipo game=Juego score=Puntos",
			"2026-03-02 #1 Inés =181 Nutrias; 2026-03-02 #2 Inés =164 Nutrias",
		},
		{
			"日付;名前;一;二\n2026/3/2;山田;150;160",
			"date=日付 player=名前 game1=一 game2=二",
			"2026-03-02 #1 山田 =150; 2026-03-02 #2 山田 =160",
		},
		{"name,ID,score\nAnn,7,150", "player=ID", "#1 7 =150"},
		{"name,score,total\nAnn,150,190", "score=total", "#1 Ann =190"},
		{"name,score,total\nAnn,150,190", "ignore=score", "#1 Ann =190"},
		{"name,score,score\nAnn,150,190", "ignore=#3", "#1 Ann =150"},
		{"name,pins,games\nAnn,290,2", "score=pins", "#1 Ann =290"},
		{`[{"wer": "Ann", "holz": 150}]`, "player=wer score=holz", "#1 Ann =150"},
		{"name,score\nAnn,150", "date=Fecha", `no column is titled "Fecha". The titles are "name", "score"`},
		{"Ann,150\nBo,160", "player=#1 score=#2", "there is no row of titles"},
		{"name,2026-03-02\nAnn,150", "score=2026-03-02", "#1 Ann =150"},
		{"", "colour=Red", `"colour" is no role`},
		{"", "score", "ROLE=TITLE"},
	} {
		var options importer.Options
		got := ""
		for text := range strings.FieldsSeq(test.choices) {
			choice, err := importer.ParseColumnChoice(text)
			options.Columns = append(options.Columns, choice)
			got += fmt.Sprint(err)
		}
		games, err := importGames(test.text, options)
		if got += fmt.Sprint(formatSheets(games), err); !strings.Contains(got, test.want) {
			t.Errorf("%s: got %s, want %s", test.choices, got, test.want)
		}
	}
}

func TestAColumnThatIsEmptyAtFirstIsStillRead(t *testing.T) {
	text := "name,score,marks\n" + strings.Repeat("Ann,150,\n", 200) + "Ann,," + marks165
	if scores, err := scoresIn(text, importer.Options{}); err != nil || slices.Max(scores) != 165 {
		t.Errorf("got %v, %v", scores, err)
	}
}

func TestTenGamesAreNotTakenForTenFrames(t *testing.T) {
	text := "name," + numberedTitles("#", 10) + "\nAnn," + numberedTitles("1#0", 9) + ",200"
	if scores, err := scoresIn(text, importer.Options{}); err != nil || len(scores) != 10 {
		t.Errorf("got %v, %v", scores, err)
	}
}

func TestSkippingBadRows(t *testing.T) {
	skip := importer.Options{SkipBadRows: true}
	text := "name,g1,g2\n" + strings.Repeat("Ann,150,160\nBo,170,301\n", 30)
	file, err := read(text, skip)
	if err != nil || len(file.Skipped) != 30 || !strings.HasPrefix(file.Skipped[29].Error(), "line 61: ") {
		t.Fatal(file, err)
	}
	if scores, _ := scoresIn(text, skip); len(scores) != 60 || slices.Max(scores) != 160 {
		t.Errorf("got %v", scores)
	}
	oneLine := `[{"name": "Ann", "score": 150}, {"name": "Bo"}, {"name": "Cy", "score": 160}]`
	if scores, err := scoresIn(oneLine, skip); len(scores) != 2 {
		t.Errorf("got %v, %v", scores, err)
	}
	// The user can mend these with a flag, and would otherwise lose good games.
	if _, err := read("date,name,score\n1/2/2031,Ann,150\n1/1/2031,Ann,160", skip); err == nil {
		t.Error("a game with an ambiguous date was skipped")
	}
}
