package sshd

import (
	"errors"
	"fmt"
	"net"
	"net/netip"
	"slices"
	"strconv"
	"strings"
)

// DefaultPort is where guests are let in unless another is chosen.
const DefaultPort = 23234

// Address is a host, which is empty for all interfaces, and a port.
type Address struct {
	Host string
	Port int
}

// ParseAddress reads "host:port", a port alone, or a host alone.
func ParseAddress(text string) (Address, error) {
	text = strings.TrimSpace(text)
	host, port, err := net.SplitHostPort(text)
	if _, notANumber := strconv.Atoi(text); notANumber == nil {
		host, port = "", text
	} else if err != nil {
		host, port = strings.Trim(text, "[]"), strconv.Itoa(DefaultPort)
	}
	number, err := strconv.ParseUint(port, 10, 16)
	if err != nil {
		return Address{}, fmt.Errorf("%.40q has no port from 0 to 65535", text)
	}
	return Address{host, int(number)}, nil
}

func (a Address) String() string { return net.JoinHostPort(a.Host, strconv.Itoa(a.Port)) }

// Loopback reports whether only this machine could connect.
func (a Address) Loopback() bool {
	addr, err := netip.ParseAddr(a.Host)
	return strings.EqualFold(a.Host, "localhost") || err == nil && addr.IsLoopback()
}

// Listen listens on the address or, failing that, on one of so many ports after it.
func (a Address) Listen(spares int) (net.Listener, Address, error) {
	var first error
	for try := a; try.Port <= a.Port+spares; try.Port++ {
		listener, err := net.Listen("tcp", try.String())
		if err == nil {
			try.Port = listener.Addr().(*net.TCPAddr).Port
			return listener, try, nil
		}
		if cause, ok := errors.AsType[*net.OpError](err); ok && first == nil {
			first = cause.Err
		}
	}
	return nil, a, fmt.Errorf("cannot listen on %s (%w); choose another address with --listen", a, first)
}

// Hosts returns what a friend might put after the @, the likeliest first.
func (a Address) Hosts() []string {
	if addr, err := netip.ParseAddr(a.Host); a.Host != "" && (err != nil || !addr.IsUnspecified()) {
		return []string{a.Host}
	}
	var addrs []netip.Addr
	found, _ := net.InterfaceAddrs() // Without them, there is still this machine.
	for _, network := range found {
		if prefix, err := netip.ParsePrefix(network.String()); err == nil && prefix.Addr().IsGlobalUnicast() {
			addrs = append(addrs, prefix.Addr())
		}
	}
	// Home networks begin 192, offices 10, and containers' bridges 172.
	rank := func(addr netip.Addr) int {
		if !addr.Is4() {
			return 3
		}
		return map[byte]int{192: -2, 10: -1, 172: 1}[addr.As4()[0]]
	}
	slices.SortStableFunc(addrs, func(a, b netip.Addr) int { return rank(a) - rank(b) })
	var hosts []string
	for _, addr := range addrs {
		hosts = append(hosts, addr.String())
	}
	return append(hosts, "localhost")
}
