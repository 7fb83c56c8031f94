package ui

import (
	"slices"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	tea "charm.land/bubbletea/v2"

	"arcade/battleship"
	"arcade/bowling"
	battleshipmatch "arcade/ui/internal/battleship/match"
	bowlingmatch "arcade/ui/internal/bowling/match"
	"arcade/ui/internal/kit"
	"arcade/ui/internal/table"
)

// seatGuest starts another root model, with its own data folder, and seats it at a shared table.
func seatGuest(t *testing.T, at table.Any, places table.Places, show func(*Arcade, table.AnySeat) kit.Screen) *driver {
	t.Helper()
	player := Player{Dir: t.TempDir(), Zone: time.UTC, Animate: new(false)}
	return launchAs(t, player, func(a *Arcade) (kit.Screen, error) {
		seat, err := at.SitAny(places)
		return show(a, seat), err
	})
}

func showBattle(a *Arcade, seat table.AnySeat) kit.Screen { return a.Battleship.Play(seat, nil) }
func showSheet(a *Arcade, seat table.AnySeat) kit.Screen  { return a.Bowling.Play(seat, nil) }

// viewsAtTwoSizes returns the screen at a small and a large size, colours and all.
func (d *driver) viewsAtTwoSizes() string {
	d.resize(120, 40)
	large := d.root.View().Content
	d.resize(80, 24)
	return large + d.root.View().Content
}

// playBattleAtTable plays a whole game, which the first player wins. It returns every view that the
// first player, the second and a watcher had before the last shots. moveDestroyer holds the keys that
// move each side's Destroyer before it is placed. That is the only ship that the last shots must find.
func playBattleAtTable(t *testing.T, moveDestroyer [2]string, lastShots string) (seen [3][]string) {
	t.Helper()
	play(t, func(owner *driver) {
		at := owner.root.arcade.Battleship.Lobby.NewTable(battleshipmatch.Setup{TwoPlayers: true})
		first, second := battleshipmatch.PlaceOf(battleship.First), battleshipmatch.PlaceOf(battleship.Second)
		ann := seatGuest(owner.t, at, first, showBattle)
		bo := seatGuest(owner.t, at, second, showBattle)
		watcher := seatGuest(owner.t, at, table.Watching, showBattle)
		step := func(by *driver, keys string) {
			by.settle()
			by.keys(keys)
			for i, d := range []*driver{ann, bo, watcher} {
				seen[i] = append(seen[i], d.viewsAtTwoSizes())
			}
		}
		step(bo, "pp") // Both place at once.
		step(ann, stacked[:4]+moveDestroyer[0]+"p⏎")
		ann.want("Waiting")
		step(bo, "pp"+moveDestroyer[1]+"p⏎")
		bo.want(" fires first.")
		step(bo, "j10⏎")
		bo.want("It is not your move.")

		for i, target := range strings.Fields("a1 b1 c1 d1 e1 a2 b2 c2 d2 a3 b3 c3 a4 b4 c4") {
			step(ann, target+"⏎")
			if i == 7 {
				step(bo, "x")
				bo.want("Quit")
				ann.want("Waiting. Next")
				bo = seatGuest(owner.t, at, second, showBattle)
				bo.want(" fires at C2: hit.")
			}
			step(bo, target+"⏎")
		}
		watcher.wantAfloat(afloat{})
		ann.keys(lastShots[:2] + "⏎")
		bo.settle()
		bo.keys("j10⏎")
		ann.settle()
		ann.keys(lastShots[2:] + "⏎")
		ann.want("You win")
		bo.want("You lose")
		watcher.want("Player 1 wins")
		bo.keys("v")
		bo.want("Par")
		owner.openGames()
		owner.want("Player 1 won", "1 of 1")
	})
	return seen
}

func TestNoScreenAtATableDependsOnAnothersUnsunkShips(t *testing.T) {
	original := playBattleAtTable(t, [2]string{"", ""}, "a5b5")
	annMoved := playBattleAtTable(t, [2]string{"2266", ""}, "a5b5")
	boMoved := playBattleAtTable(t, [2]string{"", "2266"}, "c7d7")
	for who, seen := range []struct{ annMoved, boMoved bool }{{true, false}, {false, true}, {false, false}} {
		if got := !slices.Equal(original[who], annMoved[who]); got != seen.annMoved {
			t.Errorf("seat %d could tell where Ann's ship lay: %t", who, got)
		}
		if got := !slices.Equal(original[who], boMoved[who]); got != seen.boMoved {
			t.Errorf("seat %d could tell where Bo's ship lay: %t", who, got)
		}
	}
}

