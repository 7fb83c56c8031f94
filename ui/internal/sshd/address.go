package sshd

import (
	"errors"
	"fmt"
	"net"
	"net/netip"
	"slices"
	"strconv"
	"strings"

	"arcade/ui/internal/lists"
)

// DefaultPort is the port that a server listens on unless another is chosen.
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
	if _, numberErr := strconv.Atoi(text); numberErr == nil { // A port alone.
		host = ""
		port = text
	} else if err != nil { // A host alone.
		host = strings.Trim(text, "[]")
		port = strconv.Itoa(DefaultPort)
	}
	number, err := strconv.ParseUint(port, 10, 16)
	if err != nil {
		return Address{}, fmt.Errorf("%.40q has no port from 0 to 65535", text)
	}
	return Address{Host: host, Port: int(number)}, nil
}

func (a Address) String() string { return net.JoinHostPort(a.Host, strconv.Itoa(a.Port)) }

// Loopback reports whether only this machine could connect.
func (a Address) Loopback() bool {
	addr, err := netip.ParseAddr(a.Host)
	return strings.EqualFold(a.Host, "localhost") || err == nil && addr.IsLoopback()
}

// Listen listens on the address or, if that fails, on the first free port of the sparePorts
// that follow it. It returns the address with the port that it got.
func (a Address) Listen(sparePorts int) (net.Listener, Address, error) {
	var firstErr error
	for try := a; try.Port <= a.Port+sparePorts; try.Port++ {
		listener, err := net.Listen("tcp", try.String())
		if err == nil {
			try.Port = listener.Addr().(*net.TCPAddr).Port
			return listener, try, nil
		}
		if opErr, ok := errors.AsType[*net.OpError](err); ok && firstErr == nil {
			firstErr = opErr.Err
		}
	}
	return nil, a, fmt.Errorf("cannot listen on %s (%w); choose another address with --listen", a, firstErr)
}

// Hosts returns the hosts at which a guest might reach the address, the likeliest first.
func (a Address) Hosts() []string {
	if !a.isAllInterfaces() {
		return []string{a.Host}
	}
	var addrs []netip.Addr
	networks, _ := net.InterfaceAddrs() // If this fails, localhost is still offered.
	for _, network := range networks {
		prefix, err := netip.ParsePrefix(network.String())
		if err == nil && prefix.Addr().IsGlobalUnicast() {
			addrs = append(addrs, prefix.Addr())
		}
	}
	slices.SortStableFunc(addrs, func(a, b netip.Addr) int { return hostRank(a) - hostRank(b) })
	return append(lists.Map(addrs, netip.Addr.String), "localhost")
}

func (a Address) isAllInterfaces() bool {
	addr, err := netip.ParseAddr(a.Host)
	return a.Host == "" || err == nil && addr.IsUnspecified()
}

// hostRank is lowest for the addresses that a guest is most likely to be able to reach.
func hostRank(addr netip.Addr) int {
	if !addr.Is4() {
		return 4
	}
	switch addr.As4()[0] {
	case 192: // A home network.
		return 0
	case 10: // An office network.
		return 1
	case 172: // A bridge for containers.
		return 3
	default:
		return 2
	}
}
