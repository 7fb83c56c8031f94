package sshd

import (
	"sync"
	"time"

	gossh "golang.org/x/crypto/ssh"
	"golang.org/x/time/rate"
)

// Each change of size redraws the whole screen. After a first resizeBurst, a guest's changes
// are passed on at resizeRate a second, always ending with the latest.
const (
	resizeBurst = 10
	resizeRate  = 3
)

// Size is the size of a window, in cells.
type Size struct {
	Width, Height int
}

// defaultSize is the size that every guest may have, and that of a window whose client states none.
var defaultSize = Size{Width: 80, Height: 24}

func (s Size) cells() int { return s.Width * s.Height }

// extraCells returns how many more cells there are than in the default size.
func (s Size) extraCells() int { return max(0, s.cells()-defaultSize.cells()) }

// shrinkTo returns the largest size within s, and near its shape, that has at most maxCells.
// Neither side is cut below the default size, for which maxCells must be enough.
func (s Size) shrinkTo(maxCells int) Size {
	fit := s
	for fit.cells() > maxCells {
		canNarrow := fit.Width > defaultSize.Width
		canShorten := fit.Height > defaultSize.Height
		isWiderThanWanted := fit.Width*s.Height > s.Width*fit.Height
		if canNarrow && (isWiderThanWanted || !canShorten) {
			fit.Width--
		} else {
			fit.Height--
		}
	}
	// The last row taken away may have left room for a few more columns.
	fit.Width = min(s.Width, maxCells/fit.Height)
	return fit
}

// windowBudget shares out [Limits.ExtraCells] among all guests, first come first served.
type windowBudget struct {
	maxSize Size

	mu        sync.Mutex
	freeCells int
}

// window is one guest's share of a windowBudget. The budget's mutex guards it.
type window struct {
	budget *windowBudget
	size   Size
	closed bool
}

func newWindowBudget(limits Limits) *windowBudget {
	return &windowBudget{maxSize: limits.Window, freeCells: limits.ExtraCells}
}

// open returns a window that holds no cells yet.
func (b *windowBudget) open() *window { return &window{budget: b} }

// resize takes the size that a client states, and returns the size at which to draw.
func (w *window) resize(wanted Size) Size {
	budget := w.budget
	if wanted.Width <= 0 || wanted.Height <= 0 {
		wanted = defaultSize
	}
	wanted.Width = min(wanted.Width, budget.maxSize.Width)
	wanted.Height = min(wanted.Height, budget.maxSize.Height)

	budget.mu.Lock()
	defer budget.mu.Unlock()
	if !w.closed {
		budget.freeCells += w.size.extraCells()
		w.size = wanted.shrinkTo(defaultSize.cells() + budget.freeCells)
		budget.freeCells -= w.size.extraCells()
	}
	return w.size
}

// close gives the window's cells back. Any later resize takes none.
func (w *window) close() {
	w.budget.mu.Lock()
	defer w.budget.mu.Unlock()
	w.budget.freeCells += w.size.extraCells()
	w.closed = true
}

// forwardResizes answers a running session's requests until the session closes. It grants only
// window changes, and keeps the latest size in resizes without ever waiting for the program.
func forwardResizes(requests <-chan *gossh.Request, w *window, resizes chan Size) {
	allowance := rate.NewLimiter(resizeRate, resizeBurst)
	var wanted Size
	// due is nil unless a change to wanted is waiting to be passed on.
	var due <-chan time.Time
	for {
		select {
		case request, open := <-requests:
			if !open {
				return
			}
			size, ok := parseWindowChange(request)
			_ = request.Reply(ok, nil)
			if !ok {
				continue
			}
			wanted = size
			if due == nil {
				due = time.After(allowance.Reserve().Delay())
			}
		case <-due:
			due = nil
			before := w.size // Only this goroutine changes it.
			if size := w.resize(wanted); size != before {
				replaceUnread(resizes, size)
			}
		}
	}
}

// replaceUnread puts a size in a channel that has room for one and no other sender.
func replaceUnread(resizes chan Size, size Size) {
	select {
	case <-resizes:
	default:
	}
	resizes <- size
}
