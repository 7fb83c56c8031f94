package friends

import "fmt"

// Endpoint is where a table's invitations lead.
type Endpoint struct {
	// Hosts are this machine's likely addresses, the likeliest first.
	Hosts []string
	Port  int
	// Fingerprint is the host key's, as ssh shows it.
	Fingerprint string
	// Alias is the name under which a guest's ssh remembers the host key. Two hosts at one address
	// have different aliases, so ssh does not take the second for an impostor.
	Alias string
}

// Command returns an invitation's ssh command in two parts, which a space joins: the program with
// its options, and the destination. The host counts through Hosts, and round again.
func (e Endpoint) Command(code string, host int) (options, destination string) {
	options = fmt.Sprintf("ssh -p %d -oHostKeyAlias=%s", e.Port, e.Alias)
	return options, code + "@" + e.Hosts[host%len(e.Hosts)]
}
