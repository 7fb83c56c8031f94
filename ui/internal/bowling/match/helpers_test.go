package match_test

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"arcade/bowling"
	"arcade/bowling/league"
	"arcade/ui/internal/bowling/match"
	"arcade/ui/internal/bowling/record"
	"arcade/ui/internal/bowling/seasons"
	"arcade/ui/internal/dates"
	"arcade/ui/internal/store"
	"arcade/ui/internal/table"
)

// testLobby is a lobby on a data folder of its own.
type testLobby struct {
	*match.Lobby
	t     *testing.T
	dir   string
	store *store.Store
}

func newTestLobby(t *testing.T) testLobby {
	t.Helper()
	dir := t.TempDir()
	s := store.New(dir, time.UTC, record.Codec)
	t.Cleanup(func() { _ = s.Close() })
	lobby := match.NewLobby(s, s.Settings(), table.NewSharedRand(1))
	return testLobby{Lobby: lobby, t: t, dir: dir, store: s}
}

// must returns the value, or panics if there is an error.
func must[Value any](value Value, err error) Value {
	if err != nil {
		panic(err)
	}
	return value
}

func tryMove(seat *match.Seat, move match.Move) error {
	_, err := seat.Play(seat.Latest().Revision, move)
	return err
}

// play makes moves from a seat, and fails the test if any is refused.
func play(t *testing.T, seat *match.Seat, moves ...match.Move) {
	t.Helper()
	for _, move := range moves {
		if err := tryMove(seat, move); err != nil {
			t.Fatalf("%#v: %v", move, err)
		}
	}
}

func roll(pins bowling.Pins) match.Move {
	return match.SheetMove{Move: bowling.Roll{Ball: bowling.Ball{Pins: pins}}}
}

// finishGame knocks down the same number of pins with every ball that is left. It leaves the seat,
// and returns the final view.
func finishGame(t *testing.T, seat *match.Seat, pins bowling.Pins) match.View {
	t.Helper()
	for v := seat.Latest().View; !v.Complete(); v = seat.Latest().View {
		play(t, seat, roll(pins))
	}
	seat.Leave()
	return seat.Latest().View
}

func setupFor(names ...string) match.Setup {
	var setup match.Setup
	for _, name := range names {
		setup.Players = append(setup.Players, bowling.Player{Name: name})
	}
	return setup
}

// storedGames lists the stored games, in the order played.
func (lobby testLobby) storedGames() []store.Listed[record.Summary] {
	lobby.t.Helper()
	listing := must(store.List(lobby.t.Context(), lobby.store, store.Query{Kind: record.Kind}, record.Summarise))
	if len(listing.Problems) > 0 {
		lobby.t.Fatal(listing.Problems)
	}
	return listing.Games
}

// wantSeries checks the first bowler's score in each game that a view shows.
func wantSeries(t *testing.T, v match.View, want string) {
	t.Helper()
	var scores []bowling.Score
	for _, result := range v.Series.Of(0) {
		scores = append(scores, result.Scratch)
	}
	if got := fmt.Sprint(scores); got != want {
		t.Errorf("the series is %s, want %s", got, want)
	}
}

// resume takes the scorer's seat at a stored game.
func (lobby testLobby) resume(entry store.Entry) *match.Seat {
	tbl := must(lobby.Open(lobby.t.Context(), entry))
	return must(tbl.Sit(table.Everyone))
}

// writeFile writes a file into the lobby's data folder.
func (lobby testLobby) writeFile(file, contents string) {
	lobby.t.Helper()
	path := filepath.Join(lobby.dir, file)
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		lobby.t.Fatal(err)
	}
	if err := os.WriteFile(path, []byte(contents), 0o600); err != nil {
		lobby.t.Fatal(err)
	}
}

// readFile reads a file from the lobby's data folder.
func (lobby testLobby) readFile(file string) string {
	return string(must(os.ReadFile(filepath.Join(lobby.dir, file))))
}

