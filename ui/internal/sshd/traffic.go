package sshd

import (
	"context"
	"time"

	gossh "golang.org/x/crypto/ssh"
	"golang.org/x/time/rate"
)

const (
	// trafficBurst leaves room for a handshake, or for a few full packets ahead of their discount.
	trafficBurst = 128 << 10
	// minReadCost is the least that a read counts for, since the system call costs more than the bytes.
	minReadCost = 128
	// inputDiscount is how many bytes of terminal input count as one byte of traffic.
	inputDiscount = 64
)

// keyExchanges lists the key exchanges on offer. A client may ask for one at any time with a few
// hundred bytes, so those that take milliseconds are left out.
var keyExchanges = []string{
	gossh.KeyExchangeMLKEM768X25519,
	gossh.KeyExchangeCurve25519,
	gossh.KeyExchangeECDHP256,
}

// trafficLimiter slows the reads of one connection to [Limits.TrafficRate].
//
// What costs the server is the number of packets, which encryption hides at this level. So every
// byte is charged as it is read, and most of the charge is returned for bytes that turn out to be
// terminal input. A large paste passes quickly, while small packets and requests pay in full.
type trafficLimiter struct {
	allowance *rate.Limiter
	// repaid wakes a waiting reader when a discount has cleared the debt.
	repaid chan struct{}
}

func newTrafficLimiter(bytesPerSecond int) *trafficLimiter {
	allowance := rate.NewLimiter(rate.Limit(bytesPerSecond), trafficBurst)
	return &trafficLimiter{allowance: allowance, repaid: make(chan struct{}, 1)}
}

// wait returns when the connection may be read again, or ctx has ended.
func (t *trafficLimiter) wait(ctx context.Context) {
	for delay := t.charge(0); delay > 0 && ctx.Err() == nil; delay = t.charge(0) {
		select {
		case <-time.After(delay):
		case <-t.repaid:
		case <-ctx.Done():
		}
	}
}

// chargeRead counts one read of n bytes.
func (t *trafficLimiter) chargeRead(n int) { t.charge(max(n, minReadCost)) }

// discountInput returns most of the charge for n bytes of terminal input.
func (t *trafficLimiter) discountInput(n int) {
	fee := (n + inputDiscount - 1) / inputDiscount
	if t.charge(fee-n) == 0 {
		select {
		case t.repaid <- struct{}{}:
		default:
		}
	}
}

// charge takes n bytes from the allowance, even into debt, and returns how long the reader must then
// wait. A negative n gives bytes back. The limiter would refuse more than trafficBurst, which no read reaches.
func (t *trafficLimiter) charge(n int) time.Duration {
	return t.allowance.ReserveN(time.Now(), n).Delay()
}
