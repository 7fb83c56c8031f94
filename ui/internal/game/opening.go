package game

import (
	"context"

	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"

	"arcade/ui/internal/kit"
)

// Open leads from one screen to another that needs the disk to be made. Meanwhile the first stays
// in view, keys wait for the second, and Esc cancels it. If it fails, the first is sent [kit.OpenFailed].
func (e *Env) Open(from kit.Screen, open func(context.Context) (kit.Screen, error)) kit.Screen {
	return &opening{Screen: from, ctx: e.ctx, canCancel: true, step: stepTo(open)}
}

// Save is [Env.Open] for a step that changes what is stored. Esc does not cancel it, since the change
// might be made all the same.
func (e *Env) Save(from kit.Screen, save func(context.Context) (kit.Screen, error)) kit.Screen {
	return e.SaveThen(from, stepTo(save))
}

// SaveThen is [Env.Save] for a step that goes on to change a screen, which no command may touch.
func (e *Env) SaveThen(from kit.Screen, save Step) kit.Screen {
	return &opening{Screen: from, ctx: e.ctx, step: save}
}

// Step runs in a command. Unless it fails, next is then called on the UI's goroutine.
type Step func(context.Context) (next func() kit.Screen, err error)

// stepTo returns the step that makes a screen. If nobody is waiting for the screen any more, its seat
// must not stay taken.
func stepTo(open func(context.Context) (kit.Screen, error)) Step {
	return func(ctx context.Context) (func() kit.Screen, error) {
		screen, err := open(ctx)
		keepFeed := func() bool { return true }
		if err == nil && screen != nil && screen.Info().Feed != nil {
			keepFeed = context.AfterFunc(ctx, screen.Info().Feed.Close)
		}
		return func() kit.Screen {
			keepFeed()
			return screen
		}, err
	}
}

// opening stands in for a screen while the next one is being made.
type opening struct {
	kit.Screen
	step      Step
	ctx       context.Context
	cancel    context.CancelFunc
	canCancel bool
}

// opened is the result of an [opening].
type opened struct {
	by   *opening
	next func() kit.Screen
	err  error
}

func (o *opening) Init() tea.Cmd {
	if o.cancel != nil { // The step went on beneath a question.
		return nil
	}
	ctx, cancel := context.WithCancel(o.ctx)
	o.cancel = cancel
	return func() tea.Msg {
		next, err := o.step(ctx)
		return opened{by: o, next: next, err: err}
	}
}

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
		return msg.next(), nil
	case kit.Key:
		if key.Matches(msg, kit.Back) && o.canCancel {
			o.cancel()
			return o.Screen, nil
		}
		return o, nil
	}
	_, cmd := o.Screen.Update(msg)
	return o, cmd
}

// SaveIfSure is [Env.SaveThen] behind a question, whose button for going ahead has a label.
func (e *Env) SaveIfSure(from kit.Screen, question, label string, save Step) kit.Screen {
	return kit.AskFirst(from, question, kit.LeadsTo(label, func() kit.Screen { return e.SaveThen(from, save) }))
}
