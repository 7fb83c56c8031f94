package league_test

import (
	"cmp"
	"encoding/json"
	"maps"
	"testing"

	"arcade/bowling/league"
)

func TestEveryFieldOfTermsIsATermUnderItsJSONName(t *testing.T) {
	var terms league.Terms
	want := map[league.Term]int{}
	for i, term := range league.AllTerms() {
		terms = terms.With(term, i+1)
		want[term] = terms.Get(term)
		if want[term] != i+1 {
			t.Errorf("%s was set to %d, and reads %d", term, i+1, want[term])
		}
	}
	encoded, err := json.Marshal(terms)
	if err != nil {
		t.Fatal(err)
	}
	var got map[league.Term]int
	if err := json.Unmarshal(encoded, &got); err != nil || !maps.Equal(got, want) {
		t.Errorf("the JSON is %s, want %v: %v", encoded, want, err)
	}
}

func TestEachTermHasItsLimits(t *testing.T) {
	highest := map[league.Term]int{
		league.Basis: 300, league.Percent: 100, league.GamePoints: 100,
		league.SeriesPoints: 100, league.BlindPenalty: 300, league.MaxHandicap: 300, league.Vacancy: 300,
		league.ByeMargin: 300, league.AverageGames: 99, league.Games: 12,
	}
	lowest := map[league.Term]int{league.Vacancy: 1, league.AverageGames: 1, league.Games: 1}
	for _, term := range league.AllTerms() {
		low, high := lowest[term], highest[term]
		for value, allowed := range map[int]bool{low - 1: false, low: true, high: true, high + 1: false} {
			if err := league.Usual().With(term, value).Check(); (err == nil) != allowed {
				t.Errorf("%s of %d gives %v", term, value, err)
			}
		}
	}
}

func TestAStoredLeagueThatLacksATermHasItsUsualValue(t *testing.T) {
	var l league.League
	err := json.Unmarshal([]byte(`{"name": "L", "terms": [{"from_week": 1, "basis": 200, "percent": 0}]}`), &l)
	want := league.Usual().With(league.Basis, 200).With(league.Percent, 0)
	if err := cmp.Or(err, l.Check()); err != nil || l.TermsOf(1) != want {
		t.Errorf("got %+v, and %v", l.TermsOf(1), err)
	}
}
