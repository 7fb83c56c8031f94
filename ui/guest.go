package ui

import (
	"context"
	"math/rand/v2"

	tea "charm.land/bubbletea/v2"

	"arcade/ui/internal/friends/hosting"
	"arcade/ui/internal/kit"
	"arcade/ui/internal/sshd"
	"arcade/ui/internal/text"
)

// guestFramesPerSecond is enough for a screen that a network carries.
const guestFramesPerSecond = 60

// ServerConfig returns the part of a server's configuration that has it run this program for each
// guest. The guests share the owner's zone and display flags, and have folders under the owner's.
func ServerConfig(owner Player) hosting.Config {
	return hosting.Config{Dir: owner.Dir, Zone: owner.Zone, Codecs: codecs, Program: guestProgram(owner)}
}

// guestProgram is [Run] for a guest.
func guestProgram(owner Player) hosting.GuestProgram {
	return func(ctx context.Context, visit *hosting.Visit, guest *sshd.Guest) string {
		terminal := Terminal{In: guest, Out: guest, Env: guest.Env, remote: true}
		r := newRoot(ctx, terminal, guestPlayer(owner, visit))
		r.window = kit.Size(guest.Size) // Keys typed ahead can arrive before Bubble Tea gives the size.
		r.arcade.env.Lag = guest.Lag
		defer r.close() //nolint:errcheck // This is for a panic. Otherwise the root is closed below.

		first, err := visit.FirstScreen(ctx)
		if err != nil {
			return text.Sentence(err)
		}
		r.show(first)
		runGuest(ctx, r, terminal, guest)

		saveErr := r.close()
		if words := visit.LastWords(ctx, saveErr); words != "" {
			return words
		}
		return r.arcade.env.ExitMessage
	}
}

func guestPlayer(owner Player, visit *hosting.Visit) Player {
	return Player{
		Dir:     visit.Dir,
		Zone:    owner.Zone,
		Seed:    rand.Uint64(),
		Animate: owner.Animate,
		ASCII:   owner.ASCII,
		visit:   visit,
	}
}

// runGuest runs a root on a guest's terminal, within the guest's budget of work.
func runGuest(ctx context.Context, r *root, terminal Terminal, guest *sshd.Guest) {
	model := &pacer{root: r, budget: newWorkBudget(ctx)}
	program, guard := newProgram(ctx, model, terminal,
		tea.WithFPS(guestFramesPerSecond), tea.WithWindowSize(guest.Size.Width, guest.Size.Height))
	go func() {
		for {
			select {
			case size := <-guest.Resizes:
				program.Send(tea.WindowSizeMsg{Width: size.Width, Height: size.Height})
			case <-r.arcade.env.Context().Done():
				return
			}
		}
	}()
	_, _ = program.Run() // However it ended, there is only the guest to tell.
	if report := guard.firstPanic.Load(); report != nil {
		panic(*report) // The SSH server logs it, and goes on.
	}
}
