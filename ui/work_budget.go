package ui

import (
	"context"
	"runtime"
	"time"

	tea "charm.land/bubbletea/v2"
	"golang.org/x/time/rate"

	"arcade/ui/internal/kit"
)

const (
	// guestShare is the part of one core that a guest may use over time. With the SSH server's own
	// work and the garbage collector's, a guest then takes under a quarter.
	guestShare = 0.12
	// guestBurst is the work that a guest who has been quiet may have done at once.
	guestBurst = 500 * time.Millisecond
	// renderingTimePerCell stands in for the work of Bubble Tea's renderer, which happens on its own
	// goroutine and cannot be timed. It is about what a full repaint takes on a 2 GHz core.
	renderingTimePerCell = 600 * time.Nanosecond
)

// sharedViews counts every view of every guest. That many take about a quarter of each core.
var sharedViews = rate.NewLimiter(rate.Limit(120*runtime.GOMAXPROCS(0)), 20)

func renderingTime(window kit.Size) time.Duration {
	return time.Duration(window.Width*window.Height) * renderingTimePerCell
}

// workBudget keeps one guest from taking the server's processor from the rest, whatever they send.
// Everything that their program does is charged to it: updates, views and commands. While it is
// overdrawn the program waits, and the SSH server drops the input that piles up. A nil budget has
// no limit.
type workBudget struct {
	ctx context.Context
	// work has a token for each nanosecond of work that may still be done.
	work *rate.Limiter
	// views is sharedViews, except in tests.
	views *rate.Limiter
}

func newWorkBudget(ctx context.Context) *workBudget {
	work := rate.NewLimiter(rate.Limit(guestShare*float64(time.Second)), int(guestBurst))
	return &workBudget{ctx: ctx, work: work, views: sharedViews}
}

// charge takes some work from the budget, even if that overdraws it.
func (b *workBudget) charge(work time.Duration) {
	if b == nil {
		return
	}
	// The limiter refuses a reservation that is larger than its burst, so long work is charged in parts.
	for ; work > 0; work -= guestBurst {
		b.work.ReserveN(time.Now(), int(min(work, guestBurst)))
	}
}

// chargeCommands has the time that a command takes charged when it ends, unless it only waited.
func (b *workBudget) chargeCommands(cmd tea.Cmd) tea.Cmd {
	if b == nil {
		return cmd
	}
	return wrapCommands(cmd, func(run tea.Cmd) tea.Msg {
		began := time.Now()
		msg := run()
		if _, waited := msg.(kit.Waited); !waited {
			// A command that waited for a slow disk did little work, and must not lock the guest out.
			b.charge(min(time.Since(began), 2*guestBurst))
		}
		return msg
	})
}

// chargeView is charge for the drawing of a view, which counts against the whole server too.
func (b *workBudget) chargeView(work time.Duration) {
	if b != nil {
		b.charge(work)
		b.views.Allow()
	}
}

// isLow reports whether what is left should be kept for moves, and not spent on animation. That is so
// with a quarter of the guest's own burst left, or half of the server's.
func (b *workBudget) isLow() bool {
	return time.Duration(b.work.Tokens()) < guestBurst/4 || b.views.Tokens() < float64(b.views.Burst())/2
}

// wait returns once the budget is no longer overdrawn, or the guest has gone.
func (b *workBudget) wait() {
	if b != nil {
		_ = b.work.WaitN(b.ctx, 0) // It fails only if the guest has gone.
	}
}
