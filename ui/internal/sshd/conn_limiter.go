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

// wrongLoginExpiry is how long an address must go without a wrong login to start afresh.
const wrongLoginExpiry = 10 * time.Minute

// connLimiter counts connections, and slows guessing, for each address.
type connLimiter struct {
	limits Limits

	mu        sync.Mutex
	total     int
	addresses map[netip.Prefix]*addressState
	lastSweep time.Time
}

type addressState struct {
	connections    int
	loggingIn      []*limitedConn
	wrongLogins    int
	lastWrongLogin time.Time
	// pauseLock is held by the one login that is waiting out its pause.
	pauseLock chan struct{}
}

// limitedConn is one connection. Its reads are slowed to the input rate.
type limitedConn struct {
	net.Conn
	ctx       context.Context
	cancel    context.CancelFunc
	limiter   *connLimiter
	source    *addressState
	input     *rate.Limiter
	closeOnce sync.Once
	// loginTimer closes a connection that never gets as far as a terminal.
	loginTimer *time.Timer

	// userChecked is set once the user name has been checked, and known if it passed.
	userChecked, userKnown bool
	refused, hasSession    atomic.Bool
}

// addressPrefix takes a whole IPv6 network for one address, since each of its machines has many.
func addressPrefix(remote net.Addr) netip.Prefix {
	addrPort, _ := netip.ParseAddrPort(remote.String())
	addr, bits := addrPort.Addr().Unmap(), 64
	if addr.Is4() || addr.IsLoopback() {
		bits = addr.BitLen()
	}
	prefix, _ := addr.Prefix(bits)
	return prefix
}

// add returns nil if there is no room.
func (d *connLimiter) add(conn net.Conn) *limitedConn {
	// A handshake takes a few kilobytes at once.
	const burst = 32 << 10
	prefix := addressPrefix(conn.RemoteAddr())
	d.mu.Lock()
	defer d.mu.Unlock()
	d.forgetIdleAddresses()
	from := d.addresses[prefix]
	if from == nil {
		from = &addressState{pauseLock: make(chan struct{}, 1)}
	}
	if d.total >= d.limits.Connections || from.connections >= d.limits.FromAnAddress && !prefix.Addr().IsLoopback() {
		return nil
	}
	if len(from.loggingIn) >= d.limits.LoggingIn {
		go from.loggingIn[0].Close() //nolint:errcheck // It takes the lock.
		from.loggingIn = from.loggingIn[1:]
	}
	v := &limitedConn{Conn: conn, limiter: d, source: from, input: rate.NewLimiter(rate.Limit(d.limits.InputRate), burst)}
	v.ctx, v.cancel = context.WithCancel(context.Background())
	v.loginTimer = time.AfterFunc(d.limits.Login, func() { _ = v.Close() })
	d.addresses[prefix], d.total = from, d.total+1
	from.connections, from.loggingIn = from.connections+1, append(from.loggingIn, v)
	return v
}

func (d *connLimiter) forgetIdleAddresses() {
	if time.Since(d.lastSweep) > time.Minute {
		d.lastSweep = time.Now()
		maps.DeleteFunc(d.addresses, func(_ netip.Prefix, a *addressState) bool {
			return a.connections == 0 && time.Since(a.lastWrongLogin) > wrongLoginExpiry
		})
	}
}

func (v *limitedConn) Read(p []byte) (int, error) {
	n, err := v.Conn.Read(p[:min(len(p), v.input.Burst())])
	if err == nil {
		err = v.input.WaitN(v.ctx, n)
	}
	return n, err
}

func (v *limitedConn) Close() error {
	v.closeOnce.Do(func() {
		v.cancel()
		v.limiter.mu.Lock()
		defer v.limiter.mu.Unlock()
		v.finishLoginLocked()
		v.limiter.total--
		v.source.connections--
	})
	return v.Conn.Close()
}

// finishLogin ends the limits on logging in.
func (v *limitedConn) finishLogin() {
	v.limiter.mu.Lock()
	defer v.limiter.mu.Unlock()
	v.finishLoginLocked()
}

func (v *limitedConn) finishLoginLocked() {
	v.loginTimer.Stop()
	v.source.loggingIn = slices.DeleteFunc(v.source.loggingIn, func(other *limitedConn) bool { return other == v })
}

// pauseIfGuessing holds back the answer to a login from an address that has been guessing. A right
// one waits too, or the delay would itself be the answer. Nobody who is seated is touched.
func (v *limitedConn) pauseIfGuessing() bool {
	v.limiter.mu.Lock()
	if time.Since(v.source.lastWrongLogin) > wrongLoginExpiry {
		v.source.wrongLogins = 0
	}
	suspect := v.source.wrongLogins >= v.limiter.limits.FreeGuesses
	v.limiter.mu.Unlock()
	if !suspect {
		return true
	}
	select {
	case v.source.pauseLock <- struct{}{}:
		defer func() { <-v.source.pauseLock }()
	case <-v.ctx.Done():
		return false
	}
	select {
	case <-time.After(v.limiter.limits.GuessPause):
		return true
	case <-v.ctx.Done():
		return false
	}
}

func (v *limitedConn) recordWrongLogin() {
	v.limiter.mu.Lock()
	defer v.limiter.mu.Unlock()
	v.source.wrongLogins, v.source.lastWrongLogin = v.source.wrongLogins+1, time.Now()
}