func newSheetTable(owner *driver, lane bool) *bowlingmatch.Table {
	setup := bowling.Setup{Lane: lane, Players: []bowling.Player{{Name: "Ann"}, {Name: "Bo"}}}
	at, err := owner.root.arcade.Bowling.Lobby.NewTable(bowlingmatch.Setup{Setup: setup})
	if err != nil {
		owner.t.Fatal(err)
	}
	return at
}

func TestTwoKeyboardsKeepOneSheetWhileAThirdWatches(t *testing.T) {
	play(t, func(owner *driver) {
		at := newSheetTable(owner, false)
		ann := seatGuest(owner.t, at, bowlingmatch.PlaceOf(0), showSheet)
		bo := seatGuest(owner.t, at, bowlingmatch.PlaceOf(1), showSheet)
		watcher := seatGuest(owner.t, at, table.Watching, showSheet)
		bo.keys("x")
		bo.want("That is for another bowler", "Someone else enters this ball.")
		watcher.keys("x")
		watcher.want("X does nothing here")
		for i, frame := range strings.Fields("x 7/ 9- x -8 8/ -6 x x x81") {
			if i == 4 {
				bo.keys("⎋")
			}
			ann.settle()
			ann.keys(frame)
			if i == 4 {
				bo = seatGuest(owner.t, at, bowlingmatch.PlaceOf(1), showSheet)
			}
			bo.want("Bo · frame ")
			sheet, _, _ := strings.Cut(ann.screen(), "╯")
			bo.want(strings.Split(sheet, "\n")...)
			watcher.want(strings.Split(sheet, "\n")...)
			bo.keys("9-")
		}
		for _, d := range []*driver{ann, bo, watcher} {
			d.want("Ann wins.", " 167 ")
		}
		owner.openGames()
		owner.want("Ann 167", "1 of 1")
	})
}

func TestEveryoneAtTheLaneWatchesTheSameBall(t *testing.T) {
	play(t, func(owner *driver) {
		at := newSheetTable(owner, true)
		ann := seatGuest(owner.t, at, bowlingmatch.PlaceOf(0), showSheet)
		watcher := seatGuest(owner.t, at, table.Watching, showSheet)
		watcher.animate()
		ann.throwOnTime()
		watcher.settle()
		ann.tickTimes(50)
		watcher.tickTimes(50)
		watcher.want("any key skip")
		watcher.wantScreen(ann.screen())
	})
}

// Here the roots run at once, as they would for three terminals, for the race detector.
func TestThreeProgramsPlayAtOneTableAtOnce(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		owner := launch(t, t.TempDir())
		battle := owner.root.arcade.Battleship.Lobby.NewTable(battleshipmatch.Setup{TwoPlayers: true})
		sheet := newSheetTable(owner, false)
		var programs sync.WaitGroup
		for i, places := range []table.Places{table.Only(0), table.Only(1), table.Watching} {
			battleSeat, _ := battle.Sit(places)
			sheetSeat, _ := sheet.Sit(places)
			programs.Go(func() {
				keys := []rune("s⏎" + sweepKeys())
				typeUntil(t, "game over", keys, func(a *Arcade) kit.Screen { return showBattle(a, battleSeat) })
			})
			programs.Go(func() {
				keys := []rune{'1' + rune(i)}
				typeUntil(t, "complete", keys, func(a *Arcade) kit.Screen { return showSheet(a, sheetSeat) })
			})
		}
		programs.Wait()
		owner.openGames()
		owner.want("1 of 2", "Bo 40", " won")
	})
}

// typeUntil runs a root with its commands on goroutines, and types some keys over and
// over, whoever's turn it is, until the root's header shows the given status.
func typeUntil(t *testing.T, status string, keys []rune, first func(*Arcade) kit.Screen) {
	t.Helper()
	r := newRoot(t.Context(), Terminal{}, Player{Dir: t.TempDir(), Zone: time.UTC, Animate: new(false)})
	defer r.close() //nolint:errcheck // The game is in the owner's store.
	r.show(first(r.arcade))
	results := make(chan tea.Msg, maxHeld)
	run := func(cmds ...tea.Cmd) {
		for _, cmd := range cmds {
			if cmd != nil {
				go func() { results <- cmd() }()
			}
		}
	}
	run(r.Init())
	r.Update(tea.WindowSizeMsg{Width: 80, Height: 24})
	for typed := 0; !strings.Contains(r.screen.Info().Status, status); {
		var msg tea.Msg
		select {
		case msg = <-results:
		case <-time.After(time.Millisecond): // On synctest's clock, so all the roots type together.
			msg = keyPress(keys[typed%len(keys)])
			typed++
		}
		batch, _ := msg.(tea.BatchMsg)
		_, cmd := r.Update(msg)
		run(append(batch, cmd)...)
		if _, changed := msg.(feedChanged); changed {
			r.View()
		}
	}
}
