package ui

import (
	"runtime"
	"time"

	"golang.org/x/time/rate"
)

// animationOver is longer than any step of an animation. So long after a skipped frame, the animation
// has ended, and its end is drawn.
const animationOver = 120 * time.Millisecond

// animationLimit lets a busy server cut its guests' animations short, so that their moves come first.
// Every view of every guest counts against it. A nil limit is never reached.
type animationLimit struct {
	views *rate.Limiter
}

// sharedAnimationLimit is the whole process's. That many views take about a quarter of each core.
var sharedAnimationLimit = &animationLimit{views: rate.NewLimiter(rate.Limit(120*runtime.GOMAXPROCS(0)), 20)}

func (l *animationLimit) countView() {
	if l != nil {
		l.views.Allow()
	}
}

// isReached leaves half of a burst of views for moves.
func (l *animationLimit) isReached() bool {
	return l != nil && l.views.Tokens() < float64(l.views.Burst())/2
}
