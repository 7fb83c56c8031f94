package match_test

import (
	"context"
	"errors"
	"reflect"
	"testing"
	"time"

	"arcade/battleship"
	"arcade/ui/internal/battleship/match"
	"arcade/ui/internal/store"
	"arcade/ui/internal/table"
)

func newLobby(t *testing.T) *match.Lobby {
	t.Helper()
	s := store.New(t.TempDir(), time.UTC, match.Codec)
	t.Cleanup(func() { _ = s.Close() })
	return match.NewLobby(s, s.Settings(), table.NewSharedRand(1))
}

func tryPlay(seat *match.Seat, move match.Move) error {
	_, err := seat.Play(seat.Latest().Revision, move)
	return err
}

func play(t *testing.T, seat *match.Seat, moves ...match.Move) {
	t.Helper()
	for _, move := range moves {
		if err := tryPlay(seat, move); err != nil {
			t.Fatalf("%#v: %v", move, err)
		}
	}
}

func fire(c battleship.Cell) match.Move { return match.Fire{Cells: []battleship.Cell{c}} }

// arrangeInRows returns a move that lays the ships across, one under another, starting at firstRow.
func arrangeInRows(firstRow int) match.Arrange {
	var fleet battleship.Fleet
	for _, ship := range battleship.Classic.Ships() {
		fleet = append(fleet, battleship.Placement{Ship: ship, Bow: battleship.CellAt(0, firstRow+int(ship))})
	}
	return match.Arrange{Fleet: fleet}
}

func sit(t *testing.T, tbl *match.Table, places table.Places) *match.Seat {
	t.Helper()
	seat, err := tbl.Sit(places)
	if err != nil {
		t.Fatal(err)
	}
	return seat
}

// seatTwoAndWatcher opens a game of two players, with a seat for each player and a seat for a watcher.
func seatTwoAndWatcher(t *testing.T) (first, second, watcher *match.Seat) {
	t.Helper()
	lobby := newLobby(t)
	tbl := lobby.NewTable(match.Setup{TwoPlayers: true})
	first = sit(t, tbl, match.PlaceOf(battleship.First))
	second = sit(t, tbl, match.PlaceOf(battleship.Second))
	watcher = sit(t, tbl, table.Watching)
	return first, second, watcher
}

func TestViewIsTheSameWhereverTheHiddenShipsLie(t *testing.T) {
	var views [2][]match.View
	for i := range views {
		first, second, watcher := seatTwoAndWatcher(t)
		for _, step := range []struct {
			by   *match.Seat
			move match.Move
		}{
			{second, arrangeInRows(3 + i)},
			{first, arrangeInRows(0)},
			{second, match.Ready{}},
			{first, match.Ready{}},
			{first, fire(0)},
			{second, fire(0)},
			{first, fire(40)},
		} {
			play(t, step.by, step.move)
			views[i] = append(views[i], first.Latest().View, watcher.Latest().View)
		}
	}
	if !reflect.DeepEqual(views[0], views[1]) {
		t.Errorf("the views differ:\n%+v\n%+v", views[0], views[1])
	}
}

func TestMovesOutOfTurnOrAgainstAPersonAreRefused(t *testing.T) {
	first, second, _ := seatTwoAndWatcher(t)
	wantError := func(want error, by *match.Seat, move match.Move) {
		t.Helper()
		if err := tryPlay(by, move); !errors.Is(err, want) {
			t.Errorf("%#v: got %v, want %v", move, err, want)
		}
	}
	wantError(battleship.ErrFleetIncomplete, first, match.Ready{})
	wantError(errors.Unwrap(battleship.Classic.Check(100)), first, match.Arrange{Fleet: battleship.Fleet{{Bow: 9}}})
	wantError(match.ErrNotNow, first, fire(0))
	play(t, first, arrangeInRows(0), match.Ready{})
	wantError(match.ErrNotNow, first, match.Shuffle{})
	play(t, second, match.Shuffle{}, match.Ready{})
	wantError(match.ErrNotNow, second, fire(0))
	wantError(match.ErrNotNow, first, arrangeInRows(1))
	wantError(match.ErrNotNow, second, match.TakeKeyboard{})
	wantError(match.ErrNoCoach, first, match.AskCoach{})
	play(t, first, fire(0))
	wantError(match.ErrAgainstAPerson, first, match.TakeBack{})
}

