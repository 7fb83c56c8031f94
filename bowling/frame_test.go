package bowling_test

import (
	"slices"
	"testing"

	"arcade/bowling"
)

func TestFrame(t *testing.T) {
	type state struct {
		marks                   string
		complete, strike, spare bool
	}
	tests := []struct {
		number bowling.FrameNumber
		balls  string
		want   state
	}{
		{1, "", state{}},
		{1, "7", state{marks: "7"}},
		{1, "7 2", state{marks: "72", complete: true}},
		{1, "7 3", state{marks: "7/", complete: true, spare: true}},
		{1, "0 10", state{marks: "-/", complete: true, spare: true}},
		{1, "F 10", state{marks: "F/", complete: true, spare: true}},
		{1, "7 F", state{marks: "7F", complete: true}},
		{1, "10", state{marks: "X", complete: true, strike: true}},
		{10, "7 2", state{marks: "72", complete: true}},
		{10, "7 3", state{marks: "7/", spare: true}},
		{10, "7 3 10", state{marks: "7/X", complete: true, spare: true}},
		{10, "5 5 5", state{marks: "5/5", complete: true, spare: true}},
		{10, "10", state{marks: "X", strike: true}},
		{10, "10 10", state{marks: "XX", strike: true}},
		{10, "10 10 7", state{marks: "XX7", complete: true, strike: true}},
		{10, "10 6 4", state{marks: "X6/", complete: true, strike: true}},
		{10, "10 0 10", state{marks: "X-/", complete: true, strike: true}},
		{10, "10 F 10", state{marks: "XF/", complete: true, strike: true}},
	}
	for _, test := range tests {
		balls := test.balls
		if test.number == bowling.LastFrame {
			balls = nineMisses + balls
		}
		frame := gameOf(t, balls).Frame(test.number)
		deliveries := frame.Deliveries()
		got := state{
			marks:    frame.String(),
			complete: frame.Complete(),
			strike:   frame.Strike(),
			spare:    len(deliveries) > 1 && deliveries[1].Spare(),
		}
		if got != test.want || frame.Number() != test.number {
			t.Errorf("frame %d of %q = %+v, want frame %d %+v", frame.Number(), test.balls, got, test.number, test.want)
		}
	}
}

func TestRackResetsOnlyWhenCleared(t *testing.T) {
	for balls, want := range map[string]bowling.Rack{
		"":                   fullRack,
		"7":                  threeLeft,
		"0":                  afterMiss,
		"F":                  afterMiss,
		"7 2":                fullRack,
		nineMisses + "10":    fullRack,
		nineMisses + "10 10": fullRack,
		nineMisses + "7 3":   fullRack,
		nineMisses + "10 7":  threeLeft,
		nineMisses + "10 0":  afterMiss,
	} {
		if got := gameOf(t, balls).Current().Rack(); got != want {
			t.Errorf("rack after %q = %+v, want %+v", balls, got, want)
		}
	}
}

func TestExactly241TenthFramesAreLegal(t *testing.T) {
	want := legalTenths()
	if len(want) != 241 {
		t.Fatalf("the rules list %d tenth frames, want 241", len(want))
	}
	got := endings(t, *gameOf(t, nineMisses), nil)
	if !slices.EqualFunc(got, want, slices.Equal) {
		t.Errorf("accepted these %d tenth frames:\n%v\nwant:\n%v", len(got), got, want)
	}
}

// legalTenths lists the tenth frames that the rules allow, in ascending order.
func legalTenths() [][]int {
	var tenths [][]int
	for first := range 10 {
		for second := range 10 - first {
			tenths = append(tenths, []int{first, second})
		}
		for fill := range 11 {
			tenths = append(tenths, []int{first, 10 - first, fill})
		}
	}
	for second := range 10 {
		for third := range 11 - second {
			tenths = append(tenths, []int{10, second, third})
		}
	}
	for third := range 11 {
		tenths = append(tenths, []int{10, 10, third})
	}
	return tenths
}

// endings offers a game every ball, even once it is complete, and lists each way
// that it ends, in ascending order.
func endings(t *testing.T, game bowling.Game, thrown []int) [][]int {
	t.Helper()
	if len(thrown) > 3 {
		t.Fatalf("the tenth frame accepted %v", thrown)
	}
	var all [][]int
	if game.Complete() {
		all = append(all, thrown)
	}
	for pins := -1; pins <= 11; pins++ {
		if next := game; next.Roll(bowling.Ball{Pins: bowling.Pins(pins)}) == nil {
			all = append(all, endings(t, next, append(slices.Clip(thrown), pins))...)
		}
	}
	return all
}
