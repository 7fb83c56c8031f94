package sshd

import (
	"bytes"
	"cmp"
	"io"
	"slices"
	"sync"
	"time"

	"golang.org/x/time/rate"
)

// The markers that a terminal puts around a paste.
const (
	pasteStart = "\x1b[200~"
	pasteEnd   = "\x1b[201~"
)

// escapeKey is the Escape key in the Kitty encoding, which Bubble Tea always understands. A bare
// ESC could join with whatever the program reads next, and swallow it.
const escapeKey = "\x1b[27u"

const (
	// maxPaste is the most that a paste may hold, in bytes. A longer one is dropped whole.
	maxPaste = 8 << 10
	// maxQueued is the most input that waits for a program that is not reading, in bytes.
	maxQueued = 16 << 10

	// escapeTimeout is how long an ESC must stand alone to be the Escape key. Bubble Tea waits as long.
	escapeTimeout = 50 * time.Millisecond
	// fragmentTimeout is how long the rest of a sequence may take to arrive.
	fragmentTimeout = 500 * time.Millisecond
	// pasteTimeout is how long a paste may go on with no chunk of at least minPasteChunk bytes,
	// which is more than typing sends at once. The paste is then taken to have lost its end.
	pasteTimeout  = 2 * time.Second
	minPasteChunk = 64
)

// inputFilter stands between a guest's terminal and the program. It accepts input at any speed,
// drops what is over the limits, and queues the rest. The program gets only whole characters,
// whole escape sequences and whole pastes, so nothing that is dropped affects what follows.
type inputFilter struct {
	mu sync.Mutex
	// readable is signalled when queue grows or the filter is closed.
	readable sync.Cond
	queue    []byte
	closed   bool
	// Keys and pastes have an allowance each, so that a paste does not use up the next keys'.
	keyAllowance, pasteAllowance *rate.Limiter

	// fragment is the start of a token whose rest has not arrived, and fragmentTime when it last grew.
	fragment     []byte
	fragmentTime time.Time

	inPaste bool
	// paste holds the text of the paste so far, until pasteLength passes maxPaste.
	paste         []byte
	pasteLength   int
	pasteDeadline time.Time
}

func newInputFilter(bytesPerSecond int) *inputFilter {
	f := &inputFilter{
		keyAllowance:   rate.NewLimiter(rate.Limit(bytesPerSecond), bytesPerSecond),
		pasteAllowance: rate.NewLimiter(rate.Limit(bytesPerSecond), maxQueued),
	}
	f.readable.L = &f.mu
	return f
}

// add takes the next chunk from the terminal. It never waits for the program.
func (f *inputFilter) add(chunk []byte) {
	f.mu.Lock()
	defer f.mu.Unlock()
	now := time.Now()
	if !f.inPaste {
		f.expireFragment(now)
	}
	input := chunk
	if len(f.fragment) > 0 {
		input = slices.Concat(f.fragment, chunk)
	}
	if f.inPaste {
		if len(chunk) >= minPasteChunk || bytes.Contains(input, []byte(pasteEnd)) {
			f.pasteDeadline = now.Add(pasteTimeout)
		} else if now.After(f.pasteDeadline) {
			f.resetPaste()
			input = chunk
		}
	}

	for len(input) > 0 {
		length, valid := scanToken(input)
		if length == 0 {
			break
		}
		if valid && f.inPaste {
			f.addToPaste(input[:length], now)
		} else if valid {
			f.addKey(input[:length], now)
		}
		input = input[length:]
	}
	f.fragment = append([]byte(nil), input...)
	f.fragmentTime = now
	if len(f.queue) > 0 || f.holdsLoneEscape() {
		f.readable.Signal()
	}
}

// holdsLoneEscape reports whether the input ends in an ESC that may be the Escape key.
func (f *inputFilter) holdsLoneEscape() bool {
	return !f.inPaste && len(f.fragment) == 1 && f.fragment[0] == esc
}

// expireFragment stops waiting for the rest of a token, if the time for that has passed. A lone
// ESC becomes the Escape key, and anything else is dropped.
func (f *inputFilter) expireFragment(now time.Time) {
	waited := now.Sub(f.fragmentTime)
	if f.holdsLoneEscape() && waited >= escapeTimeout {
		f.addKey(f.fragment, now)
		f.fragment = nil
	} else if waited >= fragmentTimeout {
		f.fragment = nil
	}
}

