package seasons_test

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"arcade/bowling"
	"arcade/bowling/league"
	"arcade/ui/internal/bowling/record"
	"arcade/ui/internal/bowling/seasons"
	"arcade/ui/internal/dates"
	"arcade/ui/internal/store"
)

// testArchive is an archive on a data folder of its own.
type testArchive struct {
	*seasons.Archive
	t     *testing.T
	dir   string
	store *store.Store
}

func newTestArchive(t *testing.T) testArchive {
	t.Helper()
	dir := t.TempDir()
	s := store.New(dir, time.UTC, record.Codec)
	t.Cleanup(func() { _ = s.Close() })
	return testArchive{Archive: seasons.NewArchive(s, s.Settings()), t: t, dir: dir, store: s}
}

// must returns the value, or panics if there is an error.
func must[Value any](value Value, err error) Value {
	if err != nil {
		panic(err)
	}
	return value
}

func (archive testArchive) wantError(got, want error) {
	archive.t.Helper()
	if !errors.Is(got, want) {
		archive.t.Fatalf("got the error %v, want %v", got, want)
	}
}

func (archive testArchive) wantRefusal(err error, cause string) {
	archive.t.Helper()
	if err == nil || !strings.Contains(err.Error(), cause) {
		archive.t.Errorf("got the error %v, want %q", err, cause)
	}
}

// writeFile writes a file into the archive's data folder.
func (archive testArchive) writeFile(file, contents string) {
	archive.t.Helper()
	path := filepath.Join(archive.dir, file)
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		archive.t.Fatal(err)
	}
	if err := os.WriteFile(path, []byte(contents), 0o600); err != nil {
		archive.t.Fatal(err)
	}
}

// readFile reads a file from the archive's data folder.
func (archive testArchive) readFile(file string) string {
	return string(must(os.ReadFile(filepath.Join(archive.dir, file))))
}

// storedGames lists the stored games, in the order played.
func (archive testArchive) storedGames() []store.Listed[record.Summary] {
	archive.t.Helper()
	listing := must(store.List(archive.t.Context(), archive.store, store.Query{Kind: record.Kind}, record.Summarise))
	if len(listing.Problems) > 0 {
		archive.t.Fatal(listing.Problems)
	}
	return listing.Games
}

// undo takes back the latest change.
func (archive testArchive) undo() error { return archive.store.Undo(archive.store.Undoables()[0]) }

var redsAndBlues = [2]string{"Reds", "Blues"}

// newLeagueArchive returns an archive with league L, in which Ann is the Reds and Cy the Blues.
func newLeagueArchive(t *testing.T) testArchive {
	t.Helper()
	archive := newTestArchive(t)
	archive.mustEditLeague("L", func(edit *seasons.LeagueEdit) {
		edit.League.SetTeam("", league.Team{Name: "Reds", Roster: []string{"Ann"}})
		edit.League.SetTeam("", league.Team{Name: "Blues", Roster: []string{"Cy"}})
		edit.League.SetEnteringAverages(map[string]bowling.Score{"Ann": 150, "Cy": 170})
	})
	return archive
}

func (archive testArchive) season(name string) *seasons.Season {
	return must(archive.ReadSeason(archive.t.Context(), name))
}

func (archive testArchive) seasons() seasons.Seasons {
	return seasons.ReadHistory(archive.t.Context(), archive.store, func(err error) { archive.t.Error(err) }).Seasons
}

func (archive testArchive) editLeague(name string, change func(*seasons.LeagueEdit)) error {
	season := archive.season(name)
	edit := seasons.LeagueEdit{League: season.League}
	change(&edit)
	return archive.SaveLeague(archive.t.Context(), season, edit)
}

func (archive testArchive) mustEditLeague(name string, change func(*seasons.LeagueEdit)) {
	archive.t.Helper()
	archive.wantError(archive.editLeague(name, change), nil)
}

func renameLeague(edit *seasons.LeagueEdit) { edit.League.Name = "M" }

func renameReds(edit *seasons.LeagueEdit) {
	edit.League.SetTeam("Reds", league.Team{Name: "Rubies", Roster: []string{"Ann"}})
	edit.OldTeam = "Reds"
	edit.NewTeam = "Rubies"
}

// typedMatch returns a match of one week in which everybody has the same score.
func (archive testArchive) typedMatch(name string, teams [2]string, week int, score bowling.Score) *seasons.Grid {
	date := dates.Date(fmt.Sprintf("2020-01-%02d", week))
	grid := archive.season(name).NewGrid(date, league.Fixture{Teams: teams, Week: week})
	for line := range grid.Lines {
		for n := range grid.Games() {
			archive.wantError(grid.SetScore(line, n, score), nil)
		}
	}
	return grid
}

func (archive testArchive) saveMatch(grid *seasons.Grid) {
	archive.t.Helper()
	archive.wantError(archive.SaveGrid(archive.t.Context(), grid), nil)
}

const (
	seriesID = "night"
	// ballsInAGame is for a bowler with no strike or spare.
	ballsInAGame = 20
)

// newGame returns the first game of a series on the sheet.
func newGame(info record.LeagueInfo, players ...bowling.Player) *record.Record {
	session := must(bowling.NewSession(bowling.Setup{Players: players, SeriesID: seriesID}))
	return &record.Record{Session: session, Number: 1, LeagueInfo: info}
}

// bowl stores a game after some more balls, each of four pins.
func (archive testArchive) bowl(game *record.Record, balls int) {
	archive.t.Helper()
	for range balls {
		archive.wantError(game.Session.Play(bowling.Roll{Ball: bowling.Ball{Pins: 4}}), nil)
	}
	slot := archive.store.NewSlot(record.Kind)
	slot.Save(game)
	slot.Close()
	archive.wantError(archive.store.Flush(), nil)
}

// bowlFirstGame stores a whole game of week 1 of league L, with any bowlers who are in no team. Each scores 80.
func (archive testArchive) bowlFirstGame(others ...bowling.Player) *record.Record {
	archive.t.Helper()
	players := append([]bowling.Player{
		record.LeaguePlayer("Ann", bowling.TeamA, false), record.LeaguePlayer("Cy", bowling.TeamB, false),
	}, others...)
	game := newGame(record.LeagueInfo{League: "L", Fixture: league.Fixture{Teams: redsAndBlues, Week: 1}}, players...)
	archive.bowl(game, ballsInAGame*len(players))
	return game
}
