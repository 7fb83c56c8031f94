package importer_test

import (
	"archive/zip"
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"arcade/ui/internal/bowling/importer"
	"arcade/ui/internal/bowling/merge"
	"arcade/ui/internal/bowling/record"
	"arcade/ui/internal/dates"
	"arcade/ui/internal/store"
)

const marks165 = "8/ X 63 9- X X 7/ 44 9/ X72"

func read(text string, options importer.Options) (*importer.File, error) {
	options.Dates = dates.EitherOrder
	options.Zone = time.UTC
	options.Now = time.Date(2040, 1, 1, 12, 0, 0, 0, time.UTC)
	return importer.Read(text, options)
}

// importGames returns the games that a file would add to an empty history.
func importGames(text string, options importer.Options) ([]store.Addition, error) {
	file, err := read(text, options)
	if err != nil {
		return nil, err
	}
	plan, err := merge.NewPlan(context.Background(), store.InMemory(time.UTC, record.Codec), file, false, nil)
	return plan.Change.Add, err
}

// formatSheets writes each sheet as "DATE #NUMBER Name score Team, …". A score without marks has "=" before it.
func formatSheets(games []store.Addition) string {
	var sheets []string
	for _, game := range games {
		var lines []string
		rows := rowsOf([]store.Addition{game})
		for _, row := range rows {
			score := fmt.Sprint(*row.Score)
			if row.Marks == "" {
				score = "=" + score
			}
			lines = append(lines, strings.TrimSpace(row.Player+" "+score+" "+row.TeamName))
		}
		date := strings.TrimSuffix(rows[0].Date[:len("2006-01-02T15:04")], "T00:00")
		sheets = append(sheets, fmt.Sprintf("%s #%d %s", date, rows[0].GameNumber, strings.Join(lines, ", ")))
	}
	return strings.Join(sheets, "; ")
}

func readSample(tb testing.TB, name string) string {
	tb.Helper()
	data, err := os.ReadFile("testdata/" + name)
	if err != nil {
		tb.Fatal(err)
	}
	return string(data)
}

// numberedTitles returns n titles separated by commas, with 1 to n in place of each # in format.
func numberedTitles(format string, n int) string {
	var titles []string
	for i := 1; i <= n; i++ {
		titles = append(titles, strings.ReplaceAll(format, "#", fmt.Sprint(i)))
	}
	return strings.Join(titles, ",")
}

// editWorkbook returns the sample workbook with each named part changed by its function.
func editWorkbook(t *testing.T, edits map[string]func(string) string) string {
	t.Helper()
	text := readSample(t, "workbook.xlsx")
	archive, _ := zip.NewReader(strings.NewReader(text), int64(len(text)))
	var out bytes.Buffer
	writer := zip.NewWriter(&out)
	for _, part := range archive.File {
		from, _ := part.Open()
		data, _ := io.ReadAll(from)
		if edit := edits[part.Name]; edit != nil {
			data = []byte(edit(string(data)))
		}
		to, _ := writer.Create(part.Name)
		_, _ = to.Write(data)
	}
	_ = writer.Close()
	return out.String()
}

// withDateCells returns the sample workbook with date cells in place of its dates in text, and with
// the given workbookPr element, which holds a workbook's properties.
func withDateCells(t *testing.T, workbookPr string) string {
	t.Helper()
	return editWorkbook(t, map[string]func(string) string{
		"xl/workbook.xml": strings.NewReplacer("<sheets>", workbookPr+"<sheets>").Replace,
		"xl/worksheets/sheet1.xml": strings.NewReplacer(
			`t="inlineStr"><is><t>2031-08-01</t></is>`, `><v>46000.753472222219</v>`,
		).Replace,
	})
}