// addKey handles a token outside a paste.
func (f *inputFilter) addKey(token []byte, now time.Time) {
	switch {
	case string(token) == pasteStart:
		f.inPaste = true
		f.pasteDeadline = now.Add(pasteTimeout)
	case token[0] != esc:
		f.enqueue(token, f.keyAllowance, now)
	case len(token) == 1:
		f.enqueue([]byte(escapeKey), f.keyAllowance, now)
	case !resemblesPasteMarker(token):
		f.enqueue(token, f.keyAllowance, now)
	}
}

// resemblesPasteMarker reports whether Bubble Tea would take a sequence for either marker, as it
// does ESC [0200;1~. The program must see markers only around a whole paste.
func resemblesPasteMarker(sequence []byte) bool {
	parameters, isCSI := bytes.CutPrefix(sequence, []byte("\x1b["))
	parameters = bytes.TrimLeft(parameters, "0")
	hasMarkerNumber := bytes.HasPrefix(parameters, []byte("200")) || bytes.HasPrefix(parameters, []byte("201"))
	return isCSI && hasMarkerNumber && bytes.HasSuffix(parameters, []byte("~"))
}

// addToPaste handles a token inside a paste. Escape sequences are left out of the text, since
// one could hide the end marker from the program.
func (f *inputFilter) addToPaste(token []byte, now time.Time) {
	if string(token) == pasteEnd {
		if f.pasteLength <= maxPaste {
			f.enqueue(slices.Concat([]byte(pasteStart), f.paste, token), f.pasteAllowance, now)
		}
		f.resetPaste()
		return
	}
	f.pasteLength += len(token)
	if f.pasteLength <= maxPaste && token[0] != esc {
		f.paste = append(f.paste, token...)
	}
}

func (f *inputFilter) resetPaste() {
	f.inPaste = false
	f.paste = nil
	f.pasteLength = 0
}

// enqueue queues all of input for the program or, if that would pass a limit, none of it.
func (f *inputFilter) enqueue(input []byte, allowance *rate.Limiter, now time.Time) {
	if len(f.queue)+len(input) <= maxQueued && allowance.AllowN(now, len(input)) {
		f.queue = append(f.queue, input...)
	}
}

// close makes Read return io.EOF once the queue is empty.
func (f *inputFilter) close() {
	f.mu.Lock()
	defer f.mu.Unlock()
	f.closed = true
	f.readable.Broadcast()
}

// Read waits for input. It does not split a token between two reads, unless p cannot hold it.
func (f *inputFilter) Read(p []byte) (int, error) {
	f.mu.Lock()
	defer f.mu.Unlock()
	for len(f.queue) == 0 {
		if f.closed {
			return 0, io.EOF
		}
		f.waitForInput()
	}
	n := copy(p, f.queue[:wholeTokensWithin(f.queue, len(p))])
	f.queue = f.queue[n:]
	if len(f.queue) == 0 {
		f.queue = nil // An idle guest holds no buffer.
	}
	return n, nil
}

// waitForInput waits until there is news from the terminal, or a lone ESC has timed out. The
// caller holds the mutex.
func (f *inputFilter) waitForInput() {
	if f.holdsLoneEscape() {
		timer := time.AfterFunc(escapeTimeout-time.Since(f.fragmentTime), func() {
			f.mu.Lock()
			defer f.mu.Unlock()
			if f.holdsLoneEscape() {
				f.expireFragment(time.Now())
			}
			f.readable.Signal()
		})
		defer timer.Stop()
	}
	f.readable.Wait()
}

// wholeTokensWithin returns the length of the tokens at the start of input that fit in limit
// bytes. If not even the first fits, it returns limit.
func wholeTokensWithin(input []byte, limit int) int {
	if len(input) <= limit {
		return len(input)
	}
	total := 0
	for {
		length, _ := scanToken(input[total:])
		if length == 0 || total+length > limit {
			return cmp.Or(total, limit)
		}
		total += length
	}
}
