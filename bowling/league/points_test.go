package league_test

import (
	"testing"

	"arcade/bowling/league"
)

func TestParsePoints(t *testing.T) {
	for text, wanted := range map[string]string{
		"0": "0", "3": "3", "2,5": "2.5", "2½": "2.5", "9999": "9999", "9999.5": "", "2.2": "", "-1": "", "NaN": "",
	} {
		got := ""
		if points, err := league.ParsePoints(text); err == nil {
			got = points.String()
		}
		want(t, text, got, wanted)
	}
}
