package sshd

import (
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"charm.land/ssh"
	gossh "golang.org/x/crypto/ssh"
)

const deadInvitationMessage = "That invitation has been withdrawn."

// admitByName refuses "dead", lets "invited" in without a key, and asks anyone else for one.
func admitByName(user string) (bool, error) {
	if user == "dead" {
		return false, errors.New(deadInvitationMessage)
	}
	return user == "invited", nil
}

// logLines is a log's output, a line at a time.
type logLines chan string

func (l logLines) Write(p []byte) (int, error) {
	l <- string(p)
	return len(p), nil
}

// authServer is a server that admits by name, and whose program prints the guest's Login.Key.
type authServer struct {
	address string
	log     logLines
}

// startAuthServer trusts one key, or asks for none if trusted is nil.
func startAuthServer(t *testing.T, trusted gossh.Signer) authServer {
	t.Helper()
	log := make(logLines, 100)
	_, login := serve(t, func(config *Config) {
		config.Log = slog.New(slog.NewTextHandler(log, nil))
		config.Admit = admitByName
		config.Limits.GuessPause = 0
		config.Play = func(_ context.Context, g *Guest) string { return g.Key }
		if trusted != nil {
			config.Trusts = func(key ssh.PublicKey) Trust {
				if ssh.KeysEqual(key, trusted.PublicKey()) {
					return Trusted
				}
				return Untrusted
			}
		}
	})
	return authServer{address: login.Address, log: log}
}

// loginResult is what came of one connection.
type loginResult struct {
	loggedIn bool
	key      string
	banners  string
	// logged is the line that the server logged for a failure.
	logged string
}

// logIn connects with the methods given. After a failure, it waits until the server has noticed.
func (s authServer) logIn(t *testing.T, user string, methods ...gossh.AuthMethod) (result loginResult) {
	t.Helper()
	client, err := gossh.Dial("tcp", s.address, &gossh.ClientConfig{
		User:            user,
		Auth:            methods,
		HostKeyCallback: gossh.InsecureIgnoreHostKey(),
		BannerCallback: func(message string) error {
			result.banners += message
			return nil
		},
	})
	if err != nil {
		for !strings.Contains(result.logged, "no login") {
			if result.logged = <-s.log; strings.Contains(result.logged, user) {
				t.Errorf("the user name was logged: %s", result.logged)
			}
		}
		return result
	}
	defer client.Close() //nolint:errcheck // The output has been read.
	session, err := client.NewSession()
	if err != nil {
		t.Fatal(err)
	}
	_ = session.RequestPty("xterm", 24, 80, nil)
	output, _ := session.Output("")
	result.loggedIn = true
	result.key = strings.TrimSpace(string(output))
	return result
}

var keyboardInteractive = gossh.KeyboardInteractive(func(string, string, []string, []bool) ([]string, error) {
	return nil, errors.New("the guest was prompted")
})

func keyID(key gossh.Signer) string {
	return fmt.Sprintf("%.16x", sha256.Sum256(key.PublicKey().Marshal()))
}

func TestEachRefusalGivesOneReason(t *testing.T) {
	trusted, unlisted := newKey(t), newKey(t)
	withKeys := startAuthServer(t, trusted)
	oneTable := startAuthServer(t, nil)
	unlistedMessage := fmt.Sprintf(unlistedKeyMessage, gossh.FingerprintSHA256(unlisted.PublicKey()))
	check := func(name string, got loginResult, want string) {
		t.Helper()
		if got.loggedIn || got.banners != want+"\r\n" {
			t.Errorf("%s: %+v", name, got)
		}
	}
	check("a dead invitation", oneTable.logIn(t, "dead"), deadInvitationMessage)
	check("a dead invitation and a key", withKeys.logIn(t, "dead", gossh.PublicKeys(trusted)), deadInvitationMessage)
	check("no key", withKeys.logIn(t, "member", keyboardInteractive), noKeyMessage)
	check("an unlisted key", withKeys.logIn(t, "member", gossh.PublicKeys(unlisted)), unlistedMessage)
	twoKeys := gossh.PublicKeys(unlisted, newKey(t))
	check("two unlisted keys", withKeys.logIn(t, "member", twoKeys, keyboardInteractive), unlistedMessage)
}

func TestAnUnlistedKeyIsLoggedByItsFingerprint(t *testing.T) {
	unlisted := newKey(t)
	got := startAuthServer(t, newKey(t)).logIn(t, "member", gossh.PublicKeys(unlisted))
	if !strings.Contains(got.logged, gossh.FingerprintSHA256(unlisted.PublicKey())) {
		t.Errorf("the log has %s", got.logged)
	}
}

