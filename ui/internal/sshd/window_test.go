package sshd

import (
	"testing"
	"testing/synctest"
	"time"

	gossh "golang.org/x/crypto/ssh"
)

func TestWindowsShareTheExtraCells(t *testing.T) {
	limits := DefaultLimits
	largest := limits.Window
	limits.ExtraCells = largest.extraCells() + Size{125, 35}.extraCells()
	budget := newWindowBudget(limits)
	first, second, third := budget.open(), budget.open(), budget.open()
	check := func(w *window, wanted, want Size) {
		t.Helper()
		if got := w.resize(wanted); got != want {
			t.Errorf("%v was drawn at %v, not %v", wanted, got, want)
		}
	}
	check(first, largest, largest)
	check(second, largest, Size{125, 35})
	check(third, largest, defaultSize)
	check(third, Size{60, 20}, Size{60, 20})
	check(third, Size{60, 70}, Size{60, 32})
	check(first, defaultSize, defaultSize)
	check(third, largest, largest)
	third.close()
	third.resize(defaultSize)
	check(second, largest, largest)
	first.close()
	second.close()
	if budget.freeCells != limits.ExtraCells {
		t.Errorf("%d of %d cells are free", budget.freeCells, limits.ExtraCells)
	}
}

func TestAShrunkenWindowFitsAndCouldBeNoLarger(t *testing.T) {
	for _, wanted := range []Size{{250, 70}, {81, 70}, {250, 25}, {250, 10}, {40, 70}, {100, 30}} {
		for maxCells := defaultSize.cells(); maxCells < wanted.cells(); maxCells += 7 {
			got := wanted.shrinkTo(maxCells)
			tooSmall := got.Width < min(wanted.Width, 80) || got.Height < min(wanted.Height, 24)
			tooLarge := got.cells() > maxCells || got.Width > wanted.Width || got.Height > wanted.Height
			canWiden := got.Width < wanted.Width && got.cells()+got.Height <= maxCells
			canLengthen := got.Height < wanted.Height && got.cells()+got.Width <= maxCells
			if tooSmall || tooLarge || canWiden || canLengthen {
				t.Fatalf("%v in %d cells is %v", wanted, maxCells, got)
			}
		}
	}
}

func TestAFloodOfResizesIsThinnedAndEndsWithTheLatest(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		requests := make(chan *gossh.Request)
		resizes := make(chan Size, 1)
		go func() {
			forwardResizes(requests, newWindowBudget(DefaultLimits).open(), resizes)
			close(resizes)
		}()
		go func() {
			for width := range uint32(200) {
				payload := gossh.Marshal(windowPayload{Width: width + 1, Height: 30})
				requests <- &gossh.Request{Type: "window-change", Payload: payload}
				time.Sleep(5 * time.Millisecond)
			}
			time.Sleep(time.Second)
			close(requests)
		}()
		var got []Size
		for size := range resizes {
			got = append(got, size)
		}
		if len(got) > resizeBurst+resizeRate+1 || got[len(got)-1] != (Size{200, 30}) {
			t.Errorf("the program got %v", got)
		}
	})
}
