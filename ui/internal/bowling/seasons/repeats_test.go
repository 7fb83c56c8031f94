package seasons_test

import (
	"testing"
)

func TestAMatchThatIsBroughtBackBesideItsReplacementCountsOnce(t *testing.T) {
	archive := newLeagueArchive(t)
	archive.saveMatch(archive.typedMatch("L", redsAndBlues, 1, 150))
	games := archive.storedGames()
	must(archive.store.Delete("it", games[0].Entry, games[1].Entry, games[2].Entry))
	archive.saveMatch(archive.typedMatch("L", redsAndBlues, 1, 100))
	archive.wantError(archive.undo(), nil)

	season := archive.season("L")
	reds := season.Standings("").Teams[0]
	if reds.Won.String() != "4" || reds.Scratch != 3*100 || len(season.Warnings()) != 1 {
		t.Errorf("the leaders are %+v, and the repeats %v", reds, season.Warnings())
	}
}
