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

	"golang.org/x/sync/semaphore"
)

// wrongLoginExpiry is how long an address must go without a wrong login for its count to be reset.
const wrongLoginExpiry = 10 * time.Minute

// keylessRetryTime is how long a keyless user who ran out of ways to log in has to connect again.
const keylessRetryTime = 2 * time.Minute

// What ssh shows to a guest for whom there is no room.
const (
	serverFullMessage  = "This arcade is full. Try again later."
	addressFullMessage = "This arcade has too many connections from your address. Close one, or try again later."
)

// connLimiter counts connections, in all and for each address, and slows an address that is
// guessing at logins.
type connLimiter struct {
	limits Limits

	mu        sync.Mutex
	total     int
	addresses map[netip.Prefix]*addressState
	lastSweep time.Time
}

// addressState is what a connLimiter knows of one remote address. The limiter's mutex guards it.
type addressState struct {
	connections int
	// loggingIn holds the connections that have no terminal yet, oldest first.
	loggingIn      []*limitedConn
	wrongLogins    int
	lastWrongLogin time.Time
	// pauseLock is held by the login that is waiting out its pause, so that pauses do not overlap.
	pauseLock *semaphore.Weighted
	// retryClient may log in once without being asked for keys, until retryDeadline.
	retryClient   clientID
	retryDeadline time.Time
}

// limitedConn is a connection that a connLimiter counts. Its reads are slowed to the traffic rate.
type limitedConn struct {
	net.Conn
	// ctx ends when the connection is closed.
	ctx       context.Context
	cancel    context.CancelFunc
	limiter   *connLimiter
	source    *addressState
	traffic   *trafficLimiter
	closeOnce sync.Once
	// closeTimer closes a connection that never gets as far as a terminal, or outstays its session.
	closeTimer *time.Timer
	hasSession atomic.Bool
}

func newConnLimiter(limits Limits) *connLimiter {
	return &connLimiter{limits: limits, addresses: map[netip.Prefix]*addressState{}}
}

// addressPrefix returns the network that counts as one address: an IPv4 address alone, or a
// whole IPv6 /64, since a machine on such a network can use any number of its addresses.
func addressPrefix(remote net.Addr) netip.Prefix {
	addrPort, _ := netip.ParseAddrPort(remote.String())
	addr := addrPort.Addr().Unmap()
	bits := 64
	if addr.Is4() || addr.IsLoopback() {
		bits = addr.BitLen()
	}
	prefix, _ := addr.Prefix(bits)
	return prefix
}

// add counts a new connection and starts its login timer. If there is no room, it returns nil
// and a message for the guest.
func (l *connLimiter) add(conn net.Conn) (c *limitedConn, refusal string) {
	prefix := addressPrefix(conn.RemoteAddr())
	l.mu.Lock()
	defer l.mu.Unlock()
	l.forgetIdleAddresses()
	source := l.addresses[prefix]
	if source == nil {
		source = &addressState{pauseLock: semaphore.NewWeighted(1)}
	}
	if l.total >= l.limits.Connections {
		return nil, serverFullMessage
	}
	if source.connections >= l.limits.FromAnAddress && !prefix.Addr().IsLoopback() {
		return nil, addressFullMessage
	}
	if len(source.loggingIn) >= l.limits.LoggingIn {
		go source.loggingIn[0].Close() //nolint:errcheck // Close takes the mutex, so it cannot be waited for.
		source.loggingIn = source.loggingIn[1:]
	}
	c = &limitedConn{
		Conn:    conn,
		limiter: l,
		source:  source,
		traffic: newTrafficLimiter(l.limits.TrafficRate),
	}
	c.ctx, c.cancel = context.WithCancel(context.Background())
	c.closeTimer = time.AfterFunc(l.limits.Login, func() { _ = c.Close() })
	l.addresses[prefix] = source
	l.total++
	source.connections++
	source.loggingIn = append(source.loggingIn, c)
	return c, ""
}

