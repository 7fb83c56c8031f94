package sshd

import (
	"bytes"
	"errors"
	"fmt"
	"log/slog"
	"os"
	"slices"
	"strings"
	"sync"

	"charm.land/ssh"
	gossh "golang.org/x/crypto/ssh"
)

// harmlessFlags are the authorized_keys options without a value that need no enforcing. Each
// allows or forbids something that the server never offers, or only relaxes a check.
var harmlessFlags = []string{
	"agent-forwarding", "no-agent-forwarding",
	"port-forwarding", "no-port-forwarding",
	"x11-forwarding", "no-x11-forwarding",
	"user-rc", "no-user-rc",
	noTouchRequired,
}

// noTouchRequired is the name of both the option, and the permission by which the library honours it.
const noTouchRequired = "no-touch-required"

// harmlessSettings are like harmlessFlags, but are written as name="value".
var harmlessSettings = []string{"environment", "permitlisten", "permitopen", "tunnel"}

// AuthorizedKeys returns a function for [Config.Trusts] that trusts the keys in an OpenSSH
// authorized_keys file. It fails if the file cannot be read or has no usable key. The function
// reads the file again at each call, so that a change needs no restart.
//
// Certificates, and keys with any option not known to be harmless, are left out, since the
// server enforces no restrictions. Each such line is logged once for each version of the file.
func AuthorizedKeys(path string, log *slog.Logger) (trusts func(ssh.PublicKey) Trust, err error) {
	file := &keyFile{path: path, log: log}
	if err := file.load(); err != nil {
		return nil, err
	}
	return file.trusts, nil
}

// keyFile is an authorized_keys file, and what was last read from it.
type keyFile struct {
	path string
	log  *slog.Logger

	mu      sync.Mutex
	content []byte
	// keys holds the usable keys of content, in wire format.
	keys map[string]Trust
	// loggedError is the text of the latest failure to load, which is not logged twice in a row.
	loggedError string
}

func (f *keyFile) trusts(key ssh.PublicKey) Trust {
	f.mu.Lock()
	defer f.mu.Unlock()
	if err := f.load(); err != nil {
		if err.Error() != f.loggedError {
			f.loggedError = err.Error()
			f.log.Error("no key can log in", "reason", f.loggedError)
		}
		return Untrusted
	}
	f.loggedError = ""
	return f.keys[string(key.Marshal())]
}

// load reads the file, and parses it if it has changed.
func (f *keyFile) load() error {
	content, err := os.ReadFile(f.path)
	if err != nil {
		return err
	}
	if !bytes.Equal(content, f.content) {
		f.content = content
		f.keys = f.parse(content)
	}
	if len(f.keys) == 0 {
		return fmt.Errorf("%s has no public key that can be used; each line is like 'ssh-ed25519 AAAA… name'", f.path)
	}
	return nil
}

// parse returns the usable keys, and logs the lines that it leaves out.
func (f *keyFile) parse(content []byte) map[string]Trust {
	const byteOrderMark = "\ufeff"
	keys := map[string]Trust{}
	for i, line := range strings.Split(strings.TrimPrefix(string(content), byteOrderMark), "\n") {
		line = strings.TrimSpace(line)
		if line == "" || strings.HasPrefix(line, "#") {
			continue
		}
		key, trust, err := parseKeyLine(line)
		if err != nil {
			f.log.Warn("a key was left out", "file", f.path, "line", i+1, "reason", err.Error())
			continue
		}
		keys[string(key.Marshal())] = trust
	}
	return keys
}

// parseKeyLine returns the key on a line, or the reason why the line cannot be used.
func parseKeyLine(line string) (gossh.PublicKey, Trust, error) {
	key, _, options, _, err := gossh.ParseAuthorizedKey([]byte(line))
	if err != nil {
		return nil, Untrusted, errors.New("the line is not a public key")
	}
	if _, isCertificate := key.(*gossh.Certificate); isCertificate {
		return nil, Untrusted, errors.New("certificates are not supported")
	}
	trust := Trusted
	if slices.ContainsFunc(options, func(option string) bool { return strings.EqualFold(option, noTouchRequired) }) {
		trust = TrustedUntouched
	}
	return key, trust, checkKeyOptions(options)
}

// checkKeyOptions returns an error unless the options are all harmless and allow a terminal.
// As in OpenSSH, the last of restrict, no-pty and pty decides.
func checkKeyOptions(options []string) error {
	allowsTerminal := true
	for _, option := range options {
		option = strings.ToLower(option)
		name, _, hasValue := strings.Cut(option, "=")
		switch {
		case option == "restrict" || option == "no-pty":
			allowsTerminal = false
		case option == "pty":
			allowsTerminal = true
		case hasValue && !slices.Contains(harmlessSettings, name),
			!hasValue && !slices.Contains(harmlessFlags, name):
			// The value is not shown, since it may hold a secret.
			return fmt.Errorf("the option %.40s is not supported", name)
		}
	}
	if !allowsTerminal {
		return errors.New("restrict or no-pty forbids a terminal; add pty after it")
	}
	return nil
}
