package cli

import (
	"bytes"
	"errors"
	"fmt"
	"log/slog"
	"os"
	"os/signal"
	"slices"
	"strings"
	"syscall"

	"charm.land/ssh"
	"github.com/spf13/cobra"
	gossh "golang.org/x/crypto/ssh"

	"arcade/ui"
	"arcade/ui/internal/sshd"
)

func newServeCommand() *cobra.Command {
	var (
		screen   screenFlags
		keysFile string
		open     bool
	)
	cmd := &cobra.Command{
		Use:               "serve",
		Short:             "Serve the whole arcade over SSH",
		Example:           "  arcade serve --authorized-keys ~/.ssh/authorized_keys\n  arcade serve --open --listen :2222",
		Args:              cobra.NoArgs,
		ValidArgsFunction: cobra.NoFileCompletions,
		RunE: func(cmd *cobra.Command, _ []string) error {
			service := ui.Service{
				Owner: screen.player(cmd), Address: sshd.Address{Port: sshd.DefaultPort}, Log: slog.New(slog.NewTextHandler(cmd.ErrOrStderr(), nil)),
				Trusts: func(ssh.PublicKey) bool { return true }, Visitors: keysFile == "",
			}
			alone := keysFile == "" && !open
			if alone {
				service.Address.Host = "127.0.0.1"
			}
			if screen.listen.given {
				service.Address = screen.listen.Address
			}
			switch {
			case open && keysFile != "":
				return usagef("choose --authorized-keys or --open, not both")
			case alone && !service.Address.Loopback():
				return usagef("to listen on %s, say who may come in: --authorized-keys FILE or --open", service.Address)
			case keysFile != "":
				if _, err := authorizedKeys(keysFile); err != nil {
					return err
				}
				service.Trusts = trustsKeysIn(keysFile, service.Log)
			}
			service.Listening = func(address sshd.Address, key sshd.HostKey) {
				out := cmd.OutOrStdout()
				fmt.Fprintf(out, "listening on %s\nconnect with: ssh -p %d %s\nhost key: %s\n", address, address.Port, address.Hosts()[0], key.Fingerprint)
				if alone {
					fmt.Fprintln(out, "Only this machine can connect. To let others in, add --authorized-keys FILE or --open.")
				}
			}
			limitHeadroom(30)
			ctx, stop := signal.NotifyContext(cmd.Context(), syscall.SIGHUP, syscall.SIGINT, syscall.SIGTERM)
			defer stop()
			return ui.Serve(ctx, service)
		},
	}
	screen.registerLook(cmd)
	cmd.Flags().Var(&screen.listen, "listen", "listen on this `address` (default port 23234)")
	cmd.Flags().StringVar(&keysFile, "authorized-keys", "", "let in the public keys in this `file`")
	cmd.Flags().BoolVar(&open, "open", false, "let anyone in, with a key or without")
	return cmd
}

// trustsKeysIn reads the file at each login, so that a change needs no restart.
func trustsKeysIn(path string, log *slog.Logger) func(ssh.PublicKey) bool {
	return func(offered ssh.PublicKey) bool {
		keys, err := authorizedKeys(path)
		if err != nil {
			log.Error("no key can log in", "why", err.Error())
		}
		return slices.ContainsFunc(keys, func(key gossh.PublicKey) bool { return ssh.KeysEqual(key, offered) })
	}
}

// authorizedKeys reads a file as OpenSSH does, but for keys with restrictions that are not
// enforced here. Those are left out, which is the safe way to be wrong.
func authorizedKeys(path string) (keys []gossh.PublicKey, err error) {
	rest, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	for rest = bytes.TrimPrefix(rest, []byte("\ufeff")); len(rest) > 0; {
		key, _, options, after, err := gossh.ParseAuthorizedKey(rest)
		if err != nil {
			break // It skips bad lines, and fails only when no key is left.
		}
		if rest = after; !slices.ContainsFunc(options, restricts) {
			keys = append(keys, key)
		}
	}
	if keys == nil {
		return nil, errors.New(path + " has no public key that can be used; each line is like 'ssh-ed25519 AAAA… name'")
	}
	return keys, nil
}

func restricts(option string) bool {
	name, _, _ := strings.Cut(strings.ToLower(option), "=")
	return slices.Contains([]string{"from", "command", "expiry-time", "cert-authority"}, name)
}

// addressFlag is --listen.
type addressFlag struct {
	sshd.Address
	given bool
}

func (f *addressFlag) Set(text string) (err error) {
	f.Address, err = sshd.ParseAddress(text)
	f.given = true
	return err
}

func (f *addressFlag) String() string {
	if !f.given {
		return ""
	}
	return f.Address.String()
}

func (*addressFlag) Type() string { return "address" }
