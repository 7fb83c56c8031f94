package sshd

import (
	"context"
	"errors"
	"time"
)

var errIdle = errors.New("nothing has happened for a long time")

// keepAlive sends requests until ctx ends, so as to close a connection that only looks alive, as a
// sleeping laptop's does. It also measures the lag, and ends the program of an idle guest.
func (g *Guest) keepAlive(ctx context.Context, endProgram context.CancelCauseFunc) {
	for ctx.Err() == nil {
		sent := time.Now()
		unanswered := g.closeAfterSilence()
		_, _, err := g.sshConn.SendRequest("keepalive@openssh.com", true, nil)
		unanswered.Stop()
		g.lag.Store(int64(time.Since(sent)))
		if err != nil {
			endProgram(nil)
		} else if g.isIdle() {
			endProgram(errIdle)
		}

		select {
		case <-time.After(2 * g.limits.Silence):
		case <-g.lagWanted:
		case <-ctx.Done():
		}
	}
}

// Lag returns the latest round-trip time. It starts a new measurement, unless one is under way.
func (g *Guest) Lag() time.Duration {
	select {
	case g.lagWanted <- struct{}{}:
	default:
	}
	return time.Duration(g.lag.Load())
}
