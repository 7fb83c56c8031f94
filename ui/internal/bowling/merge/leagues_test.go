package merge_test

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"arcade/bowling/league"
	"arcade/ui/internal/bowling/seasons"
)

// leagueFiles returns the name and contents of each league's file.
func (r records) leagueFiles() string {
	var all string
	files, _ := filepath.Glob(filepath.Join(r.dir, "leagues", "*"))
	for _, file := range files {
		data, _ := os.ReadFile(file)
		all += file + string(data)
	}
	return all
}

func TestImportingAWeekLeavesTheLeaguesOwnFileAlone(t *testing.T) {
	for _, replace := range []bool{false, true} {
		r := newRecords(t)
		r.add(header + week1)
		before := r.leagueFiles()
		r.report(header+week1+week2, replace)
		want(t, r.leagueFiles(), before)
		want(t, fmt.Sprint(r.history().Seasons.Named("L").EnteringAverage("Gus")), "140")
	}
}

func TestAnEnteringAverageChangesOnlyIfItIsReplaced(t *testing.T) {
	for _, stored := range []string{"150", ""} {
		r := newRecords(t)
		r.add(header + strings.Replace(week1, "Ann,150", "Ann,"+stored, 1))
		average := func() string { return fmt.Sprint(r.history().Seasons.Named("L").EnteringAverage("Ann")) }
		edited := header + strings.Replace(week1, "Ann,150", "Ann,155", 1) + week2
		wantIn(t, r.add(edited), "The league L: Ann's entering average is 155 in the file")
		want(t, average(), cmp.Or(stored, "0"))
		r.replace(edited)
		want(t, average(), "155")
	}
}

func TestTermsChangeOnlyIfTheyAreReplacedAndOnlyInTheirWeeks(t *testing.T) {
	const file = "week,date,team,name,g1,League_Basis\n%d,2026-09-0%[1]d,Reds,Ann,150,%d\n"
	r := newRecords(t)
	bases := func() string {
		l := r.history().Seasons.Named("L").League
		return fmt.Sprint(l.TermsOf(1).Basis, l.TermsOf(2).Basis, l.TermsOf(3).Basis, l.TermsOf(4).Basis)
	}
	r.add(fmt.Sprintf(file, 2, 200))
	wantIn(t, r.add(fmt.Sprintf(file, 3, 210)), "basis in week 3 is 210 in the file, and 200 in the records")
	want(t, bases(), "200 200 200 200")
	r.replace(fmt.Sprintf(file, 3, 210))
	r.replace(fmt.Sprintf(file, 2, 190))
	want(t, bases(), "200 190 210 210")
}

func TestALeagueAndATeamAnswerToTheirOldNames(t *testing.T) {
	r := newRecords(t)
	r.add(header + week1)
	season := r.history().Seasons.Named("L")
	edit := seasons.LeagueEdit{League: season.League, OldTeam: "Reds", NewTeam: "Scarlets"}
	edit.League.Name = "Tuesday"
	edit.League.SetTeam("Reds", league.Team{Name: "Scarlets", Roster: []string{"Ann", "Bo"}})
	if err := r.lobby().SaveLeague(t.Context(), season, edit); err != nil {
		t.Fatal(err)
	}
	want(t, r.add(header+week1+week2), "New bowlers: Gus.\n+4 =12 ~0 -0")
	wantIn(t, r.standings("Tuesday"), "Scarlets 0-6 903")

	_, err := r.try(header+"3,2026-09-15,1,Reds,Ann,,1,2\n3,2026-09-15,2,Scarlets,Bo,,1,2\n", false)
	if !errors.Is(err, seasons.ErrSameTeam) {
		t.Errorf("got %v", err)
	}
}
