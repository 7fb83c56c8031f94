package sshd

import (
	"bytes"
	"context"
	"fmt"
	"io"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	uv "github.com/charmbracelet/ultraviolet"
)

const upKey = "\x1b[A"

func bracketed(text string) string { return pasteStart + text + pasteEnd }

// addInChunks feeds input to a filter, size bytes at a time.
func addInChunks(f *inputFilter, input string, size int) {
	for chunk := range slices.Chunk([]byte(input), size) {
		f.add(chunk)
	}
}

// readAll closes a filter and returns what it had queued.
func readAll(f *inputFilter) string {
	f.close()
	queued, _ := io.ReadAll(f)
	return string(queued)
}

func TestInputIsTheSameHoweverItIsSplit(t *testing.T) {
	const ordinary = "aé界\r\x03" + upKey + "\x1bOP\x1bx\x1b[<0;10;5M\x1b[M \xc8\x9b" +
		"\x1b]11;rgb:0/0/0\a\x1bP>|xterm\x1b\\"
	longest := bracketed(strings.Repeat("p", maxPaste))
	for name, c := range map[string]struct{ input, want string }{
		"keys and answers":         {ordinary, ordinary},
		"the longest paste":        {"a" + longest + "b", "a" + longest + "b"},
		"a paste one byte longer":  {"a" + bracketed(strings.Repeat("p", maxPaste+1)) + "b", "ab"},
		"a paste after a long one": {bracketed(strings.Repeat("p", 100_000)) + bracketed("p"), bracketed("p")},
		"a pasted colour":          {bracketed("\x1b[31mred\n"), bracketed("red\n")},
		"a pasted ESC":             {bracketed("p\x1b") + "b", bracketed("p") + "b"},
		"a pasted half string":     {bracketed("p\x1b]0;title") + "b", bracketed("p") + "b"},
		"a pasted half report":     {bracketed("p\x1b[M") + "b", bracketed("p") + "b"},
		"a pasted half character":  {bracketed("p\xe7") + "b", bracketed("p") + "b"},
		"a stray end marker":       {pasteEnd + "b", "b"},
		"a broken sequence":        {"\x1b[1;" + upKey, upKey},
		"an 8-bit control code":    {"\x9db", "b"},
		"Escape and an arrow":      {"\x1b" + upKey, escapeKey + upKey},
	} {
		for _, size := range []int{1, 2, 5, 1 << 10} {
			synctest.Test(t, func(t *testing.T) {
				f := newInputFilter(DefaultLimits.InputRate)
				addInChunks(f, c.input, size)
				if got := readAll(f); got != c.want {
					t.Errorf("%s, %d bytes at a time: got %.80q", name, size, got)
				}
			})
		}
	}
}

func TestInputOverTheRateIsDroppedInWholeKeys(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		f := newInputFilter(DefaultLimits.InputRate)
		addInChunks(f, strings.Repeat(upKey, 100_000), 1<<10)
		time.Sleep(time.Millisecond)
		f.add([]byte("x"))
		if got := readAll(f); got != strings.Repeat(upKey, DefaultLimits.InputRate/len(upKey))+"x" {
			t.Errorf("got %d bytes, ending %q", len(got), got[len(got)-10:])
		}
	})
}

func TestTheQueueIsBoundedAndIsReadInWholeKeys(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		f := newInputFilter(DefaultLimits.InputRate)
		for range 60 {
			f.add(bytes.Repeat([]byte(upKey), 1000))
			time.Sleep(time.Second)
		}
		f.close()
		total := 0
		chunk := make([]byte, 4096)
		for n, err := f.Read(chunk); err == nil; n, err = f.Read(chunk) {
			if total += n; n%len(upKey) != 0 {
				t.Errorf("a read ended in %q", chunk[n-5:n])
			}
		}
		if total == 0 || total > maxQueued {
			t.Errorf("%d bytes were queued", total)
		}
	})
}

func TestAPasteThatNeverEndsIsGivenUpEvenWhileTheGuestTypes(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		f := newInputFilter(DefaultLimits.InputRate)
		f.add([]byte(pasteStart + "lost"))
		for range 10 {
			time.Sleep(pasteTimeout / 10)
			f.add([]byte("?"))
		}
		time.Sleep(time.Millisecond)
		f.add([]byte("x"))
		if got := readAll(f); got != "x" {
			t.Errorf("got %q", got)
		}
	})
}

func TestAPasteThatStallsDoesNotTurnIntoKeys(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		f := newInputFilter(DefaultLimits.InputRate)
		text := strings.Repeat("p", maxPaste)
		for _, chunk := range []string{pasteStart + text, text, text + pasteEnd[:1], pasteEnd[1:], "x"} {
			f.add([]byte(chunk))
			time.Sleep(5 * pasteTimeout)
		}
		if got := readAll(f); got != "x" {
			t.Errorf("got %.80q", got)
		}
	})
}

func TestEscapeAloneArrivesPromptly(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		f := newInputFilter(DefaultLimits.InputRate)
		began := time.Now()
		time.AfterFunc(time.Second, func() { f.add([]byte{esc}) })
		chunk := make([]byte, 16)
		n, _ := f.Read(chunk)
		if took := time.Since(began); string(chunk[:n]) != escapeKey || took != time.Second+escapeTimeout {
			t.Errorf("got %q after %v", chunk[:n], took)
		}
	})
}

// decodeEvents returns the events that Bubble Tea's reader makes of a filter's output.
func decodeEvents(f *inputFilter) (events []string) {
	f.close()
	decoded := make(chan uv.Event, 2*maxQueued)
	_ = uv.NewTerminalReader(f, "xterm").StreamEvents(context.Background(), decoded)
	close(decoded)
	for event := range decoded {
		switch event.(type) {
		case uv.PasteStartEvent, uv.PasteEndEvent:
		default:
			events = append(events, fmt.Sprint(event))
		}
	}
	return events
}

func TestKeysAreNotSwallowedWhileTheProgramIsNotReading(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		f := newInputFilter(DefaultLimits.InputRate)
		for _, chunk := range []string{"\x1b", "a", "\x1b[1;", "b", "\x1b]11;", "c", bracketed("p\x1b]1;"), "d"} {
			f.add([]byte(chunk))
			time.Sleep(time.Second)
		}
		if got := strings.Join(decodeEvents(f), " "); got != "esc a b c p d" {
			t.Errorf("the program saw %q", got)
		}
	})
}

func FuzzAKeyAfterAnyInputArrives(f *testing.F) {
	seeds := []string{pasteStart, "\x1b[", "\x1bP\x1b", bracketed("\x1b[M"), "\x1b[0200~", "\x1b[200;1~", "\x1b[1M"}
	for _, seed := range seeds {
		f.Add([]byte(seed))
	}
	f.Fuzz(func(t *testing.T, input []byte) {
		synctest.Test(t, func(t *testing.T) {
			filter := newInputFilter(DefaultLimits.InputRate)
			addInChunks(filter, string(input), 7)
			time.Sleep(2 * pasteTimeout)
			filter.add([]byte(upKey))
			if events := decodeEvents(filter); len(events) == 0 || events[len(events)-1] != "up" {
				t.Errorf("the program saw %q", events)
			}
		})
	})
}
