package sshd

import (
	"context"
	"maps"
	"net"
	"net/netip"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"golang.org/x/time/rate"
)

// forgiveAfter is how long an address must go without a wrong login to start afresh.
const forgiveAfter = 10 * time.Minute

// connLimiter counts connections, and slows guessing, for each address.
type connLimiter struct {
	limits Limits

	mu        sync.Mutex
	total     int
	addresses map[netip.Prefix]*address
	swept     time.Time
}

type address struct {
	connections int
	loggingIn   []*visit
	wrong       int
	lastWrong   time.Time
	// turn is held by the one login that is waiting out its pause.
	turn chan struct{}
}

// visit is one connection. Its reads are slowed to the input rate.
type visit struct {
	net.Conn
	ctx    context.Context
	cancel context.CancelFunc
	door   *connLimiter
	from   *address
	input  *rate.Limiter
	left   sync.Once
	// deadline closes a connection that never gets as far as a terminal.
	deadline *time.Timer

	// asked is set once the user name has been checked, and known if it passed.
	asked, known        bool
	refused, hasSession atomic.Bool
}

// prefixOf takes a whole IPv6 network for one address, since each of its machines has many.
func prefixOf(remote net.Addr) netip.Prefix {
	addrPort, _ := netip.ParseAddrPort(remote.String())
	addr, bits := addrPort.Addr().Unmap(), 64
	if addr.Is4() || addr.IsLoopback() {
		bits = addr.BitLen()
	}
	prefix, _ := addr.Prefix(bits)
	return prefix
}

// enter returns nil if there is no room.
func (d *connLimiter) enter(conn net.Conn) *visit {
	// A handshake takes a few kilobytes at once.
	const burst = 32 << 10
	prefix := prefixOf(conn.RemoteAddr())
	d.mu.Lock()
	defer d.mu.Unlock()
	d.sweep()
	from := d.addresses[prefix]
	if from == nil {
		from = &address{turn: make(chan struct{}, 1)}
	}
	if d.total >= d.limits.Connections || from.connections >= d.limits.FromAnAddress && !prefix.Addr().IsLoopback() {
		return nil
	}
	if len(from.loggingIn) >= d.limits.LoggingIn {
		go from.loggingIn[0].Close() //nolint:errcheck // It takes the lock.
		from.loggingIn = from.loggingIn[1:]
	}
	v := &visit{Conn: conn, door: d, from: from, input: rate.NewLimiter(rate.Limit(d.limits.InputRate), burst)}
	v.ctx, v.cancel = context.WithCancel(context.Background())
	v.deadline = time.AfterFunc(d.limits.Login, func() { _ = v.Close() })
	d.addresses[prefix], d.total = from, d.total+1
	from.connections, from.loggingIn = from.connections+1, append(from.loggingIn, v)
	return v
}

func (d *connLimiter) sweep() {
	if time.Since(d.swept) > time.Minute {
		d.swept = time.Now()
		maps.DeleteFunc(d.addresses, func(_ netip.Prefix, a *address) bool {
			return a.connections == 0 && time.Since(a.lastWrong) > forgiveAfter
		})
	}
}

func (v *visit) Read(p []byte) (int, error) {
	n, err := v.Conn.Read(p[:min(len(p), v.input.Burst())])
	if err == nil {
		err = v.input.WaitN(v.ctx, n)
	}
	return n, err
}

func (v *visit) Close() error {
	v.left.Do(func() {
		v.cancel()
		v.door.mu.Lock()
		defer v.door.mu.Unlock()
		v.seatedLocked()
		v.door.total--
		v.from.connections--
	})
	return v.Conn.Close()
}

// seated ends the limits on logging in.
func (v *visit) seated() {
	v.door.mu.Lock()
	defer v.door.mu.Unlock()
	v.seatedLocked()
}

func (v *visit) seatedLocked() {
	v.deadline.Stop()
	v.from.loggingIn = slices.DeleteFunc(v.from.loggingIn, func(other *visit) bool { return other == v })
}

// waitTurn holds back the answer to a login from an address that has been guessing. A right
// one waits too, or the delay would itself be the answer. Nobody who is seated is touched.
func (v *visit) waitTurn() bool {
	v.door.mu.Lock()
	if time.Since(v.from.lastWrong) > forgiveAfter {
		v.from.wrong = 0
	}
	suspect := v.from.wrong >= v.door.limits.FreeGuesses
	v.door.mu.Unlock()
	if !suspect {
		return true
	}
	select {
	case v.from.turn <- struct{}{}:
		defer func() { <-v.from.turn }()
	case <-v.ctx.Done():
		return false
	}
	select {
	case <-time.After(v.door.limits.GuessPause):
		return true
	case <-v.ctx.Done():
		return false
	}
}

func (v *visit) wasWrong() {
	v.door.mu.Lock()
	defer v.door.mu.Unlock()
	v.from.wrong, v.from.lastWrong = v.from.wrong+1, time.Now()
}