// closeLoggingIn closes every connection that has no terminal yet.
func (l *connLimiter) closeLoggingIn() {
	var conns []*limitedConn
	l.mu.Lock()
	for _, source := range l.addresses {
		conns = append(conns, source.loggingIn...)
	}
	l.mu.Unlock()
	for _, conn := range conns {
		_ = conn.Close()
	}
}

// forgetIdleAddresses drops, at most once a minute, the addresses that have no connection, no
// recent wrong login and no retry to come. The caller holds the mutex.
func (l *connLimiter) forgetIdleAddresses() {
	if time.Since(l.lastSweep) <= time.Minute {
		return
	}
	l.lastSweep = time.Now()
	maps.DeleteFunc(l.addresses, func(_ netip.Prefix, a *addressState) bool {
		expired := time.Since(a.lastWrongLogin) > wrongLoginExpiry && time.Now().After(a.retryDeadline)
		return a.connections == 0 && expired
	})
}

func (c *limitedConn) Read(p []byte) (int, error) {
	// Small reads keep each wait short.
	const maxRead = 4 << 10
	c.traffic.wait(c.ctx)
	n, err := c.Conn.Read(p[:min(len(p), maxRead)])
	c.traffic.chargeRead(n)
	return n, err
}

// Close closes the connection and stops counting it. It may be called more than once.
func (c *limitedConn) Close() error {
	c.closeOnce.Do(func() {
		c.cancel()
		c.limiter.mu.Lock()
		defer c.limiter.mu.Unlock()
		c.finishLoginLocked()
		c.limiter.total--
		c.source.connections--
	})
	return c.Conn.Close()
}

// closeAfter closes the connection after a delay, unless it has been closed by then.
func (c *limitedConn) closeAfter(delay time.Duration) {
	c.limiter.mu.Lock()
	defer c.limiter.mu.Unlock()
	if c.ctx.Err() == nil {
		c.closeTimer.Reset(delay)
	}
}

// finishLogin frees the connection from the limits on logging in.
func (c *limitedConn) finishLogin() {
	c.limiter.mu.Lock()
	defer c.limiter.mu.Unlock()
	c.finishLoginLocked()
}

func (c *limitedConn) finishLoginLocked() {
	c.closeTimer.Stop()
	c.source.loggingIn = slices.DeleteFunc(c.source.loggingIn, func(other *limitedConn) bool { return other == c })
}

// pauseIfGuessing delays a login from an address that has made too many wrong ones. A correct
// login waits too, or the delay would itself give the answer away. Guests who are already in
// are not affected. The result is false if the connection was closed during the wait.
func (c *limitedConn) pauseIfGuessing() bool {
	c.limiter.mu.Lock()
	if time.Since(c.source.lastWrongLogin) > wrongLoginExpiry {
		c.source.wrongLogins = 0
	}
	guessing := c.source.wrongLogins >= c.limiter.limits.FreeGuesses
	c.limiter.mu.Unlock()
	if !guessing {
		return true
	}
	if c.source.pauseLock.Acquire(c.ctx, 1) != nil {
		return false
	}
	defer c.source.pauseLock.Release(1)
	select {
	case <-time.After(c.limiter.limits.GuessPause):
		return true
	case <-c.ctx.Done():
		return false
	}
}

// recordWrongLogin counts a wrong login against the connection's address.
func (c *limitedConn) recordWrongLogin() {
	c.limiter.mu.Lock()
	defer c.limiter.mu.Unlock()
	c.source.wrongLogins++
	c.source.lastWrongLogin = time.Now()
}

// allowKeylessRetry lets a client at the connection's address skip the keys at its next login.
func (c *limitedConn) allowKeylessRetry(client clientID) {
	c.limiter.mu.Lock()
	defer c.limiter.mu.Unlock()
	c.source.retryClient = client
	c.source.retryDeadline = time.Now().Add(keylessRetryTime)
}

// takeKeylessRetry reports whether a client has been allowed a retry, and uses the retry up.
func (c *limitedConn) takeKeylessRetry(client clientID) bool {
	c.limiter.mu.Lock()
	defer c.limiter.mu.Unlock()
	if c.source.retryClient != client || time.Now().After(c.source.retryDeadline) {
		return false
	}
	c.source.retryDeadline = time.Time{}
	return true
}
