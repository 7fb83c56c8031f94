// Package notify lets goroutines wait for a change to something that a mutex guards.
package notify

import (
	"context"
	"sync"
)

// Cond is like [sync.Cond], except that a wait ends with its context. The zero value is ready to use.
// Both of its methods need the same mutex to be held.
type Cond struct {
	// changed is closed by the next Broadcast. It is nil while nobody waits.
	changed chan struct{}
}

// Broadcast has everyone who is waiting look again.
func (c *Cond) Broadcast() {
	if c.changed != nil {
		close(c.changed)
		c.changed = nil
	}
}

// Wait lets go of mu until the next Broadcast, or until ctx ends. It always takes mu again.
func (c *Cond) Wait(ctx context.Context, mu *sync.Mutex) error {
	if c.changed == nil {
		c.changed = make(chan struct{})
	}
	changed := c.changed
	mu.Unlock()
	defer mu.Lock()
	select {
	case <-changed:
		return nil
	case <-ctx.Done():
		return ctx.Err()
	}
}
