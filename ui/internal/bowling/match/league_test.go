package match_test

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"slices"
	"testing"

	"arcade/bowling"
	"arcade/bowling/league"
	"arcade/ui/internal/bowling/match"
	"arcade/ui/internal/bowling/record"
	"arcade/ui/internal/bowling/seasons"
	"arcade/ui/internal/dates"
	"arcade/ui/internal/store"
)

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

func (lobby testLobby) editLeague(name string, change func(*seasons.LeagueEdit)) error {
	season := lobby.season(name)
	edit := seasons.LeagueEdit{League: season.League}
	change(&edit)
	return lobby.SaveLeague(lobby.t.Context(), season, edit)
}

func (lobby testLobby) mustEditLeague(name string, change func(*seasons.LeagueEdit)) {
	lobby.t.Helper()
	lobby.wantError(lobby.editLeague(name, change), nil)
}

func (lobby testLobby) wantError(got, want error) {
	lobby.t.Helper()
	if !errors.Is(got, want) {
		lobby.t.Fatalf("got the error %v, want %v", got, want)
	}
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

// beginNight starts week 1 of league L on the sheet, with any bowlers who are in no team.
func (lobby testLobby) beginNight(others ...bowling.Player) *match.Seat {
	return must(lobby.Begin(lobby.nightSetup(others...)))
}

func (lobby testLobby) nightSetup(others ...bowling.Player) match.Setup {
	season := lobby.season("L")
	setup := match.Setup{Season: season, League: season.League}
	setup.LeagueInfo = record.LeagueInfo{League: "L", Fixture: league.Fixture{Teams: redsAndBlues, Week: 1}}
	setup.Players = append(setup.Players, record.LeaguePlayer("Ann", bowling.TeamA, false))
	setup.Players = append(setup.Players, record.LeaguePlayer("Cy", bowling.TeamB, false))
	setup.Players = append(setup.Players, others...)
	return setup
}

func TestCorrectingAMatchKeepsTheGamesOfThoseInNoTeam(t *testing.T) {
	lobby := newLeagueLobby(t)
	finishGame(t, lobby.beginNight(bowling.Player{}, bowling.Player{Name: "Zed"}), 4)
	_, grid, err := lobby.ReadGrid(t.Context(), lobby.storedGames()[0].Entry)
	lobby.wantError(err, nil)
	grid.SetHandicap(0, new(bowling.Score(5)))
	lobby.saveMatch(grid)
	game := lobby.storedGames()[0].Summary
	for seat, result := range game.Results {
		if result.Scratch != 80 || result.Retired || len(game.Results) != 4 {
			t.Errorf("%q has %+v", game.Players[seat].Name, result)
		}
	}
}

func TestRemovingALeagueRemovesItsCopies(t *testing.T) {
	lobby := newLeagueLobby(t)
	file := must(fs.Glob(os.DirFS(lobby.dir), "leagues/*"))[0]
	lobby.writeFile("leagues/l (conflicted copy).json", lobby.readFile(file))
	lobby.wantError(lobby.RemoveLeague(lobby.season("L")), nil)
	if lobby.season("L").Stored() {
		t.Error("the league is still there")
	}
}

func TestALeagueWithGamesCannotBeRemoved(t *testing.T) {
	lobby := newLeagueLobby(t)
	lobby.saveMatch(lobby.typedMatch("L", redsAndBlues, 1, 150))
	if err := lobby.RemoveLeague(lobby.season("L")); err == nil || !lobby.season("L").Stored() {
		t.Errorf("removing it gave %v", err)
	}
}

func TestAnEnteringAverageOnASheetIsNotSaidToBeCleared(t *testing.T) {
	lobby := newLeagueLobby(t)
	finishGame(t, lobby.beginNight(bowling.Player{Name: "Zed", Entering: 99}), 4)
	for average, refused := range map[bowling.Score]bool{0: true, 120: false} {
		err := lobby.editLeague("L", func(edit *seasons.LeagueEdit) {
			edit.League.SetEnteringAverages(map[string]bowling.Score{"Zed": average})
		})
		if refused != (err != nil) {
			t.Errorf("setting it to %d gave %v", average, err)
		}
	}
}

func TestAMatchThatIsBroughtBackBesideItsReplacementCountsOnce(t *testing.T) {
	lobby := newLeagueLobby(t)
	lobby.saveMatch(lobby.typedMatch("L", redsAndBlues, 1, 150))
	games := lobby.storedGames()
	must(lobby.store.Delete("it", games[0].Entry, games[1].Entry, games[2].Entry))
	lobby.saveMatch(lobby.typedMatch("L", redsAndBlues, 1, 100))
	lobby.wantError(lobby.undo(), nil)

	season := lobby.season("L")
	reds := season.Standings("").Teams[0]
	if reds.Won.String() != "4" || reds.Scratch != 3*100 || len(season.Warnings()) != 1 {
		t.Errorf("the leaders are %+v, and the repeats %v", reds, season.Warnings())
	}
}

func TestDetailsCannotGiveATeamItselfOrASecondMatch(t *testing.T) {
	lobby := newLeagueLobby(t)
	lobby.mustEditLeague("L", func(edit *seasons.LeagueEdit) {
		edit.League.SetTeam("", league.Team{Name: "Greens", Roster: []string{"Eve"}})
	})
	lobby.saveMatch(lobby.typedMatch("L", [2]string{"Greens"}, 1, 150))
	lobby.saveMatch(lobby.typedMatch("L", redsAndBlues, 1, 150))
	games := lobby.storedGames()
	isOfReds := func(g store.Listed[record.Summary]) bool { return g.Summary.Teams == redsAndBlues }
	view := must(lobby.Review(t.Context(), games[slices.IndexFunc(games, isOfReds)].Entry))
	against := func(team string) error {
		details := match.Details{League: "L", Teams: [2]string{"Reds", team}, WholeSeries: true}
		return lobby.SetDetails(t.Context(), view, details)
	}
	lobby.wantError(against("reds"), seasons.ErrSameTeam)
	lobby.wantError(against("Greens"), seasons.ErrOneMatchAWeek)
	lobby.wantError(against("Pinks"), nil)
}

func renameLeague(edit *seasons.LeagueEdit) { edit.League.Name = "M" }

func renameReds(edit *seasons.LeagueEdit) {
	edit.League.SetTeam("Reds", league.Team{Name: "Rubies", Roster: []string{"Ann"}})
	edit.OldTeam = "Reds"
	edit.NewTeam = "Rubies"
}

func TestARenamingIsNotUndoneOnceLaterMatchesHaveTheNewName(t *testing.T) {
	for _, c := range []struct {
		rename       func(*seasons.LeagueEdit)
		league, team string
	}{{renameLeague, "M", "Reds"}, {renameReds, "L", "Rubies"}} {
		lobby := newLeagueLobby(t)
		lobby.saveMatch(lobby.typedMatch("L", redsAndBlues, 1, 150))
		lobby.mustEditLeague("L", c.rename)
		lobby.wantError(lobby.undo(), nil)

		lobby.mustEditLeague("L", c.rename)
		lobby.saveMatch(lobby.typedMatch(c.league, [2]string{c.team, "Blues"}, 2, 150))
		lobby.wantError(lobby.undo(), store.ErrNeededSince)
	}
}

func TestAHalfTypedMatchFollowsEveryRenaming(t *testing.T) {
	lobby := newLeagueLobby(t)
	lobby.KeepDraft("L", lobby.typedMatch("L", redsAndBlues, 1, 150))
	lobby.mustEditLeague("L", renameReds)
	lobby.mustEditLeague("L", renameLeague)
	must(lobby.Rename(t.Context(), seasons.Renaming{Old: "Ann", New: "Anne"}))

	draft := lobby.Draft("M")
	if draft == nil || fmt.Sprint(draft.League, draft.Teams, draft.Lines[0].Name) != "M[Rubies Blues]Anne" {
		t.Errorf("the draft is %+v", draft)
	}
	if old := lobby.Draft("L"); old != nil {
		t.Errorf("the old name still has the draft %+v", old)
	}
}

func (lobby testLobby) seasons() seasons.Seasons {
	return seasons.ReadHistory(lobby.t.Context(), lobby.store, func(err error) { lobby.t.Error(err) }).Seasons
}

func TestALeagueAndATeamAnswerToTheirFormerNamesUntilTheRenamingIsUndone(t *testing.T) {
	lobby := newLeagueLobby(t)
	lobby.mustEditLeague("L", renameReds)
	lobby.mustEditLeague("L", renameLeague)
	season := lobby.seasons().NamedOrNew("l")
	if season.Name() != "M" || season.League.CurrentTeamName("reds") != "Rubies" {
		t.Errorf("the former name leads to %+v", season.League)
	}
	for range 2 {
		lobby.wantError(lobby.undo(), nil)
	}
	if l := lobby.season("L").League; l.FormerNames != nil || l.CurrentTeamName("Rubies") != "Rubies" {
		t.Errorf("undoing left %+v", l)
	}
}

func TestAFormerNameCanBeTakenAndIsRefusedOnceTwoLeaguesHaveHadIt(t *testing.T) {
	lobby := newLeagueLobby(t)
	lobby.mustEditLeague("L", renameLeague)
	lobby.mustEditLeague("L", func(*seasons.LeagueEdit) {})
	if names := lobby.seasons().Names(); len(names) != 2 || lobby.seasons().Named("L").Name() != "L" {
		t.Fatalf("the leagues are %q", names)
	}
	lobby.mustEditLeague("L", func(edit *seasons.LeagueEdit) { edit.League.Name = "N" })
	if seasons := lobby.seasons(); seasons.Named("L") != nil || seasons.NamedOrNew("L").Problem == nil {
		t.Error("one of the two leagues was chosen")
	}
	lobby.mustEditLeague("M", func(edit *seasons.LeagueEdit) { edit.League.Name = "L" })
}

func TestInferredRostersAreNeitherReadNorStored(t *testing.T) {
	lobby := newTestLobby(t)
	lobby.writeFile("leagues/l.json", `{"version": 3, "name": "L", "entering_averages": {"ANN": 150},
		"teams": [{"name": "Old", "roster": ["Zed"], "inferred": true}]}`)
	finishGame(t, lobby.beginNight(bowling.Player{Name: "Zed", Entering: 99}), 4)
	season := lobby.season("L")
	if teams := season.League.Teams; len(teams) != 2 || !teams[0].Inferred {
		t.Errorf("the teams are %+v", teams)
	}
	if own := fmt.Sprint(season.OwnEnteringAverages()); own != "map[ann:150]" {
		t.Errorf("the league's own averages are %s", own)
	}
	season.League.SetEnteringAverages(map[string]bowling.Score{"Zed": 0})
	if changes := must(season.Put(season.League)); changes != nil {
		t.Error("the inferred teams would be stored")
	}
}

func TestAnUndoTakesNoSettingsFromUnderALaterMatch(t *testing.T) {
	lobby := newLeagueLobby(t)
	lobby.saveMatch(lobby.typedMatch("L", redsAndBlues, 1, 150))
	changed := lobby.season("L").League
	changed.SetTermFrom(1, league.Basis, 200)
	change := store.Change{Items: must(lobby.season("L").Put(changed)), Undoable: "an import"}
	lobby.wantError(lobby.store.Apply(change), nil)
	lobby.wantError(lobby.undo(), nil)

	change.Items = must(lobby.season("L").Put(changed))
	lobby.wantError(lobby.store.Apply(change), nil)
	lobby.saveMatch(lobby.typedMatch("L", redsAndBlues, 2, 150))
	lobby.wantError(lobby.undo(), store.ErrNeededSince)
}

func TestADeletedMatchDoesNotComeBackUnderAFormerName(t *testing.T) {
	for _, rename := range []func(*seasons.LeagueEdit){renameLeague, renameReds} {
		lobby := newLeagueLobby(t)
		lobby.saveMatch(lobby.typedMatch("L", redsAndBlues, 1, 150))
		must(lobby.store.Delete("it", lobby.storedGames()[0].Entry))
		lobby.mustEditLeague("L", rename)
		lobby.wantError(lobby.store.Undo(lobby.store.Undoables()[1]), store.ErrRenamedSince)
		lobby.wantError(lobby.undo(), nil)
		lobby.wantError(lobby.undo(), nil)
	}
}

// diverge changes league L in one way here, and in another as if on a second machine.
func (lobby testLobby) diverge(first, second func(*seasons.LeagueEdit)) {
	file := must(fs.Glob(os.DirFS(lobby.dir), "leagues/*"))[0]
	other := newTestLobby(lobby.t)
	other.writeFile(file, lobby.readFile(file))
	lobby.mustEditLeague("L", first)
	other.mustEditLeague("L", second)
	file = must(fs.Glob(os.DirFS(other.dir), "leagues/*"))[0]
	lobby.writeFile(file, other.readFile(file))
}

func TestALeaguesCopiesStayUntilOneIsChosen(t *testing.T) {
	lobby := newLeagueLobby(t)
	lobby.diverge(renameReds, func(edit *seasons.LeagueEdit) { edit.League.SetTermFrom(1, league.Basis, 200) })
	lobby.mustEditLeague("L", func(edit *seasons.LeagueEdit) { edit.League.SetTermFrom(1, league.Percent, 80) })
	if lobby.RemoveLeague(lobby.season("L")) == nil {
		t.Error("one of the copies was removed")
	}
	lobby.wantError(lobby.KeepCopy(t.Context(), lobby.season("L").Copies(), 1), nil)
	if season := lobby.season("L"); season.Copies() != nil || season.League.Teams[0].Name != "Rubies" {
		t.Errorf("the league is %+v", season.League)
	}
	lobby.wantError(lobby.undo(), nil)
	if copies := lobby.season("L").Copies(); len(copies) != 2 {
		t.Errorf("the copies are %+v", copies)
	}
}

func TestTheGamesGoWithTheCopyThatIsChosen(t *testing.T) {
	lobby := newLeagueLobby(t)
	lobby.saveMatch(lobby.typedMatch("L", redsAndBlues, 1, 150))
	lobby.diverge(renameLeague, func(edit *seasons.LeagueEdit) { edit.League.SetTermFrom(1, league.Basis, 200) })
	lobby.wantError(lobby.KeepCopy(t.Context(), lobby.season("M").Copies(), 1), nil)
	if names := lobby.seasons().Names(); len(names) != 1 || !lobby.season("L").HasGames() {
		t.Errorf("the leagues are %q", names)
	}
}