func TestSharedKeyboardSeesOneFleetAtATimeAndNoneInBetween(t *testing.T) {
	lobby := newLobby(t)
	seat := lobby.Begin(match.Setup{TwoPlayers: true})
	for _, step := range []struct {
		move         match.Move
		visibleShips [2]int
	}{
		{arrangeInRows(0), [2]int{5, 0}},
		{match.Ready{}, [2]int{}},
		{match.TakeKeyboard{}, [2]int{}},
		{arrangeInRows(5), [2]int{0, 5}},
		{match.Ready{}, [2]int{}},
		{match.TakeKeyboard{}, [2]int{5, 0}},
		{fire(0), [2]int{}},
		{match.TakeKeyboard{}, [2]int{0, 5}},
	} {
		play(t, seat, step.move)
		v := seat.Latest().View
		if got := [2]int{len(v.Fleets[0]), len(v.Fleets[1])}; got != step.visibleShips {
			t.Fatalf("after %#v the view has %v", step.move, v.Fleets)
		}
	}
}

func TestComputerAnswersAndATakenBackTurnMarksTheGame(t *testing.T) {
	lobby := newLobby(t)
	seat := lobby.Begin(match.Setup{Level: match.Admiral})
	defer seat.Leave()
	awaitTurn := func() match.View {
		for v := seat.Latest().View; ; {
			if v.CanFire() {
				return v
			}
			update, err := seat.Next(t.Context())
			if err != nil {
				t.Fatal(err)
			}
			v = update.View
		}
	}
	play(t, seat, match.Shuffle{}, match.Ready{})
	awaitTurn()
	if err := tryPlay(seat, match.TakeBack{}); !errors.Is(err, match.ErrNothingToTakeBack) {
		t.Errorf("taking back before a shot: %v", err)
	}
	play(t, seat, fire(0))
	before := awaitTurn()
	play(t, seat, match.TakeBack{}, fire(0))
	after := awaitTurn()
	sameTurns := len(after.Turns) == 2 && reflect.DeepEqual(after.Turns, before.Turns)
	becameAssisted := !before.Assisted && after.Assisted
	if !sameTurns || !becameAssisted || after.Fleets[1] != nil {
		t.Errorf("before: %+v\nafter: %+v", before, after)
	}
}

func TestAssistedWinsAddToNoStreakAndSetNoBest(t *testing.T) {
	win := func(shots int, assisted bool) match.Summary { return match.Summary{Shots: shots, Assisted: assisted} }
	loss := match.Summary{Winner: battleship.Second}
	got := match.Standings([]match.Summary{win(60, false), win(17, true), win(50, false), loss, win(70, false)})
	want := []match.Standing{{
		Wins:       4,
		Losses:     1,
		Streak:     1,
		BestStreak: 2,
		Games:      []int{0, 1, 2, 3, 4},
		Shots:      []int{60, 50, 70},
	}}
	if !reflect.DeepEqual(got, want) || got[0].FewestShots() != 50 {
		t.Errorf("got %+v", got)
	}
}

// startBattle returns the two seats of a battle in which each fleet lies on every other row.
func startBattle(t *testing.T, options match.Options) (first, second *match.Seat) {
	t.Helper()
	tbl := newLobby(t).NewTable(match.Setup{TwoPlayers: true, Options: options})
	first = sit(t, tbl, match.PlaceOf(battleship.First))
	second = sit(t, tbl, match.PlaceOf(battleship.Second))
	spaced := arrangeInRows(0)
	for i := range spaced.Fleet {
		spaced.Fleet[i].Bow *= 2
	}
	play(t, first, spaced, match.Ready{})
	play(t, second, spaced, match.Ready{})
	return first, second
}

