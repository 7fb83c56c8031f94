package cli

import (
	"fmt"
	"log/slog"
	"os/signal"
	"syscall"

	"charm.land/ssh"
	"github.com/spf13/cobra"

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
				var err error
				if service.Trusts, err = sshd.AuthorizedKeys(keysFile, service.Log); err != nil {
					return err
				}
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
