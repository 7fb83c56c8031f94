package cli_test

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"
)

// leagueData holds a made-up season of seven teams, and the standings that the rules give for it.
const leagueData = "../testdata/league"

// standingsDoc is the part of "standings --json" that the expected files hold.
type standingsDoc struct {
	Week  int
	Teams []struct {
		Name      string
		Won, Lost float64
		Pins      int
		Scratch   int `json:"scratch_pins"`
	}
	Bowlers []bowlerDoc
}

type bowlerDoc struct {
	Name                     string
	Games, Average, Handicap int
}

func decodeStandings(t *testing.T, data string) string {
	t.Helper()
	var doc standingsDoc
	if err := json.Unmarshal([]byte(data), &doc); err != nil {
		t.Fatalf("%v in %q", err, data)
	}
	slices.SortFunc(doc.Bowlers, func(a, b bowlerDoc) int { return strings.Compare(a.Name, b.Name) })
	return fmt.Sprint(doc)
}

// standingsOf returns the week, teams and bowlers of the league L.
func standingsOf(t *testing.T, flags string) string {
	t.Helper()
	got := runLine("", "bowling standings L --json "+flags)
	return decodeStandings(t, got.out+got.err)
}

func readLeagueData(t *testing.T, name string) string {
	t.Helper()
	data, err := os.ReadFile(filepath.Join(leagueData, name))
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func wantTheSeasonsStandings(t *testing.T) {
	t.Helper()
	for file, flags := range map[string]string{
		"standings.json":                 "",
		"standings-from-2026-09-29.json": "--from 2026-09-29",
	} {
		if got, want := standingsOf(t, flags), decodeStandings(t, readLeagueData(t, file)); got != want {
			t.Errorf("%s: got\n%s\nwant\n%s", file, got, want)
		}
	}
}

// importInto imports a file into the league L, and returns what that printed.
func importInto(t *testing.T, file, flags string) string {
	t.Helper()
	got := runLine(file, "bowling import - --league L "+flags)
	if got.code != 0 {
		t.Fatalf("%s\n%s", got.err, file)
	}
	return got.err + got.out
}

// seasonByWeek returns the season as a file for each week.
func seasonByWeek(t *testing.T) []string {
	t.Helper()
	header, rows, _ := strings.Cut(readLeagueData(t, "season.csv"), "\n")
	weeks := slices.Repeat([]string{header + "\n"}, 8)
	for row := range strings.Lines(rows) {
		weeks[row[0]-'1'] += row
	}
	return weeks
}

func TestTheSeasonGivesItsStandingsAndAnExportKeepsThem(t *testing.T) {
	tempHome(t)
	season := readLeagueData(t, "season.csv")
	importInto(t, season, "")
	wantTheSeasonsStandings(t)
	wantInOrder(t, importInto(t, season, ""), "Imported 0 games; 720 already in the records.\n")

	sheet := runLine("", "bowling standings L").out
	exported := runLine("", "bowling export").out
	wantInOrder(t, importInto(t, exported, ""), "Imported 0 games; 720 already in the records.\n")
	tempHome(t)
	importInto(t, exported, "")
	if got := runLine("", "bowling standings L").out; got != sheet {
		t.Errorf("the export came back as\n%s\nwant\n%s", got, sheet)
	}
	if runLine("", "bowling export").out != exported {
		t.Error("the second export differs from the first")
	}
}

func TestTheSeasonCanBeImportedAWeekAtATimeInAnyOrder(t *testing.T) {
	weeks := seasonByWeek(t)
	rng := rand.New(rand.NewPCG(1, 2))
	for range 3 {
		tempHome(t)
		for _, week := range weeks {
			importInto(t, week, "")
		}
		wantTheSeasonsStandings(t)
		rng.Shuffle(len(weeks), func(i, j int) { weeks[i], weeks[j] = weeks[j], weeks[i] })
	}
}

func TestTheSeasonsRowsCanComeInAnyOrder(t *testing.T) {
	tempHome(t)
	rows := slices.Collect(strings.Lines(readLeagueData(t, "season.csv")))
	body := rows[1:]
	rand.New(rand.NewPCG(3, 4)).Shuffle(len(body), func(i, j int) { body[i], body[j] = body[j], body[i] })
	importInto(t, strings.Join(rows, ""), "")
	wantTheSeasonsStandings(t)
}

const untidyHeader = "Week,Date,Team,Bowler,Entering Avg,Game 1,Game 2,Status\n"

func TestAbsencesAsPeopleWriteThem(t *testing.T) {
	// Ann has 2×(100+63), Bo's blinds are 2×(141+62), and a vacancy has 2×(120+90).
	const want = "{1 [{Reds 3 0 1152 722} {Blues 0 3 1108 640}] " +
		"[{Ann 2 100 63} {Bo 0 0 62} {Cy 2 100 63} {Di 2 100 81}]}"
	for _, c := range []struct{ absent, vacant string }{
		{"151,,,Absent", "Vacant,,,,Vacant"},
		{"151,a141,a141,", "VACANT,,v120,v120,"},
		{"151,b,b,", "Vacancy,,,,"},
		{"151,blind,BLIND,", ",,,,vacant"},
		{"151,,,", "vacant,,120,120,"},
		{"151,141,141,absent", "Vacant 1,,v,v,"},
	} {
		tempHome(t)
		file := untidyHeader
		for _, row := range []string{
			"Reds,Ann,150,100,100,", "Reds,Bo," + c.absent, "Reds," + c.vacant,
			"Blues,Cy,150,100,100,", "Blues,Di,130,100,100,", "Blues," + c.vacant,
		} {
			file += "1,2026-01-06," + row + "\n"
		}
		importInto(t, file, "")
		if got := standingsOf(t, ""); got != want {
			t.Errorf("%v: got %s", c, got)
		}
	}
}

const twoWeeks = untidyHeader + `1,2026-01-06,Reds,Ann,150,160,170,
1,2026-01-06,Blues,Cy,150,100,110,
2,2026-01-13,Reds,Ann,150,160,170,
2,2026-01-13,Blues,Cy,150,100,110,
3,2026-01-20,Reds,Ann,150,150,150,
3,2026-01-20,Blues,Cy,150,150,150,
`

func TestAnEditedMatchCountsOnceAndCarriesForward(t *testing.T) {
	for name, edit := range map[string][2]string{
		"a date":  {"2026-01-13", "2026-01-14"},
		"a score": {"1,2026-01-06,Reds,Ann,150,160", "1,2026-01-06,Reds,Ann,150,260"},
		"a name":  {"Ann", "Anne"},
	} {
		edited := strings.ReplaceAll(twoWeeks, edit[0], edit[1])
		tempHome(t)
		importInto(t, edited, "")
		want := standingsOf(t, "")

		tempHome(t)
		importInto(t, twoWeeks, "")
		before := standingsOf(t, "")
		wantInOrder(t, importInto(t, edited, ""), "Imported 0 games", "--replace applies")
		if got := standingsOf(t, ""); got != before {
			t.Errorf("%s without --replace: got %s", name, got)
		}
		importInto(t, edited, "--replace")
		if got := standingsOf(t, ""); got != want {
			t.Errorf("%s: got %s, want %s", name, got, want)
		}
	}
}

func TestASubstituteIsCountedByTheGame(t *testing.T) {
	tempHome(t)
	file := untidyHeader
	for i := range 10 {
		games := "150,150"
		if i == 0 {
			games = "150,"
			file += "1,2026-01-06,T0,Sub,150,,200,\n"
		}
		file += fmt.Sprintf("1,2026-01-06,T%d,B%d,150,%s,\n", i/5, i, games)
	}
	importInto(t, file, "")
	wantInOrder(t, standingsOf(t, ""),
		"{T0 2.5 0.5 2180 1550} {T1 0.5 2.5 2130 1500}", "{B0 1 150 63}", "{Sub 1 200 63}")
	wantInOrder(t, runLine("", "bowling standings L").out, "Substitutes  Sub")
}

func TestATeamHasOneMatchAWeek(t *testing.T) {
	tempHome(t)
	importInto(t, twoWeeks, "")
	before := standingsOf(t, "")
	file := untidyHeader + "2,2026-01-15,Reds,Ann,,1,2,\n2,2026-01-15,Golds,Ed,,3,4,\n"
	got := runLine(file, "bowling import - --league L")
	wantInOrder(t, got.err+got.out, "the records have Reds v Blues", "Imported 0 games")
	got = runLine(twoWeeks+strings.TrimPrefix(file, untidyHeader), "bowling import - --league L --replace")
	wantInOrder(t, got.err, "line 8", "nothing was imported")
	if standingsOf(t, "") != before {
		t.Error("the standings have changed")
	}
}

func TestADamagedLeagueFileGivesNoStandings(t *testing.T) {
	dir := tempHome(t)
	importInto(t, twoWeeks, "")
	files, _ := filepath.Glob(filepath.Join(dir, "leagues", "*"))
	if err := os.WriteFile(files[0], []byte("{"), 0o600); err != nil {
		t.Fatal(err)
	}
	for _, line := range []string{"bowling standings L", "bowling import - --league L"} {
		if got := runLine(twoWeeks, line); got.code != 1 || got.out != "" {
			t.Errorf("%s: got %+v", line, got)
		}
	}
}

func BenchmarkStandingsOfFortyTeams(b *testing.B) {
	const teams, weeks = 40, 36
	b.Setenv("ARCADE_HOME", b.TempDir())
	rng := rand.New(rand.NewPCG(1, 1))
	var file strings.Builder
	file.WriteString("Week,Date,Lane,Team,Bowler,Game 1,Game 2,Game 3\n")
	for week := range weeks {
		date := time.Date(2025, 1, 1+7*week, 0, 0, 0, 0, time.UTC).Format(time.DateOnly)
		for lane, team := range rng.Perm(teams) {
			for bowler := range 5 {
				fmt.Fprintf(&file, "%d,%s,%d,Team %d,Bowler %d-%d,%d,%d,%d\n",
					week+1, date, lane+1, team, team, bowler, 100+rng.IntN(150), 100+rng.IntN(150), 100+rng.IntN(150))
			}
		}
	}
	runLine(file.String(), "bowling import - --league L")
	for b.Loop() {
		if got := runLine("", "bowling standings L"); !strings.Contains(got.out, "L, week 36") {
			b.Fatal(got.err)
		}
	}
}

func TestTheManualsSampleLeague(t *testing.T) {
	t.Setenv("ARCADE_HOME", t.TempDir())
	page, err := os.ReadFile("../../docs/league.md")
	if err != nil {
		t.Fatal(err)
	}
	_, sample, _ := strings.Cut(string(page), "```csv\n")
	sample, _, _ = strings.Cut(sample, "```")
	runLine(sample, "bowling import - --league L")
	wantInOrder(t, standingsOf(t, ""), "{Reds 3 1 1288 1006} {Blues 1 3 1283 968}", "{Bo 0 0 31}")
}

// The expected files are what the release of format 3 printed. A name says whose samples they are of.
func TestTheLeaguesOfEarlierFormatsKeepTheirStandings(t *testing.T) {
	for _, sample := range []struct{ format, league string }{{"v2", "Tuesday_Mixed"}, {"v3", "Thursday"}} {
		if err := os.CopyFS(tempHome(t), os.DirFS("../internal/store/testdata/"+sample.format)); err != nil {
			t.Fatal(err)
		}
		want, err := os.ReadFile("testdata/standings/" + sample.format + "-" + sample.league + ".json")
		if err != nil {
			t.Fatal(err)
		}
		got := runLine("", "bowling standings --json "+strings.ReplaceAll(sample.league, "_", " ")).out
		if decodeStandings(t, got) != decodeStandings(t, string(want)) {
			t.Errorf("%v: got\n%s", sample, got)
		}
	}
}

func TestAnExportFromADateKeepsTheHandicapsThatEarlierWeeksGave(t *testing.T) {
	tempHome(t)
	importInto(t, readLeagueData(t, "season.csv"), "")
	teams := func(flags string) string {
		var doc standingsDoc
		_ = json.Unmarshal([]byte(runLine("", "bowling standings L --json "+flags).out), &doc)
		pins := map[string]int{}
		for _, team := range doc.Teams {
			pins[team.Name] = team.Pins
		}
		return fmt.Sprint(pins)
	}
	want := teams("--from 2026-09-29")
	exported := runLine("", "bowling export --from 2026-09-29").out
	tempHome(t)
	importInto(t, exported, "")
	if got := teams(""); got != want || got == "map[]" {
		t.Errorf("got %s\nwant %s", got, want)
	}
}

func TestAMatchThatIsBroughtBackBesideItsReplacementCountsNowhere(t *testing.T) {
	const night = "week,date,team,name,g1\n1,2026-09-01,Reds,Ann,%d\n1,2026-09-01,Blues,Cy,140\n"
	home := tempHome(t)
	importInto(t, fmt.Sprintf(night, 100), "")
	backup := t.TempDir()
	if err := os.CopyFS(backup, os.DirFS(filepath.Join(home, "history"))); err != nil {
		t.Fatal(err)
	}
	runLine("", "bowling undo")
	importInto(t, strings.ReplaceAll(fmt.Sprintf(night, 200), "09-01", "09-02"), "")
	exported := runLine("", "bowling export").out
	if err := os.CopyFS(filepath.Join(home, "history"), os.DirFS(backup)); err != nil {
		t.Fatal(err)
	}

	wantInOrder(t, runLine("", "bowling standings L").out, "of 2026-09-01 does not count")
	wantInOrder(t, runLine("", "bowling stats Ann --json").out, `"games": 1,`, `"average": 200,`)
	if got := runLine("", "bowling export"); got.out != exported || !strings.Contains(got.err, "Left out 1 sheet") {
		t.Errorf("got %v", got)
	}
}

func TestTeamsThatDidNotBowl(t *testing.T) {
	for file, want := range map[string][]string{
		"nobody-came.csv":        {"Reds     0     4", "Blues    0     4  0.0     0        0", "forfeited", "Needed"},
		"team-missed-a-game.csv": {"Reds     2     2", "Blues    2     2"},
		"forfeit-but-bowled.csv": {"Blues    0     4    0.0     0        0", "Blues  Cy        3"},
	} {
		tempHome(t)
		data, err := os.ReadFile("../internal/bowling/importer/testdata/more/" + file)
		if err != nil {
			t.Fatal(err)
		}
		importInto(t, string(data), "")
		wantInOrder(t, runLine("", "bowling standings L").out, want...)
	}
}