func TestLayouts(t *testing.T) {
	const balls = "8,2,10,NA,6,3,9,0,X,-,10,0,7,/,4,4,9,1,10,7,2"
	const orlasNight = "2026-03-02 #1 Orla =200; 2026-03-02 #2 Orla =210; 2026-03-02 #3 Orla =220"
	tests := []struct{ text, want string }{
		{readSample(t, "ball-columns.csv"), "2031-03-14 #1 Odile 165, Tobin 117; 2031-03-14 #2 Odile 118"},
		{readSample(t, "frame-columns.csv"), "2031-09-14 #1 Odile 165"},
		{
			readSample(t, "game-columns.csv"),
			"2031-09-02 #1 Odile =167 Pin Pals, Tobin =140 Gutter Rats; " +
				"2031-09-02 #2 Odile =182 Pin Pals, Tobin =133 Gutter Rats; " +
				"2031-09-02 #3 Odile =151 Pin Pals",
		},
		{
			readSample(t, "totals-only.csv"),
			"2031-04-02 #1 Odile =141, Tobin =98; " +
				"2031-04-02 #2 Odile =163, Tobin =117; " +
				"2031-04-02 #3 Odile =150",
		},
		{readSample(t, "frame-pinfall.csv"), "2040-01-01T12:00 #1 Tobin =118"},
		{
			readSample(t, "series-with-times.csv"),
			"2031-05-17T18:05 #1 Odile 165; 2031-05-17T18:50 #2 Odile 118; 2031-05-17T19:35 #3 Odile 182",
		},
		{
			readSample(t, "quoted-note.csv"),
			"2040-01-01T12:00 #1 Odile 165; 2040-01-01T12:00 #1 Tobin 117; 2040-01-01T12:00 #1 Odile 118",
		},
		{readSample(t, "workbook.xlsx"), "2031-08-01 #1 Odile 165, Tobin 117"},
		{readSample(t, "no-names.txt"), "2040-01-01T12:00 #1 Flag 165; 2040-01-01T12:00 #1 Flag 182"},
		{withDateCells(t, ""), "2025-12-09T18:05 #1 Odile 165, Tobin 117"},
		{withDateCells(t, `<workbookPr date1904="1"/>`), "2029-12-10T18:05 #1 Odile 165, Tobin 117"},
		{numberedTitles("Frame#Ball1,Frame#Ball2", 10) + ",Frame10Ball3\n" + balls, "2040-01-01T12:00 #1 Flag 165"},
		{
			numberedTitles("F# Roll 1,F# Roll 2", 10) + ",F10 Roll 3,final\n" + balls + ",165",
			"2040-01-01T12:00 #1 Flag 165",
		},
		{numberedTitles("#a,#b", 10) + ",10c\n" + balls, "2040-01-01T12:00 #1 Flag 165"},
		{
			numberedTitles("Roll #", 21) + "\n" + balls + "\n8,2,10,6,3,9,0,10,10,7,3,4,4,9,1,10,7,2",
			"2040-01-01T12:00 #1 Flag 165; 2040-01-01T12:00 #1 Flag 165",
		},
		{
			numberedTitles("f#_t1_pins,f#_t2_pins", 10) + "," + numberedTitles("f#_t1,f#_t2", 10) +
				",f10_t3,f1_score\n" + strings.Repeat("1,", 20) + balls + ",20",
			"2040-01-01T12:00 #1 Flag 165",
		},
		{numberedTitles("Frame #", 10) + "\n20,39,48,57,84,104,118,126,146,165", "2040-01-01T12:00 #1 Flag =165"},
		{
			"date,name,score\n2031-01-02,Zo\u00eb B,1.5E+02\n2031-01-02,Zoe\u0308\u00a0B,160",
			"2031-01-02 #1 Zoë B =150; 2031-01-02 #2 Zoë B =160",
		},
		{readSample(t, "traps/frames-count-hides-games.csv"), orlasNight},
		{readSample(t, "traps/games-from-zero.csv"), orlasNight},
		{"date,name,game 0,game 1,game 2\n2026-03-02,Orla,200,210,220", orlasNight},
		{"date,name,g1,g2,g3,total pins\n" + "2026-03-02,Orla,200,210,220,630", orlasNight},
		{"date,name,hcp,score 1,score 2,score 3,g1,g2,g3\n2026-03-02,Orla,5,205,215,225,200,210,220", orlasNight},
		{
			readSample(t, "traps/blank-dates.csv"),
			"2026-03-02 #1 Orla =150, Pim =120; 2026-03-09 #1 Orla =161, Pim =133",
		},
		{"date,name,score\n2026-03-02,,\n,Orla,150", "2026-03-02 #1 Orla =150"},
		{readSample(t, "traps/date-serial.csv"), "2026-03-02 #1 Orla =150"},
		{"date,time,name,score\n46083,0.75,Orla,150", "2026-03-02T18:00 #1 Orla =150"},
		{"date,name,game,score\n2026-03-02,Orla,２.0,１５０", "2026-03-02 #2 Orla =150"},
		{"timestamp,name,score\n1772474400,Orla,150", "2026-03-02T18:00 #1 Orla =150"},
		{"year,month,day,name,score\n2026,March,2,Orla,150", "2026-03-02 #1 Orla =150"},
		{"year,name,score\n2026,Orla,150\n2026,Orla,160", "2026-01-01 #1 Orla =150; 2026-01-01 #1 Orla =160"},
		{"day,week,name,score\nMonday,2026-03-02,Orla,150", "2026-03-02 #1 Orla =150"},
		{"date,player,name,result,total,hcp,scratch\n2026-03-02,17,Orla,W,190,40,150", "2026-03-02 #1 Orla =150"},
		{readSample(t, "traps/slash-between-balls.csv"), "2026-03-02T18:00 #1 Flag 167"},
		{numberedTitles("f#", 10) + "\n8/,X,63,9-,X,X,7/,44,9/,7/2", "2040-01-01T12:00 #1 Flag 155"},
		{readSample(t, "traps/blank-date-formula.xlsx"), "2026-03-14 #1 Ann =167"},
		{readSample(t, "traps/cond-format-negative.xlsx"), "2026-03-14 #1 Ann =167"},
		{readSample(t, "traps/strict.xlsx"), "2026-03-14 #1 Ann =167"},
		{readSample(t, "traps/cjk-date-31.xlsx"), "2026-03-14 #1 Ann =167"},
		{readSample(t, "traps/handicap-float.xlsx"), "2026-03-14 #1 Ann =167"},
		{readSample(t, "traps/merged-date.xlsx"), "2026-03-14 #1 Ann =150, Bob =151, Cy =152"},
		{readSample(t, "traps/hidden.xlsx"), "2026-03-14 #1 Ann =167, Hidden row =10"},
		{readSample(t, "traps/rich-inline.xlsx"), "2026-03-14 #1 Ann Lee 167"},
		{readSample(t, "more/counts-in-first-row.csv"), "2026-03-02 #1 Flag =112; 2026-03-09 #1 Flag =165"},
		{readSample(t, "more/name-and-commas.txt"), "2040-01-01T12:00 #1 Ann 105"},
		{readSample(t, "more/summary-row-first.csv"), "2026-03-02 #1 Ann =150, Bo =161"},
		{"event,date,name,score\nSeason,,,311\n,2026-03-02,Ann,150", "2026-03-02 #1 Ann =150"},
		{"date,score\n2026-03-02,150\n,161\n,155.5", "2026-03-02 #1 Flag =150; 2026-03-02 #2 Flag =161"},
		{readSample(t, "more/midnight.xlsx"), "2026-09-01 #1 Bo =150; 2026-09-01T19:30 #1 Ann =150"},
		{"Week,1\nLanes,12\nWeek,3,Scores\ndate,name,score,2026\n2026-03-02,Orla,150", "2026-03-02 #1 Orla =150"},
		{"Scores\nname,1,2,3\nNa,150,NA,170", "2040-01-01T12:00 #1 Na =150; 2040-01-01T12:00 #3 Na =170"},
		{
			"Bowler;Played;Time;1st game;2nd game\nAnn;May 17 2031;6:05 pm;" + marks165 + ";140,0",
			"2031-05-17T18:05 #1 Ann 165; 2031-05-17T18:05 #2 Ann =140",
		},
		{
			"name,note,score\nAnn,\"open,150\nBo,shut\",160\nCy,\"two\nlines, too\",170",
			"2040-01-01T12:00 #1 Ann =150; 2040-01-01T12:00 #1 Bo =160; 2040-01-01T12:00 #1 Cy =170",
		},
		{
			`[{"Name": "'Bo", "total": 150, "alley": [1]}, ` +
				`{"Name": "Cy", "rolls": [10,10,10,10,10,10,10,10,10,10,10,10]}]`,
			"2040-01-01T12:00 #1 'Bo =150; 2040-01-01T12:00 #1 Cy 300",
		},
		{
			"date,name,team,lane,g1\n" +
				"2031-01-02,a,W,1,10\n2031-01-02,b,X,3,20\n2031-01-02,c,Y,2,30\n2031-01-02,d,Z,4,40",
			"2031-01-02 #1 a =10 W, c =30 Y; 2031-01-02 #1 b =20 X, d =40 Z",
		},
		{
			"date,name,team,vs,g1\n" +
				"2031-01-02,a,W,Z,10\n2031-01-02,b,X,Y,20\n2031-01-02,c,Y,X,30\n2031-01-02,d,Z,W,40",
			"2031-01-02 #1 a =10 W, d =40 Z; 2031-01-02 #1 b =20 X, c =30 Y",
		},
		{
			"date,name,team,g1\n2031-01-02,a,W,10\n2031-01-02,b,X,20\n2031-01-02,c,Y,30\n2031-01-02,d,W,40",
			"2031-01-02 #1 a =10 W, d =40 W; 2031-01-02 #1 b =20 X; 2031-01-02 #1 c =30 Y",
		},
	}
	for _, test := range tests {
		games, err := importGames(test.text, importer.Options{Player: "Flag"})
		if got := formatSheets(games); got != test.want {
			t.Errorf("%.200q\n got %s, %v\nwant %s", test.text, got, errorsOf(err), test.want)
		}
	}
}

