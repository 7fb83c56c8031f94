package sshd

import (
	"crypto/ed25519"
	"crypto/sha256"
	"io"
	"log/slog"
	"os"
	"path/filepath"
	"slices"
	"testing"

	gossh "golang.org/x/crypto/ssh"
)

// untouchedKey signs as a security key does that nobody has touched (OpenSSH's PROTOCOL.u2f).
type untouchedKey struct {
	public  gossh.PublicKey
	private ed25519.PrivateKey
}

func (k untouchedKey) PublicKey() gossh.PublicKey { return k.public }

func (k untouchedKey) Sign(_ io.Reader, data []byte) (*gossh.Signature, error) {
	application, message := sha256.Sum256([]byte("ssh:")), sha256.Sum256(data)
	flagsAndCounter := make([]byte, 5)
	signed := ed25519.Sign(k.private, slices.Concat(application[:], flagsAndCounter, message[:]))
	return &gossh.Signature{Format: gossh.KeyAlgoSKED25519, Blob: signed, Rest: flagsAndCounter}, nil
}

func TestASecurityKeyNeedsNoTouchOnlyIfItsLineSaysSo(t *testing.T) {
	private := ed25519.NewKeyFromSeed(make([]byte, ed25519.SeedSize))
	public, err := gossh.ParsePublicKey(gossh.Marshal(struct{ Name, Key, Application string }{
		gossh.KeyAlgoSKED25519, string(private.Public().(ed25519.PublicKey)), "ssh:",
	}))
	if err != nil {
		t.Fatal(err)
	}
	for option, wantIn := range map[string]bool{"": false, "no-touch-required ": true} {
		path := filepath.Join(t.TempDir(), "keys")
		if err := os.WriteFile(path, append([]byte(option), gossh.MarshalAuthorizedKey(public)...), 0o600); err != nil {
			t.Fatal(err)
		}
		trusts, err := AuthorizedKeys(path, slog.New(slog.DiscardHandler))
		if err != nil {
			t.Fatal(err)
		}
		_, login := serve(t, func(config *Config) {
			config.Trusts = trusts
			config.Admit = func(string) (bool, error) { return false, nil }
		})
		client, err := gossh.Dial("tcp", login.Address, &gossh.ClientConfig{
			Auth:            []gossh.AuthMethod{gossh.PublicKeys(untouchedKey{public, private})},
			HostKeyCallback: gossh.InsecureIgnoreHostKey(),
		})
		if (err == nil) != wantIn {
			t.Errorf("with the options %q: %v", option, err)
		}
		if err == nil {
			_ = client.Close()
		}
	}
}
