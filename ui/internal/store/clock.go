package store

import (
	"sync"
	"time"
)

// clock tells the time of a save. Games are listed in the order of those times, and a system's clock may
// stand still for many milliseconds, as Windows' does. So this one never gives the same time twice in a row.
type clock struct {
	mu sync.Mutex
	// reading is the system's latest time, and repeats counts how often it has been read again.
	reading time.Time
	repeats int
}

func (c *clock) now() time.Time {
	c.mu.Lock()
	defer c.mu.Unlock()
	reading := time.Now().Round(0) // Round drops the monotonic time, which is not stored.
	if reading.Equal(c.reading) {
		c.repeats++
	} else {
		c.reading, c.repeats = reading, 0
	}
	return reading.Add(time.Duration(c.repeats) * time.Nanosecond)
}

// Now returns the time to write in a file, which is after that of every earlier save.
func (s *Store) Now() time.Time { return s.clock.now().In(s.zone) }
