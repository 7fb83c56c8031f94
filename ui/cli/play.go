package cli

import (
	"cmp"
	"errors"
	"os"
	"time"

	"github.com/spf13/cobra"

	"arcade/ui"
	"arcade/ui/internal/kit"
)

var errNoTerminal = errors.New("the games need a terminal that is not dumb; " +
	"'arcade bowling score', 'arcade bowling prompt' and 'arcade battleship assist' work without one")

// screenFlags are the flags of every command that takes the whole screen.
type screenFlags struct {
	seed                         seedFlag
	noAnimation, noPixels, ascii bool
	listen                       addressFlag
}

func (f *screenFlags) register(cmd *cobra.Command) {
	f.seed.register(cmd, "play the same game for the same seed `N` and the same keys")
	f.registerLook(cmd)
	cmd.Flags().BoolVar(&f.noPixels, "no-pixels", false, "draw pictures in half blocks, even where real pixels work")
	cmd.Flags().Var(&f.listen, "listen",
		"once friends are invited, listen on this `address` (default port 23234, on all interfaces)")
}

// registerLook registers only the flags that change how the screen looks.
func (f *screenFlags) registerLook(cmd *cobra.Command) {
	cmd.Flags().BoolVar(&f.noAnimation, "no-animation", false, "show every result at once")
	registerASCII(cmd, &f.ascii)
}

// player describes the user of this process. Only flags that were given override the saved settings.
func (f *screenFlags) player(cmd *cobra.Command) ui.Player {
	player := ui.Player{Dir: dataDir(), Zone: time.Local, Seed: f.seed.get(cmd), Listen: f.listen.address}
	if cmd.Flags().Changed("no-animation") {
		player.Animate = new(!f.noAnimation)
	}
	if cmd.Flags().Changed("no-pixels") {
		player.Pixels = new(!f.noPixels)
	}
	if cmd.Flags().Changed("ascii") {
		player.ASCII = &f.ascii
	}
	return player
}

// play runs the full-screen program on the process's terminal.
func (f *screenFlags) play(cmd *cobra.Command, start ui.Start) error {
	limitHeadroom(35) // Each frame of real pixels is megabytes of garbage.
	postponeFirstCollection()
	terminal := ui.Terminal{In: cmd.InOrStdin(), Out: cmd.OutOrStdout(), Env: os.Environ(), CanSuspend: canSuspend()}
	// Signals are caught here, where there is a terminal to restore, and not for all commands.
	// A command that is waiting for input must still be ended by Ctrl+C.
	ctx, stop := catchSignals(cmd.Context())
	defer stop()
	err := ui.Run(ctx, terminal, f.player(cmd), func(arcade *ui.Arcade) (kit.Screen, error) {
		// A mistake in the command line is reported first, since finding a terminal would not correct it.
		first, err := start(arcade)
		if !isTerminal(terminal.In) || !isTerminal(terminal.Out) || os.Getenv("TERM") == "dumb" {
			err = cmp.Or(err, errNoTerminal)
		}
		return first, err
	})
	if ctx.Err() == nil {
		return err
	}
	if errors.Is(err, ui.ErrNotSaved) {
		report(cmd.ErrOrStderr(), err)
	}
	return errInterrupted
}
