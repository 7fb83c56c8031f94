package sshd

import (
	"crypto/ed25519"
	"encoding/pem"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"arcade/ui/internal/atomicfile"

	gossh "golang.org/x/crypto/ssh"
)

// HostKey is how guests know the server.
type HostKey struct {
	pem []byte
	// Fingerprint is as ssh shows it.
	Fingerprint string
}

// LoadHostKey returns the key in a data folder, and makes it the first time.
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
	return HostKey{stored, gossh.FingerprintSHA256(signer.PublicKey())}, nil
}

// createHostKey writes the file whole, for its owner alone, and never over another's.
func createHostKey(path string) error {
	_, private, _ := ed25519.GenerateKey(nil) // The system's randomness never fails.
	block, err := gossh.MarshalPrivateKey(private, "")
	if err != nil {
		return err
	}
	err = atomicfile.Create(path, pem.EncodeToMemory(block))
	if errors.Is(err, fs.ErrExist) {
		return nil // Another window has just made one.
	}
	return err
}
