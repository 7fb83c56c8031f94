package ui

import (
	"context"
	"sync"
	"time"

	tea "charm.land/bubbletea/v2"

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

func renderingTime(window kit.Size) time.Duration {
	return time.Duration(window.Width*window.Height) * renderingTimePerCell
}

// workBudget keeps one guest from taking the server's processor from the rest, whatever they send.
// Everything that their program does is charged to it: updates, views and commands. While it is
// overdrawn the program waits, and the SSH server drops the input that piles up. A nil budget has
// no limit.
type workBudget struct {
	ctx context.Context

	mu sync.Mutex
	// left is the work that may still be done, as of updated. It is negative while overdrawn.
	left    time.Duration
	updated time.Time
}

func newWorkBudget(ctx context.Context) *workBudget {
	return &workBudget{ctx: ctx, left: guestBurst, updated: time.Now()}
}

// spend takes some work from the budget, and returns what is then left.
func (b *workBudget) spend(work time.Duration) time.Duration {
	b.mu.Lock()
	defer b.mu.Unlock()
	now := time.Now()
	earned := time.Duration(guestShare * float64(now.Sub(b.updated)))
	b.left = min(b.left+earned, guestBurst) - work
	b.updated = now
	return b.left
}

func (b *workBudget) charge(work time.Duration) {
	if b != nil {
		b.spend(work)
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

// isLow reports whether what is left should be kept for the guest's own keys.
func (b *workBudget) isLow() bool { return b.spend(0) < guestBurst/4 }

// wait returns once the budget is no longer overdrawn, or the guest has gone.
func (b *workBudget) wait() {
	if b == nil {
		return
	}
	if left := b.spend(0); left < 0 {
		select {
		case <-time.After(time.Duration(float64(-left) / guestShare)):
		case <-b.ctx.Done():
		}
	}
}