// errorsOf returns the errors of the bad rows that err lists, or else err itself.
func errorsOf(err error) []error {
	if badRows, ok := errors.AsType[*importer.BadRowsError](err); ok {
		return badRows.Listed
	}
	return []error{err}
}

func TestNotesSayWhatWasReadAndWhatWasNot(t *testing.T) {
	for name, want := range map[string][]string{
		"ball-columns.csv": {
			`Read player from "name", date from "date", score from "score", balls from "fr1_b1" to "fr10_b3".`,
			`Ignored "alley".`,
		},
		"game-columns.csv": {
			`Read date from "Date", player from "Bowler", team from "Team", games from "Game 1" to "Game 3", ` +
				`the series, as a check, from "Series".`,
			"Passed over a line above the header (once).", "Passed over a row of totals (once).",
		},
	} {
		if file, err := read(readSample(t, name), importer.Options{}); err != nil || !slices.Equal(file.Notes, want) {
			t.Errorf("%s: got %q, %v", name, file.Notes, err)
		}
	}
}

func TestAWrongFileGetsOneMessage(t *testing.T) {
	editWorksheet := func(edit func(string) string) string {
		return editWorkbook(t, map[string]func(string) string{"xl/worksheets/sheet1.xml": edit})
	}
	tests := []struct{ text, want string }{
		{readSample(t, "nights.yaml"), "not a form"},
		{readSample(t, "no-names.txt"), "--player"},
		{readSample(t, "total-unchecked.csv"), "given as 175, but by traditional rules the marks make 165"},
		{strings.Repeat("a\n", 1000), "not a form"},
		{"\x89PNG\x00", "not a form"},
		{strings.Repeat("Ann,2031-05-17 18:05,"+marks165+"\n", 3), "there is no row of titles"},
		{readSample(t, "more/no-titles.csv"), `no row of titles`},
		{readSample(t, "more/extra-cell.csv"), "line 2: more cells than the header has"},
		{readSample(t, "more/season-and-nickname.csv"), `one of "season", "nickname" does, add --column player=TITLE`},
		{"Date,Type,Points,Strikes,Spares\n2026-03-02,League,112,1,2", `The titles are "Date", "Type"`},
		{"date,name,score\n2026-03-02,Ann,150\n,,160", "line 3: no bowler is named"},
		{"date,name,score\n" + strings.Repeat("1/2/2031,Ann,150\n", 3), "--dates dmy"},
		{"name,score\n" + strings.Repeat("Zo\xeb,150\n", 3), "line 2: not UTF-8"},
		{"[\n{\"player\": \"Zo\xeb\", \"score\": 150}]", "not UTF-8"},
		{"name,score\n" + strings.Repeat("a,1\n", 150_001), "more than 150,000"},
		{"name,g1,g2,total\nAnn,100,110,220", "the series is given as 220, but the games make 210"},
		{"name," + numberedTitles("f#", 10) + "\nAnn,9,10,8,10,10,6,9,7,10,9", "needs a total"},
		{editWorksheet(func(s string) string { return s[:len(s)-150] }), "damaged workbook"},
		{
			editWorksheet(strings.NewReplacer(`t="inlineStr"><is><t>Odile</t></is>`, `t="s"><v>-1</v>`).Replace),
			"no bowler is named",
		},
		{
			editWorksheet(func(s string) string {
				return strings.Replace(s, "</row>", strings.Repeat("<c/>", 1_000_000)+"</row>", 1)
			}),
			"over 100 times its size",
		},
		{editWorksheet(strings.NewReplacer("</row>", `<c r="XFD1"><v>1</v></c></row>`).Replace), "beyond column 2,000"},
		{readSample(t, "traps/log.yaml"), "this is YAML"},
		{`{"games": [{"name": "Ann", "score": 150}]}`, "nested JSON"},
		{`[{"name": "Ann", "games": [{"score": 150}]}]`, "nested JSON"},
		{`[{"name": "Ann", "scores": [150, 160, 170]}]`, "nested JSON"},
		{`[{"name": "Ann", "score": 150}, {"name": "Bo", "sco`, "object 2, line 1: the JSON is cut short"},
		{readSample(t, "traps/season-summary-no-pinfall.csv"), "these are summaries"},
		{readSample(t, "traps/standings-totals.csv"), "totals of several games, such as 1620"},
		{"name,score\nAnn,about 150", `"score" has "about 150" on line 2`},
		{"name,pins,games\nAnn,290,2", `totals of several games, since "games" is 2`},
		{readSample(t, "traps/name-per-column.csv"), `The titles are "Date", "Orla", "Pim"`},
		{"Orla,Pim,Una\n150,120,133\n161,133,140", `The titles are "Orla", "Pim", "Una"`},
		{readSample(t, "traps/titles-spanish.csv"), `"Puntos". Say what each holds with --column ROLE=TITLE`},
		{readSample(t, "traps/id-is-bowler.csv"), `"ID" does, add --column player=TITLE; if the games are all`},
		{readSample(t, "traps/slash-between-balls.csv"), "all one person's, add --player NAME"},
		{"name,score\nAnn,150\n,160\n,170", "line 3: no bowler is named"},
		{"name,bowler,score\nAnn,Bo,150", `both "name" and "bowler" could be the player`},
		{"name,score,total\nAnn,150,190", `"total" could be the scores`},
		{"name,score,score\nAnn,150,190", `--column "ignore=score" or with --column "ignore=#3"`},
		{"name,marks,g1,g2\nAnn," + marks165 + ",150,160", `both "marks" and "g1" to "g2"`},
		{"name,marks,pins\n" + strings.Repeat("Ann,"+marks165+",95\n", 3), `both "marks" and "pins"`},
		{"name,marks\nAnn,-8\nBo,-81", `a spreadsheet has changed these marks into "-8"`},
		{"name,marks\nAnn," + marks165 + "\nBo,#NAME?\nCy," + marks165, "line 3: a spreadsheet has changed"},
		{"name," + numberedTitles("f#", 10) + "\nAnn,X,X,X,X,X,X,X,X,X,46206", "a spreadsheet has changed"},
		{"name," + numberedTitles("f#", 10) + "\nAnn,X,X,X,X,X,X,X,X,X,03-Jul", "a spreadsheet has changed"},
		{"date,name,score\nspring,Ann,150\nsummer,Bo,160", `the date cannot be "spring"`},
		{"date,name,score\n,Ann,150\n2031-01-02,Bo,160", "line 2: it has no date"},
		{"name,marks,rules\nAnn," + marks165 + ",candlepin", `the rules cannot be "candlepin"`},
	}
	for _, test := range tests {
		_, err := read(test.text, importer.Options{})
		if got := errorsOf(err); err == nil || len(got) != 1 || !strings.Contains(got[0].Error(), test.want) {
			t.Errorf("%.60q: got %v, want %q", test.text, got, test.want)
		}
	}
}

func TestOnlyTwentyBadRowsAreListed(t *testing.T) {
	_, err := read("name,score\n"+strings.Repeat("Ann,301\nAnn,150\n", 500), importer.Options{})
	if len(errorsOf(err)) != 20 || err.Error() != "500 bad rows, 480 of them not listed" {
		t.Errorf("got %v", err)
	}
}
