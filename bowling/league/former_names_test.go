package league_test

import (
	"testing"

	"arcade/bowling/league"
)

func TestATeamsNameLeadsToWhoeverHadItLast(t *testing.T) {
	var l league.League
	l.SetTeam("", league.Team{Name: "Reds"})
	l.SetTeam("Reds", league.Team{Name: "Rubies"})
	l.SetTeam("Rubies", league.Team{Name: "Garnets"})
	l.SetTeam("Garnets", league.Team{Name: "Garnets", Roster: []string{"Ann"}})
	want(t, "two renamings ago", l.CurrentTeamName("REDS"), "Garnets")
	want(t, "never a team", l.CurrentTeamName("Blues"), "Blues")

	l.SetTeam("", league.Team{Name: "Reds"})
	want(t, "taken again", l.CurrentTeamName("reds"), "Reds")
	l.SetTeam("Reds", league.Team{Name: "Roses"})
	want(t, "given up again", l.CurrentTeamName("reds"), "Roses")
}
