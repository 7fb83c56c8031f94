package ui

import (
	"context"
	"errors"
	"math/rand/v2"
	"runtime"

	tea "charm.land/bubbletea/v2"
	"golang.org/x/time/rate"

	"arcade/ui/internal/friends"
	"arcade/ui/internal/kit"
	"arcade/ui/internal/sshd"
	"arcade/ui/internal/table"
	"arcade/ui/internal/text"
)

// guestFramesPerSecond is enough for a screen that a network carries.
const guestFramesPerSecond = 60

// guestFrames is the views a second that a process draws before it cuts animations short.
// They take about a quarter of each core.
var guestFrames = rate.NewLimiter(rate.Limit(120*runtime.GOMAXPROCS(0)), 20)

// play runs one guest's program. Someone with an invitation alone has that seat and
// nothing more. On a server, a key has a folder, and a visitor only memory.
func (h *house) play(ctx context.Context, guest *sshd.Guest) (farewell string) {
	player := Player{Zone: h.owner.Zone, Seed: rand.Uint64(), Animate: h.owner.Animate}
	code, invited := friends.AsCode(guest.User)
	if h.service != nil {
		player.ASCII = h.owner.ASCII
	}
	if guest.Key != "" && h.hasRoomFor(guest.Key) {
		player.Dir, player.key = h.folder("players", guest.Key), guest.Key
	}
	r := newRoot(ctx, Terminal{Env: guest.Env}, player)
	r.window = kit.Size(guest.Size) // Keys typed ahead can arrive before Bubble Tea tells it.
	a := r.arcade
	a.store.SetQuota(spaceForAKey)
	a.host.Lag, a.venue, r.oneSeat = guest.Lag, &h.venue, invited && player.key == ""
	if !r.oneSeat {
		a.house = h
	}
	defer func() {
		if err := r.close(); err != nil {
			h.log.Error("not saved", "key", guest.Key, "why", err.Error())
		}
	}()
	if invited {
		at, found := h.hall.Invited(code)
		if !found {
			return text.Sentence(table.ErrNoSeat)
		}
		screen, err := a.attend(ctx, h.hall, at.Kind, at.ID, table.Ticket{Code: code, Key: player.key})
		if err != nil {
			return text.Sentence(err)
		}
		r.show(screen)
	}

	model := &guarded{paced: paced{root: r, frames: guestFrames}}
	program := tea.NewProgram(model,
		tea.WithContext(ctx), tea.WithInput(guest), tea.WithOutput(guest), tea.WithEnvironment(guest.Env), tea.WithoutSignalHandler(),
		tea.WithFPS(guestFramesPerSecond), tea.WithColorProfile(r.look.Profile), tea.WithWindowSize(guest.Size.Width, guest.Size.Height))
	model.stop = program.Kill
	go func() {
		for {
			select {
			case size := <-guest.Resizes:
				program.Send(tea.WindowSizeMsg{Width: size.Width, Height: size.Height})
			case <-a.host.Context().Done():
				return
			}
		}
	}()
	_, _ = program.Run() // However it ended, there is only the guest to tell.
	if fault := model.fault.Load(); fault != nil {
		panic(*fault) // The server logs it, and goes on.
	}
	switch why := context.Cause(ctx); {
	case r.lostSeat != nil && r.oneSeat:
		return text.Sentence(r.lostSeat)
	case why != nil && !errors.Is(why, context.Canceled):
		return text.Sentence(why)
	case r.oneSeat:
		return "You have left the game. The same line brings you back."
	default:
		return a.host.ExitMessage
	}
}