func TestRuledOutCellsAreRefusedUntilASalvoHasNowhereElseToGo(t *testing.T) {
	// The last ship's bow is fired at only when nothing else is left, so that the battle lasts.
	const lastBow battleship.Cell = 80
	first, second := startBattle(t, match.Options{NoTouch: true, Salvo: true})
	var refused, spent int
	for v := first.Latest().View; v.Phase != match.Over; v = first.Latest().View {
		seat := []*match.Seat{first, second}[v.Due]
		v = seat.Latest().View
		var volley []battleship.Cell
		for c := range v.Intel(v.Side).Untried().All() {
			if c != lastBow && len(volley) < v.Volley && v.CheckTarget(volley, c) == nil {
				volley = append(volley, c)
			}
		}
		if len(volley) < v.Volley {
			volley = append(volley, lastBow)
		}
		ruledOut := v.Intel(v.Side).RuledOut()
		if ruledOut.Overlaps(battleship.SetOf(volley...)) {
			spent++
		} else if !ruledOut.Empty() {
			wasteful := append([]battleship.Cell{ruledOut.First()}, volley[1:]...)
			if err := tryPlay(seat, match.Fire{Cells: wasteful}); errors.Is(err, match.ErrCannotHoldShip) {
				refused++
			}
		}
		play(t, seat, match.Fire{Cells: volley})
	}
	if refused == 0 {
		t.Errorf("%d volleys were refused, and %d spent shots on cells that were ruled out", refused, spent)
	}
}

func TestResigningOutOfTurnEndsTheGameAndShowsTheFleets(t *testing.T) {
	first, second := startBattle(t, match.Options{})
	play(t, second, match.Resign{})
	v := first.Latest().View
	if v.Phase != match.Over || v.Due != battleship.First || !v.Resigned || len(v.Fleets[1]) != 5 {
		t.Errorf("got %+v", v)
	}
	if err := tryPlay(first, fire(0)); !errors.Is(err, battleship.ErrGameOver) {
		t.Errorf("firing afterwards: %v", err)
	}
}

func TestLuckyHitsAreNotAmongTheWorstShots(t *testing.T) {
	first, second := startBattle(t, match.Options{ShootAgain: true})
	for c := range second.Latest().View.Fleets[1].Cells().All() {
		play(t, first, fire(c))
	}
	v := first.Latest().View
	analysis, err := v.Analyse(t.Context(), battleship.First)
	if err != nil || len(analysis.Verdicts) != 17 || len(analysis.Worst) > 0 {
		t.Errorf("got %+v, %v", analysis, err)
	}
}

func TestAnalysisStopsOnceItIsNotWanted(t *testing.T) {
	first, second := startBattle(t, match.Options{ShootAgain: true})
	for c := range second.Latest().View.Fleets[1].Cells().All() {
		play(t, first, fire(c))
	}
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	v := first.Latest().View
	analysis, err := v.Analyse(ctx, battleship.First)
	if !errors.Is(err, context.Canceled) || len(analysis.Verdicts) > 0 {
		t.Errorf("got %d verdicts, and %v", len(analysis.Verdicts), err)
	}
}

func TestOnlyARealLossOfChanceIsAMistake(t *testing.T) {
	for _, c := range []struct {
		chance, best float64
		want         bool
	}{{0.23, 0.24, false}, {0.9, 1, false}, {0.02, 0.04, false}, {0.12, 0.24, true}, {0.03, 1, true}} {
		if got := match.IsMistake(match.Verdict{Chance: c.chance, BestChance: c.best}); got != c.want {
			t.Errorf("%v against %v: a mistake is %t", c.chance, c.best, got)
		}
	}
}