// writeVersion1 stores a finished game in file format 1, with copies of the earlier scores of its
// series. The one bowler knocks down the same number of pins with every ball.
func (lobby testLobby) writeVersion1(pins int, earlier ...int) {
	lobby.t.Helper()
	var copies []string
	for _, score := range earlier {
		copies = append(copies, fmt.Sprintf(`[{"scratch": %d, "bowled": true}]`, score))
	}
	ball := fmt.Sprintf(`{"roll": {"pins": %d}}`, pins)
	moves := slices.Repeat([]string{ball}, 20)
	second := len(earlier) // Each game of the series is a second later than the last.
	const layout = `{"version": 1, "updated": "2025-01-02T03:04:0%dZ", "bowling": {
		"players": [{"name": "Ann"}], "series_id": "night", "earlier_games": [%s], "moves": [%s]}}`
	contents := fmt.Sprintf(layout, second, strings.Join(copies, ","), strings.Join(moves, ","))
	lobby.writeFile(fmt.Sprintf("history/bowling-20250102-03040%d-abcdefgh.json", second), contents)
}

// finishNextGame opens the game that follows a finished game, and plays it out as finishGame does.
func (lobby testLobby) finishNextGame(finished match.View, pins bowling.Pins) match.View {
	lobby.t.Helper()
	seat := must(lobby.NextGame(lobby.t.Context(), finished))
	return finishGame(lobby.t, seat, pins)
}

// fileOf returns the file that a game has.
func (lobby testLobby) fileOf(id store.ID) string {
	return must(fs.Glob(os.DirFS(lobby.dir), "[sh]*/"+string(id)+".*"))[0]
}

func (lobby testLobby) wantError(got, want error) {
	lobby.t.Helper()
	if !errors.Is(got, want) {
		lobby.t.Fatalf("got the error %v, want %v", got, want)
	}
}

func (lobby testLobby) wantRefusal(err error, cause string) {
	lobby.t.Helper()
	if err == nil || !strings.Contains(err.Error(), cause) {
		lobby.t.Errorf("got the error %v, want %q", err, cause)
	}
}

var redsAndBlues = [2]string{"Reds", "Blues"}

// newLeagueLobby returns a lobby with league L, in which Ann is the Reds and Cy the Blues.
func newLeagueLobby(t *testing.T) testLobby {
	t.Helper()
	lobby := newTestLobby(t)
	lobby.mustEditLeague("L", func(edit *seasons.LeagueEdit) {
		edit.League.SetTeam("", league.Team{Name: "Reds", Roster: []string{"Ann"}})
		edit.League.SetTeam("", league.Team{Name: "Blues", Roster: []string{"Cy"}})
		edit.League.SetEnteringAverages(map[string]bowling.Score{"Ann": 150, "Cy": 170})
	})
	return lobby
}

func (lobby testLobby) season(name string) *seasons.Season {
	return must(lobby.ReadSeason(lobby.t.Context(), name))
}

func (lobby testLobby) mustEditLeague(name string, change func(*seasons.LeagueEdit)) {
	lobby.t.Helper()
	season := lobby.season(name)
	edit := seasons.LeagueEdit{League: season.League}
	change(&edit)
	lobby.wantError(lobby.SaveLeague(lobby.t.Context(), season, edit), nil)
}

// typedMatch returns a match of one week in which everybody has the same score.
func (lobby testLobby) typedMatch(name string, teams [2]string, week int, score bowling.Score) *seasons.Grid {
	date := dates.Date(fmt.Sprintf("2020-01-%02d", week))
	grid := lobby.season(name).NewGrid(date, league.Fixture{Teams: teams, Week: week})
	for line := range grid.Lines {
		for n := range grid.Games() {
			lobby.wantError(grid.SetScore(line, n, score), nil)
		}
	}
	return grid
}

func (lobby testLobby) saveMatch(grid *seasons.Grid) {
	lobby.t.Helper()
	lobby.wantError(lobby.SaveGrid(lobby.t.Context(), grid), nil)
}

// beginNight starts week 1 of league L on the sheet.
func (lobby testLobby) beginNight() *match.Seat { return must(lobby.Begin(lobby.nightSetup())) }

func (lobby testLobby) nightSetup() match.Setup {
	season := lobby.season("L")
	setup := match.Setup{Season: season, League: season.League}
	setup.LeagueInfo = record.LeagueInfo{League: "L", Fixture: league.Fixture{Teams: redsAndBlues, Week: 1}}
	setup.Players = append(setup.Players, record.LeaguePlayer("Ann", bowling.TeamA, false))
	setup.Players = append(setup.Players, record.LeaguePlayer("Cy", bowling.TeamB, false))
	return setup
}
