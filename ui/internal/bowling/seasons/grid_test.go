package seasons_test

import (
	"fmt"
	"testing"

	"arcade/bowling"
	"arcade/bowling/league"
	"arcade/ui/internal/bowling/seasons"
)

func TestAGridRefusesWhatNoMatchCouldHave(t *testing.T) {
	archive := newLeagueArchive(t)
	grid := archive.season("L").NewGrid("2020-01-01", league.Fixture{Teams: redsAndBlues, Week: 1})
	archive.wantRefusal(grid.Check(), "type some scores")

	grid = archive.typedMatch("L", redsAndBlues, 1, 150)
	add := func(name string) error {
		line, err := grid.AddLine(0, 0, seasons.GridLine{Name: name}, false)
		for n := 0; err == nil && n < grid.Games(); n++ {
			err = grid.SetScore(line, n, 100)
		}
		return err
	}
	archive.wantRefusal(add("cy"), "in this game already")
	for len(grid.Lines) < 2*bowling.MaxPlayers {
		archive.wantError(add(fmt.Sprint("Extra ", len(grid.Lines))), nil)
	}
	archive.wantRefusal(add("One too many"), "no more bowlers")
	archive.wantError(grid.Check(), bowling.ErrPlayerCount)
}
