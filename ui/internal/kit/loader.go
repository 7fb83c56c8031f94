package kit

import (
	"context"

	tea "charm.land/bubbletea/v2"
)

// Reply is the result of a command, as a function that hands it over. The root calls it on the UI's
// goroutine, whichever screen is in front by then, so a reply needs no address.
type Reply func()

// Reading reads from the disk in a command, and returns what is to be done with the result.
type Reading func(context.Context) Reply

// Loader reads what a screen needs while the screen stays in front. The zero value is ready to use.
type Loader struct {
	// cancel is nil unless a reading is under way.
	cancel context.CancelFunc
	// version is that of the latest reading. It counts only while hasVersion is set.
	version    int64
	hasVersion bool
}

// Load starts a reading, and calls off any earlier one.
func (l *Loader) Load(ctx context.Context, read Reading) tea.Cmd {
	l.Cancel()
	ctx, l.cancel = context.WithCancel(ctx)
	return func() tea.Msg {
		reply := read(ctx)
		return Reply(func() {
			if ctx.Err() == nil {
				l.cancel()
				l.cancel = nil
				reply()
			}
		})
	}
}

// Refresh is Load, unless this version of the data has been asked for already.
func (l *Loader) Refresh(ctx context.Context, version int64, read Reading) tea.Cmd {
	if l.hasVersion && l.version == version {
		return nil
	}
	cmd := l.Load(ctx, read)
	l.Assume(version)
	return cmd
}

// Assume notes that the screen has a version of the data, which it got by other means.
func (l *Loader) Assume(version int64) {
	l.version = version
	l.hasVersion = true
}

// Loading reports whether a reading is under way.
func (l *Loader) Loading() bool { return l.cancel != nil }

// Cancel calls off any reading that is under way. Its reply is dropped.
func (l *Loader) Cancel() {
	if l.cancel != nil {
		l.cancel()
		l.cancel = nil
		l.hasVersion = false
	}
}
