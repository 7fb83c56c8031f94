package sshd

import (
	"crypto/ed25519"
	"crypto/rand"
	"log/slog"
	"os"
	"path/filepath"
	"strings"
	"testing"

	gossh "golang.org/x/crypto/ssh"
)

func newKey(t *testing.T) gossh.Signer {
	t.Helper()
	_, private, _ := ed25519.GenerateKey(nil)
	signer, err := gossh.NewSignerFromKey(private)
	if err != nil {
		t.Fatal(err)
	}
	return signer
}

func keyLine(key gossh.PublicKey) string { return string(gossh.MarshalAuthorizedKey(key)) }

func writeFile(t *testing.T, path, content string) {
	t.Helper()
	if err := os.WriteFile(path, []byte(content), 0o600); err != nil {
		t.Fatal(err)
	}
}

func TestOnlyHarmlessKeyOptionsAreAllowed(t *testing.T) {
	path := filepath.Join(t.TempDir(), "keys")
	firstLines := "\ufeff# Friends\r\n\n" + keyLine(newKey(t).PublicKey())
	key := newKey(t).PublicKey()
	for options, reason := range map[string]string{
		``:                                      "",
		`restrict,pty`:                          "",
		`No-X11-Forwarding,no-port-forwarding`:  "",
		`environment="A=b, c",permitopen="a:1"`: "",
		`restrict`:                              "forbids a terminal",
		`no-pty`:                                "forbids a terminal",
		`pty,restrict`:                          "forbids a terminal",
		`restrict,pty="no"`:                     "option pty",
		`from="192.0.2.1"`:                      "option from",
		`form="192.0.2.1"`:                      "option form",
		`restrict,pty,command="secret"`:         "option command",
		`expiry-time="20200101"`:                "option expiry-time",
		`cert-authority`:                        "option cert-authority",
		`verify-required`:                       "option verify-required",
		`command="secret`:                       "not a public key",
	} {
		writeFile(t, path, firstLines+options+" "+keyLine(key))
		var log strings.Builder
		trusts, err := AuthorizedKeys(path, slog.New(slog.NewTextHandler(&log, nil)))
		if err != nil {
			t.Fatal(err)
		}
		if trusted := trusts(key) != Untrusted; trusted != (reason == "") {
			t.Errorf("%s: trusted is %t", options, trusted)
		}
		logged := log.String()
		explained := strings.Contains(logged, "line=4") && strings.Contains(logged, reason)
		if reason == "" && logged != "" || reason != "" && !explained || strings.Contains(logged, "secret") {
			t.Errorf("%s: the log has %q", options, logged)
		}
	}
}

func TestCertificatesAreLeftOut(t *testing.T) {
	path := filepath.Join(t.TempDir(), "keys")
	expired := &gossh.Certificate{
		Key:             newKey(t).PublicKey(),
		CertType:        gossh.UserCert,
		ValidPrincipals: []string{"guest"},
		ValidBefore:     1,
	}
	if err := expired.SignCert(rand.Reader, newKey(t)); err != nil {
		t.Fatal(err)
	}
	writeFile(t, path, keyLine(expired))
	var log strings.Builder
	_, err := AuthorizedKeys(path, slog.New(slog.NewTextHandler(&log, nil)))
	if err == nil || !strings.Contains(log.String(), "certificates") {
		t.Errorf("the error is %v, and the log has %q", err, log.String())
	}
}

func TestKeyFileIsReadAtEachLoginAndEachProblemLoggedOnce(t *testing.T) {
	path := filepath.Join(t.TempDir(), "keys")
	first, second := newKey(t).PublicKey(), newKey(t).PublicKey()
	var log strings.Builder
	logger := slog.New(slog.NewTextHandler(&log, nil))
	if _, err := AuthorizedKeys(path, logger); err == nil {
		t.Error("a missing file was accepted")
	}
	writeFile(t, path, keyLine(first)+"no-pty "+keyLine(second))
	trusts, err := AuthorizedKeys(path, logger)
	if err != nil {
		t.Fatal(err)
	}
	check := func(wantFirst, wantSecond bool, wantLines int) {
		t.Helper()
		if (trusts(first) == Trusted) != wantFirst || (trusts(second) == Trusted) != wantSecond {
			t.Errorf("the keys' trust is %d and %d", trusts(first), trusts(second))
		}
		if strings.Count(log.String(), "\n") != wantLines {
			t.Errorf("the log has %q", log.String())
		}
	}
	check(true, false, 1)
	writeFile(t, path, "no-pty "+keyLine(first)+keyLine(second))
	check(false, true, 2)
	if err := os.Remove(path); err != nil {
		t.Fatal(err)
	}
	check(false, false, 3)
	writeFile(t, path, keyLine(first))
	check(true, false, 3)
}
