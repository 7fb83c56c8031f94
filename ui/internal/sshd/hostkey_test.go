package sshd

import (
	"encoding/base64"
	"encoding/hex"
	"strings"
	"testing"
)

func TestAliasIsTheStartOfThePublicKeysDigest(t *testing.T) {
	dir := t.TempDir()
	key, err := LoadHostKey(dir)
	if err != nil {
		t.Fatal(err)
	}
	digest, err := base64.RawStdEncoding.DecodeString(strings.TrimPrefix(key.Fingerprint, "SHA256:"))
	if err != nil || key.Alias != hex.EncodeToString(digest)[:5] {
		t.Errorf("the alias of %s is %q: %v", key.Fingerprint, key.Alias, err)
	}
	if again, err := LoadHostKey(dir); err != nil || again.Alias != key.Alias {
		t.Errorf("%q became %q: %v", key.Alias, again.Alias, err)
	}
}
