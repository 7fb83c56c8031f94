package cli

import (
	"errors"
	"fmt"
	"log/slog"

	"charm.land/ssh"
	"github.com/spf13/cobra"

	"arcade/ui"
	"arcade/ui/internal/friends/hosting"
	"arcade/ui/internal/sshd"
)

// serveFlags are the flags of the serve command.
type serveFlags struct {
	screen   screenFlags
	keysFile string
	open     bool
}

func newServeCommand() *cobra.Command {
	var flags serveFlags
	cmd := &cobra.Command{
		Use:   "serve",
		Short: "Serve the whole arcade over SSH",
		Example: "  arcade serve --authorized-keys ~/.ssh/authorized_keys\n" +
			"  arcade serve --open --listen :2222",
		Args:              cobra.NoArgs,
		ValidArgsFunction: cobra.NoFileCompletions,
		RunE:              func(cmd *cobra.Command, _ []string) error { return flags.serve(cmd) },
	}
	flags.screen.registerLook(cmd)
	cmd.Flags().Var(&flags.screen.listen, "listen", "listen on this `address` (default port 23234)")
	cmd.Flags().StringVar(&flags.keysFile, "authorized-keys", "", "let in the public keys in this `file`")
	cmd.Flags().BoolVar(&flags.open, "open", false, "let anyone in, with a key or without")
	return cmd
}

// localOnly reports whether the flags have not said who may come in from other machines.
func (f *serveFlags) localOnly() bool { return f.keysFile == "" && !f.open }

func (f *serveFlags) address() sshd.Address {
	switch {
	case f.screen.listen.address != nil:
		return *f.screen.listen.address
	case f.localOnly():
		return sshd.Address{Host: "127.0.0.1", Port: sshd.DefaultPort}
	}
	return sshd.Address{Port: sshd.DefaultPort}
}

func (f *serveFlags) serve(cmd *cobra.Command) error {
	address := f.address()
	if f.open && f.keysFile != "" {
		return usagef("choose --authorized-keys or --open, not both")
	}
	if f.localOnly() && !address.Loopback() {
		return usagef("to listen on %s, say who may come in: --authorized-keys FILE or --open", address)
	}

	config := ui.ServerConfig(f.screen.player(cmd))
	config.Log = slog.New(slog.NewTextHandler(cmd.ErrOrStderr(), nil))
	config.Visitors = f.keysFile == ""
	config.Trusts = func(ssh.PublicKey) sshd.Trust { return sshd.Trusted }
	if f.keysFile != "" {
		trusts, err := sshd.AuthorizedKeys(f.keysFile, config.Log)
		if err != nil {
			return err
		}
		config.Trusts = trusts
	}

	limitHeadroom(30)
	ctx, stop := catchSignals(cmd.Context())
	defer stop()
	server := hosting.NewServer(ctx, config)
	err := server.Serve(ctx, address, func(at sshd.Address, fingerprint string) {
		out := cmd.OutOrStdout()
		fmt.Fprintf(out, "listening on %s\n", at)
		fmt.Fprintf(out, "connect with: ssh -p %d %s\n", at.Port, at.Hosts()[0])
		fmt.Fprintf(out, "host key: %s\n", fingerprint)
		if f.localOnly() {
			fmt.Fprintln(out, "Only this machine can connect. To let others in, add --authorized-keys FILE or --open.")
		}
	})
	return errors.Join(err, server.Close())
}

// addressFlag is --listen.
type addressFlag struct {
	// address is nil unless the flag was given.
	address *sshd.Address
}

func (f *addressFlag) Set(text string) error {
	address, err := sshd.ParseAddress(text)
	f.address = &address
	return err
}

func (f *addressFlag) String() string {
	if f.address == nil {
		return ""
	}
	return f.address.String()
}

func (*addressFlag) Type() string { return "address" }
