package sshd

import (
	"crypto/ed25519"
	"crypto/sha256"
	"encoding/hex"
	"encoding/pem"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"arcade/ui/internal/atomicfile"

	gossh "golang.org/x/crypto/ssh"
)

const aliasLength = 5

// HostKey is the private key with which the server proves its identity to guests.
type HostKey struct {
	signer gossh.Signer
	// Fingerprint is the public key's SHA-256 fingerprint, in the form that ssh shows.
	Fingerprint string
	// Alias is five lower-case hex digits derived from the public key. Given to ssh as
	// HostKeyAlias, it keeps two servers at one address from clashing in known_hosts.
	Alias string
}

// LoadHostKey reads the host key from the data folder dir, first creating the key if there is none.
func LoadHostKey(dir string) (HostKey, error) {
	path := filepath.Join(dir, "host_key")
	stored, err := os.ReadFile(path)
	if errors.Is(err, fs.ErrNotExist) {
		if err = createHostKey(path); err == nil {
			stored, err = os.ReadFile(path)
		}
	}
	if err != nil {
		return HostKey{}, fmt.Errorf("the host key: %w", err)
	}
	signer, err := gossh.ParsePrivateKey(stored)
	if err != nil {
		return HostKey{}, fmt.Errorf("host_key in the data folder is damaged, and was left untouched: %w", err)
	}
	digest := sha256.Sum256(signer.PublicKey().Marshal())
	return HostKey{
		signer:      signer,
		Fingerprint: gossh.FingerprintSHA256(signer.PublicKey()),
		Alias:       hex.EncodeToString(digest[:])[:aliasLength],
	}, nil
}

// createHostKey writes a new key atomically, readable by its owner alone. It never replaces an existing file.
func createHostKey(path string) error {
	_, private, _ := ed25519.GenerateKey(nil) // The system's randomness never fails.
	block, err := gossh.MarshalPrivateKey(private, "")
	if err != nil {
		return err
	}
	err = atomicfile.Create(path, pem.EncodeToMemory(block))
	if errors.Is(err, fs.ErrExist) {
		return nil // Another process has just created the key.
	}
	return err
}
