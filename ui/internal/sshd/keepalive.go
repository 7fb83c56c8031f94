package sshd

import (
	"context"
	"errors"
	"sync"
	"time"
)

var errIdle = errors.New("nothing has happened for a long time")

// keepAlive closes a connection that only looks alive, as a sleeping laptop's does. It also
// measures the lag, and ends the program of an idle guest. It runs on a timer, so that it
// needs no goroutine between requests.
type keepAlive struct {
	guest      *Guest
	endProgram context.CancelCauseFunc

	mu      sync.Mutex
	timer   *time.Timer
	stopped bool
	// lag is the round-trip time of the latest request.
	lag time.Duration
}

// startKeepAlive sends the first request at once.
func startKeepAlive(guest *Guest, endProgram context.CancelCauseFunc) *keepAlive {
	k := &keepAlive{guest: guest, endProgram: endProgram}
	k.mu.Lock()
	defer k.mu.Unlock()
	k.timer = time.AfterFunc(0, k.send)
	return k
}

// send makes one request, waits for the answer, and schedules the next.
func (k *keepAlive) send() {
	link := k.guest.link
	silence := k.guest.limits.Silence
	sent := time.Now()
	unanswered := time.AfterFunc(silence, func() { _ = link.conn.Close() })
	_, _, err := link.sshConn.SendRequest("keepalive@openssh.com", true, nil)
	unanswered.Stop()
	if err != nil {
		k.endProgram(nil)
	} else if k.guest.isIdle() {
		k.endProgram(errIdle)
	}

	k.mu.Lock()
	defer k.mu.Unlock()
	k.lag = time.Since(sent)
	if !k.stopped {
		k.timer.Reset(2 * silence)
	}
}

// measure returns the latest lag. It sends the next request early, unless one is under way.
func (k *keepAlive) measure() time.Duration {
	k.mu.Lock()
	defer k.mu.Unlock()
	if k.timer.Stop() {
		k.timer.Reset(0)
	}
	return k.lag
}

func (k *keepAlive) stop() {
	k.mu.Lock()
	defer k.mu.Unlock()
	k.stopped = true
	k.timer.Stop()
}
