package rivals_test

import (
	"slices"
	"strings"
	"testing"

	"arcade/battleship/ai"
	"arcade/bowling"
	"arcade/ui/internal/rivals"
)

const crab rivals.Rival = 1

func TestTheEnginesHaveTheCastInItsOrder(t *testing.T) {
	if len(ai.Levels()) != int(rivals.Count) || len(bowling.Skills()) != int(rivals.Count) {
		t.Fatal("the lists differ in length")
	}
	olderNames := map[string]string{"gull": "easy", "heron": "normal", "shark": "hard"}
	for rival := range rivals.Count {
		name, level := strings.ToLower(rival.String()), ai.Level(rival).String()
		if bowling.Skills()[rival].Title() != rival.String() || level != name && level != olderNames[name] {
			t.Errorf("%s plays as %s and %s", rival, level, bowling.Skills()[rival])
		}
	}
}

func TestStarsNeedAWinWithoutHelp(t *testing.T) {
	for want, result := range map[string]rivals.Result{
		"★☆☆":  {Won: true},
		"★★☆":  {Won: true, IsClear: true},
		"★☆★":  {Won: true, IsHard: true},
		"☆☆☆":  {Won: true, Helped: true, IsClear: true, IsHard: true},
		"☆☆☆ ": {Lost: true, IsClear: true, IsHard: true},
	} {
		var progress rivals.Progress
		progress.Add(result, rivals.Result{Lost: true})
		if got := progress[0].Stars.String(); got != strings.TrimSpace(want) {
			t.Errorf("%+v wins %s", result, got)
		}
	}
}

func TestTheFirstUnbeatenRivalIsTheWeakestWithNoStar(t *testing.T) {
	var progress rivals.Progress
	progress.Add(rivals.Result{Won: true}, rivals.Result{Rival: 2, Won: true})
	if got := progress.FirstUnbeaten(); got != crab {
		t.Errorf("it is %s", got)
	}
	for rival := range rivals.Count {
		progress.Add(rivals.Result{Rival: rival, Won: true})
	}
	if got := progress.FirstUnbeaten(); got.String() != "Admiral" {
		t.Errorf("with all beaten it is %s", got)
	}
}

func TestNewsTellsOfANewStarOnceAndHintsFromTheSecondLoss(t *testing.T) {
	win, loss := rivals.Result{Rival: crab, Won: true}, rivals.Result{Rival: crab, Lost: true}
	var progress rivals.Progress
	var news []string
	for _, result := range []rivals.Result{loss, win, win, loss} {
		news = append(news, progress.News(rivals.AtSea, result))
		progress.Add(result)
	}
	want := []string{"", "★☆☆ New star, for a win without help.", "", crab.Character().Hint[rivals.AtSea]}
	if !slices.Equal(news, want) {
		t.Errorf("the news was %q", news)
	}
}

func TestNoLineComesTwiceInAGame(t *testing.T) {
	for rival := range rivals.Count {
		c := rival.Character()
		said := []string{c.Start, c.Won, c.Lost}
		for n := 1; n <= 12; n++ {
			for _, isOwn := range []bool{true, false} {
				if line := rival.OnBigMoment(isOwn, n); slices.Contains(said, line) {
					t.Errorf("%s repeats %q", rival, line)
				} else if line != "" {
					said = append(said, line)
				}
			}
		}
	}
}
