package league_test

import (
	"fmt"
	"testing"

	"arcade/bowling/league"
)

func TestADateIsValidOnlyIfItIsRealAndWrittenInFull(t *testing.T) {
	for date, valid := range map[league.Date]bool{
		"2024-02-29": true, "2026-02-29": false, "2026-3-14": false, "": false,
	} {
		want(t, fmt.Sprintf("the validity of %q", date), date.Valid(), valid)
	}
}