func TestAnInvitationToOneTableNeedsNoMethod(t *testing.T) {
	if got := startAuthServer(t, nil).logIn(t, "invited"); got != (loginResult{loggedIn: true}) {
		t.Errorf("%+v", got)
	}
}

// offeredOnly is a public key whose private half the client does not have.
type offeredOnly struct{ gossh.Signer }

func (offeredOnly) Sign(io.Reader, []byte) (*gossh.Signature, error) {
	return &gossh.Signature{Format: "unknown"}, nil // The server fails this try, and allows another.
}

func TestAKeylessUserIsKnownOnlyByATrustedKeyThatWasProved(t *testing.T) {
	trusted := newKey(t)
	server := startAuthServer(t, trusted)
	var unlisted []gossh.Signer
	for range 20 {
		unlisted = append(unlisted, newKey(t))
	}
	for name, c := range map[string]struct {
		keys []gossh.Signer
		want string
	}{
		"no key":                  {},
		"unlisted keys":           {keys: unlisted},
		"a trusted key":           {keys: []gossh.Signer{trusted}, want: keyID(trusted)},
		"a trusted key, last":     {keys: append(unlisted, trusted), want: keyID(trusted)},
		"a trusted key, unproved": {keys: []gossh.Signer{offeredOnly{trusted}}},
	} {
		got := server.logIn(t, "invited", gossh.PublicKeys(c.keys...), keyboardInteractive)
		if !got.loggedIn || got.key != c.want {
			t.Errorf("%s: %+v", name, got)
		}
	}
}

func TestAKeylessUserWithoutKeyboardInteractiveGetsInAtTheSecondTry(t *testing.T) {
	trusted := newKey(t)
	server := startAuthServer(t, trusted)
	for _, method := range []gossh.AuthMethod{gossh.PublicKeys(newKey(t)), gossh.PublicKeys()} {
		server.logIn(t, "invited", method)
		if got := server.logIn(t, "member", method); got.loggedIn {
			t.Error("another user took the retry")
		}
		if got := server.logIn(t, "invited", method); !got.loggedIn || got.key != "" {
			t.Errorf("the second try: %+v", got)
		}
		if got := server.logIn(t, "invited", gossh.PublicKeys(trusted)); got.key != keyID(trusted) {
			t.Errorf("a trusted key after the retry: %+v", got)
		}
	}
}

// tryAs is the metadata of a try at logging in.
type tryAs struct {
	gossh.ConnMetadata
	user string
}

func (m tryAs) User() string        { return m.user }
func (tryAs) ClientVersion() []byte { return nil }

func newAuthenticator(t *testing.T, limiter *connLimiter, config *Config) *authenticator {
	t.Helper()
	server, _ := pipeFrom("192.0.2.1:1")
	conn, _ := limiter.add(server)
	t.Cleanup(func() { _ = conn.Close() })
	return &authenticator{config: config, conn: conn}
}

func TestTheReasonComesOnlyAfterThePauseForGuessing(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		limiter := newConnLimiter(DefaultLimits)
		began := time.Now()
		for range DefaultLimits.FreeGuesses + 3 {
			_, err := newAuthenticator(t, limiter, &Config{Admit: admitByName}).tryNone(tryAs{user: "dead"})
			if _, explained := errors.AsType[*gossh.BannerError](err); !explained {
				t.Errorf("the answer is %v", err)
			}
		}
		if took := time.Since(began); took != 3*DefaultLimits.GuessPause {
			t.Errorf("the answers took %v", took)
		}
	})
}

func TestAConnectionKeepsToTheNameThatWasAdmitted(t *testing.T) {
	asked := 0
	auth := newAuthenticator(t, newConnLimiter(DefaultLimits), &Config{
		Trusts: func(ssh.PublicKey) Trust { return Trusted },
		Admit: func(user string) (bool, error) {
			asked++
			return admitByName(user)
		},
	})
	_, _ = auth.tryNone(tryAs{user: "invited"})
	_, keyErr := auth.tryKey(tryAs{user: "dead"}, newKey(t).PublicKey())
	_, keylessErr := auth.tryKeyboardInteractive(tryAs{user: "dead"}, nil)
	if keyErr == nil || keylessErr == nil || asked != 1 {
		t.Errorf("another name got %v and %v, and Admit was asked %d times", keyErr, keylessErr, asked)
	}
}
