package game

import (
	"context"

	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"

	"arcade/ui/internal/kit"
)

// Open leads from one screen to another that needs the disk to be made. Meanwhile the first stays
// in view, keys wait for the second, and Esc cancels it.
func (e *Env) Open(from kit.Screen, open func(context.Context) (kit.Screen, error)) kit.Screen {
	return e.newOpening(from, open)
}

// Save is [Env.Open] for a step that changes what is stored. Esc does not cancel it, since the change
// might be made all the same.
func (e *Env) Save(from kit.Screen, save func(context.Context) (kit.Screen, error)) kit.Screen {
	o := e.newOpening(from, save)
	o.mustFinish = true
	return o
}

func (e *Env) newOpening(from kit.Screen, open func(context.Context) (kit.Screen, error)) *opening {
	ctx, cancel := context.WithCancel(e.ctx)
	o := &opening{Screen: from, cancel: cancel}
	o.open = func() tea.Msg {
		screen, err := open(ctx)
		result := opened{by: o, screen: screen, err: err}
		if err != nil {
			return result
		}
		// If nobody is waiting for the screen any more, its seat must not stay taken.
		if feed := screen.Info().Feed; feed != nil {
			result.keepFeed = context.AfterFunc(ctx, feed.Close)
		}
		return result
	}
	return o
}

// opening stands in for a screen while the next one is being made.
type opening struct {
	kit.Screen
	open       tea.Cmd
	cancel     context.CancelFunc
	mustFinish bool
}

// opened is the result of an [opening].
type opened struct {
	by     *opening
	screen kit.Screen
	err    error
	// keepFeed, if set, stops the screen's feed from being closed when the opening ends.
	keepFeed func() bool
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
			return o.Screen.Update(kit.OpenFailed{Err: msg.err})
		}
		if msg.keepFeed != nil {
			msg.keepFeed()
		}
		return msg.screen, nil
	case kit.Key:
		if key.Matches(msg, kit.Back) && !o.mustFinish {
			o.cancel()
			return o.Screen, nil
		}
		return o, nil
	}
	_, cmd := o.Screen.Update(msg)
	return o, cmd
}
