package sshd

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"sync/atomic"

	gossh "golang.org/x/crypto/ssh"
)

// maxAuthTries bounds the failed tries on one connection. As many keys again may be offered and
// refused, which is enough for a well-stocked agent.
const maxAuthTries = 16

// keyExtension names the entry in a connection's permissions that holds [Login.Key].
const keyExtension = "key"

// What ssh shows to a guest whose key, or lack of one, is refused. A client does not say whether
// it has another key to offer, so each message must be true even if a later key is accepted.
const (
	noKeyMessage = "This arcade needs a key, and your ssh offered none. " +
		"Ask its owner to list your public key, or for an invitation."
	unlistedKeyMessage = "This arcade does not list your key %s. " +
		"If you have no other, ask its owner to list it, or for an invitation."
	unneededKeyMessage = "This arcade does not list one of your keys, and you need none. " +
		`If ssh says "Permission denied", run the same line again.`
)

var errDenied = errors.New("permission denied")

// authenticator answers the tries at logging in on one connection.
//
// A client first tries the "none" method, then each of its keys, then keyboard-interactive. If
// no keys are asked for, a keyless user is let in by "none". Otherwise a trusted key must have
// its chance, so they are let in by keyboard-interactive, with no questions.
//
// A client that has keyboard-interactive off gives up after its last key, and the server cannot
// tell beforehand which key that is. Accepting an unlisted key would hide a trusted one that
// comes later, and would make ssh ask for its passphrase. Such a client is let in by "none"
// when it connects again.
type authenticator struct {
	config *Config
	conn   *limitedConn

	// userChecked is set once Admit has been asked. The next four fields are then fixed.
	userChecked bool
	user        string
	client      clientID
	keyless     bool
	refusal     error
	// explained is set once a message has been sent, so that the guest sees only one.
	explained bool

	// keyRefused is set once a user who needs a key has failed to give a trusted one.
	keyRefused atomic.Bool
	// unlistedKey is the fingerprint of the latest key that was refused, so that the owner can list it.
	unlistedKey atomic.Value
	// deservesRetry is set while a keyless user is being asked for keys and has offered no trusted one.
	deservesRetry atomic.Bool
}

// clientID is a digest of a user name and a client's version, by which a retry is recognised.
type clientID [sha256.Size]byte

// serverConfig returns the SSH configuration that sends each try to the authenticator.
func (a *authenticator) serverConfig() *gossh.ServerConfig {
	config := &gossh.ServerConfig{
		Config:                      gossh.Config{KeyExchanges: keyExchanges},
		MaxAuthTries:                maxAuthTries,
		NoClientAuth:                true,
		NoClientAuthCallback:        a.tryNone,
		KeyboardInteractiveCallback: a.tryKeyboardInteractive,
	}
	if a.config.Trusts != nil {
		config.PublicKeyCallback = a.tryKey
	}
	return config
}

func (a *authenticator) tryNone(meta gossh.ConnMetadata) (*gossh.Permissions, error) {
	if err := a.checkUser(meta); err != nil {
		return nil, err
	}
	if !a.keyless {
		return nil, errDenied
	}
	if a.config.Trusts == nil || a.conn.takeKeylessRetry(a.client) {
		return &gossh.Permissions{}, nil
	}
	a.deservesRetry.Store(true)
	return nil, errDenied
}

// tryKey is called for keys that are only offered, too. The key's identity is therefore put in
// the permissions, which the library keeps only if the client goes on to prove that same key.
func (a *authenticator) tryKey(meta gossh.ConnMetadata, key gossh.PublicKey) (*gossh.Permissions, error) {
	if err := a.checkUser(meta); err != nil {
		return nil, err
	}
	if trust := a.config.Trusts(key); trust != Untrusted {
		a.deservesRetry.Store(false)
		id := fmt.Sprintf("%.16x", sha256.Sum256(key.Marshal()))
		extensions := map[string]string{keyExtension: id}
		if trust == TrustedUntouched {
			extensions[noTouchRequired] = ""
		}
		return &gossh.Permissions{Extensions: extensions}, nil
	}
	if a.keyless {
		return nil, a.deny(unneededKeyMessage)
	}
	a.keyRefused.Store(true)
	fingerprint := gossh.FingerprintSHA256(key)
	a.unlistedKey.Store(fingerprint)
	return nil, a.deny(fmt.Sprintf(unlistedKeyMessage, fingerprint))
}

func (a *authenticator) tryKeyboardInteractive(
	meta gossh.ConnMetadata, _ gossh.KeyboardInteractiveChallenge,
) (*gossh.Permissions, error) {
	if err := a.checkUser(meta); err != nil {
		return nil, err
	}
	if a.keyless {
		return &gossh.Permissions{}, nil
	}
	a.keyRefused.Store(true)
	return nil, a.deny(noKeyMessage)
}

// checkUser returns an error unless the user is admitted. Only a connection's first try asks
// Admit, after any pause for guessing, so later tries must keep to the same name.
func (a *authenticator) checkUser(meta gossh.ConnMetadata) error {
	if !a.userChecked {
		if !a.conn.pauseIfGuessing() {
			return errDenied
		}
		a.userChecked = true
		a.user = meta.User()
		a.client = sha256.Sum256(fmt.Appendf(nil, "%s\n%s", meta.ClientVersion(), a.user))
		a.keyless, a.refusal = a.config.Admit(a.user)
		if a.refusal != nil {
			a.conn.recordWrongLogin()
		}
	}
	if a.refusal != nil {
		return a.deny(a.refusal.Error())
	}
	if meta.User() != a.user {
		return errDenied
	}
	return nil
}

// deny returns an error that fails one try. The first on a connection shows the guest its
// message, as a banner.
func (a *authenticator) deny(message string) error {
	if a.explained {
		return errDenied
	}
	a.explained = true
	return &gossh.BannerError{Err: errDenied, Message: message + "\r\n"}
}

// recordFailure is called, from any goroutine, when the connection has ended without a login.
// Only then does a refused key count as a wrong login, since a client offers every key it has.
func (a *authenticator) recordFailure() {
	if a.keyRefused.Load() {
		a.conn.recordWrongLogin()
	}
	if a.deservesRetry.Load() {
		a.conn.allowKeylessRetry(a.client)
	}
}
