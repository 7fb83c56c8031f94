package merge_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"arcade/bowling"
	"arcade/bowling/league"
	"arcade/ui/internal/bowling/export"
	"arcade/ui/internal/bowling/importer"
	"arcade/ui/internal/bowling/match"
	"arcade/ui/internal/bowling/merge"
	"arcade/ui/internal/bowling/record"
	"arcade/ui/internal/bowling/seasons"
	"arcade/ui/internal/dates"
	"arcade/ui/internal/lists"
	"arcade/ui/internal/store"
)

// records is a data folder that files are imported into.
type records struct {
	t     *testing.T
	dir   string
	store *store.Store
}

func newRecords(t *testing.T) records {
	t.Helper()
	dir := t.TempDir()
	s := store.New(dir, time.UTC, record.Codec)
	t.Cleanup(func() { _ = s.Close() })
	return records{t: t, dir: dir, store: s}
}

// try imports a file. One that has teams and no column of leagues is of the league L.
func (r records) try(file string, replace bool) (merge.Plan, error) {
	options := importer.Options{Zone: time.UTC, Now: time.Now()}
	if strings.Contains(strings.ToLower(file), "team") && !strings.Contains(file, "league") {
		options.League = "L"
	}
	read, err := importer.Read(file, options)
	if err != nil {
		return merge.Plan{}, err
	}
	plan, err := merge.NewPlan(r.t.Context(), r.store, read, replace, func(err error) { r.t.Error(err) })
	if err != nil {
		return plan, err
	}
	if !replace && len(plan.Change.Replace)+len(plan.Change.Remove) > 0 {
		r.t.Errorf("stored games change without replace:\n%s", file)
	}
	return plan, r.store.Apply(plan.Change)
}

// report imports a file, and returns its notes and then its counts, as in "+1 =2 ~3 -4" for games added,
// already stored, edited and removed.
func (r records) report(file string, replace bool) string {
	r.t.Helper()
	plan, err := r.try(file, replace)
	if err != nil {
		r.t.Fatalf("%v in\n%s", err, file)
	}
	counts := fmt.Sprintf("+%d =%d ~%d -%d", plan.Added, plan.AlreadyStored, plan.Edited, plan.Removed)
	return strings.Join(append(plan.Notes, counts), "\n")
}

func (r records) add(file string) string {
	r.t.Helper()
	return r.report(file, false)
}

func (r records) replace(file string) string {
	r.t.Helper()
	return r.report(file, true)
}

func (r records) history() seasons.History {
	return seasons.ReadHistory(r.t.Context(), r.store, func(err error) { r.t.Error(err) })
}

func (r records) rows() []export.Row {
	h := r.history()
	return slices.Collect(export.Rows(h.Games, h.Seasons, false))
}

// games lists every stored line as "Ann 150", in order of name and score.
func (r records) games() string {
	games := lists.Map(r.rows(), func(row export.Row) string { return fmt.Sprint(row.Player, " ", *row.Score) })
	slices.Sort(games)
	return strings.Join(games, ", ")
}

func (r records) export() string {
	var csv strings.Builder
	if err := export.WriteCSV(&csv, slices.Values(r.rows())); err != nil {
		r.t.Fatal(err)
	}
	return csv.String()
}

// standings lists each team of a league as "Reds 3-1 1200", with its scratch pins.
func (r records) standings(name string) string {
	teams := r.history().Seasons.Named(name).Standings("").Teams
	return strings.Join(lists.Map(teams, func(t league.TeamStanding) string {
		return fmt.Sprintf("%s %s-%s %d", t.Name, t.Won, t.Lost, t.Scratch)
	}), ", ")
}

func (r records) lobby() *match.Lobby { return match.NewLobby(r.store, r.store.Settings(), nil) }

// keep stores a game as if it had been kept in the program, on 2 March 2026.
func (r records) keep(name, marks string) {
	r.t.Helper()
	game, err := record.ParseGame(marks, bowling.Traditional)
	if err == nil {
		day := dates.Day(2026, time.March, 2, time.UTC)
		err = r.lobby().AddPastGame(r.t.Context(), bowling.Player{Name: name}, game, day, "")
	}
	if err != nil {
		r.t.Fatal(err)
	}
}

func want(t *testing.T, got, wanted string) {
	t.Helper()
	if got != wanted {
		t.Errorf("got\n%s\nwant\n%s", got, wanted)
	}
}

func wantIn(t *testing.T, got string, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if !strings.Contains(got, part) {
			t.Errorf("%q is not in\n%s", part, got)
		}
	}
}
