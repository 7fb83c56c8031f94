package sshd

import "time"

// tokenBucket is an allowance that refills at a steady rate. Unlike a rate.Limiter, it can be
// given tokens back, and is cheap enough to ask about every byte. It is not safe for concurrent use.
type tokenBucket struct {
	perSecond float64
	capacity  float64
	// tokens is negative while the bucket is in debt.
	tokens     float64
	lastRefill time.Time
}

// newTokenBucket returns a full bucket.
func newTokenBucket(perSecond, capacity int) tokenBucket {
	return tokenBucket{
		perSecond:  float64(perSecond),
		capacity:   float64(capacity),
		tokens:     float64(capacity),
		lastRefill: time.Now(),
	}
}

// refill adds the tokens earned since the last refill.
func (b *tokenBucket) refill(now time.Time) {
	b.tokens = min(b.capacity, b.tokens+now.Sub(b.lastRefill).Seconds()*b.perSecond)
	b.lastRefill = now
}

// take removes n tokens if there are that many, and reports whether it did.
func (b *tokenBucket) take(n int) bool {
	if b.tokens < float64(n) {
		return false
	}
	b.tokens -= float64(n)
	return true
}

// add gives n tokens back. A negative n takes them, even if that leaves a debt.
func (b *tokenBucket) add(n int) { b.tokens = min(b.capacity, b.tokens+float64(n)) }

// timeInDebt returns how long the bucket will take to pay off its debt, if it has one.
func (b *tokenBucket) timeInDebt() time.Duration {
	return time.Duration(max(0, -b.tokens) / b.perSecond * float64(time.Second))
}
