package cli

import (
	"errors"
	"math/rand/v2"
	"os"
	"os/signal"
	"syscall"

	"github.com/spf13/cobra"

	"arcade/ui"
	"arcade/ui/internal/host"
	"arcade/ui/internal/kit"
	store "arcade/ui/internal/oldstore"
)

var errNoTerminal = errors.New("the games need a terminal that is not dumb; " +
	"'arcade bowling score', 'arcade bowling prompt' and 'arcade battleship assist' work without one")

// seedFlag is --seed, which is random unless it is given.
type seedFlag struct {
	value int64
}

func (f *seedFlag) register(cmd *cobra.Command, usage string) {
	cmd.Flags().Int64Var(&f.value, "seed", 0, usage)
}

func (f *seedFlag) get(cmd *cobra.Command) uint64 {
	if cmd.Flags().Changed("seed") {
		return uint64(f.value)
	}
	return rand.Uint64()
}

// screenFlags are the flags of every command that takes the whole screen.
type screenFlags struct {
	seed               seedFlag
	noAnimation, ascii bool
}

func (f *screenFlags) register(cmd *cobra.Command) {
	f.seed.register(cmd, "play the same game for the same seed `N` and the same keys")
	cmd.Flags().BoolVar(&f.noAnimation, "no-animation", false, "show every result at once")
	registerASCII(cmd, &f.ascii)
}

// play runs the full-screen program from the screen that open returns, or from
// the menu if that is nil.
func (f *screenFlags) play(cmd *cobra.Command, open func(*host.Host) (kit.Screen, error)) error {
	h := host.New(store.New(store.DefaultDir()), f.seed.get(cmd))
	if cmd.Flags().Changed("no-animation") {
		h.Animate = !f.noAnimation
	}
	if cmd.Flags().Changed("ascii") {
		h.ASCII = f.ascii
	}
	first, err := open(h)
	if err != nil {
		return err
	}
	if !isTerminal(cmd.InOrStdin()) || !isTerminal(cmd.OutOrStdout()) || os.Getenv("TERM") == "dumb" {
		return errNoTerminal
	}
	// Only here are signals caught, since only here is there a terminal to restore.
	// A command waiting on its input must still die of Ctrl+C.
	ctx, stop := signal.NotifyContext(cmd.Context(), syscall.SIGHUP, syscall.SIGINT, syscall.SIGTERM)
	defer stop()
	if err = ui.Run(ctx, h, first); ctx.Err() != nil {
		return errInterrupted
	}
	return err
}
