package game

import (
	"context"

	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"

	"arcade/ui/internal/kit"
)

// OpenFailed tells a screen why the one that it asked for could not be opened.
type OpenFailed struct {
	Err error
}

// Open leads from one screen to another that takes the disk to make. Meanwhile the
// first stays in view, keys wait for the second, and Esc calls it off.
func (h *Env) Open(from kit.Screen, open func(context.Context) (kit.Screen, error)) kit.Screen {
	ctx, cancel := context.WithCancel(h.ctx)
	o := &opening{Screen: from, cancel: cancel}
	o.open = func() tea.Msg {
		screen, err := open(ctx)
		result := opened{by: o, screen: screen, err: err, keep: func() bool { return true }}
		if err == nil && screen.Info().Client != nil {
			// If nobody is waiting for the screen any more, its seat must not stay taken.
			result.keep = context.AfterFunc(ctx, screen.Info().Client.Leave)
		}
		return result
	}
	return o
}

type opening struct {
	kit.Screen
	open   tea.Cmd
	cancel context.CancelFunc
}

type opened struct {
	by     *opening
	screen kit.Screen
	err    error
	keep   func() bool
}

func (o *opening) Init() tea.Cmd { return o.open }

func (o *opening) Info() kit.Info {
	info := o.Screen.Info()
	info.Busy = true
	return info
}

func (o *opening) Update(msg tea.Msg) (kit.Screen, tea.Cmd) {
	switch msg := msg.(type) {
	case opened:
		if msg.by != o {
			return o, nil
		}
		defer o.cancel()
		if msg.err != nil {
			return o.Screen.Update(OpenFailed{msg.err})
		}
		msg.keep()
		return msg.screen, nil
	case kit.Key:
		if key.Matches(msg, kit.Back) {
			o.cancel()
			return o.Screen, nil
		}
		return o, nil
	}
	_, cmd := o.Screen.Update(msg)
	return o, cmd
}
