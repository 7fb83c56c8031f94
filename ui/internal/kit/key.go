package kit

import (
	"strings"
	"unicode"

	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"
	uv "github.com/charmbracelet/ultraviolet"
)

// Key is a key press with the terminal's quirks taken out. Screens receive
// these in place of tea.KeyPressMsg.
type Key struct {
	name string
	// Press is the key as a text field should see it.
	Press tea.KeyPressMsg
}

// String returns the name that bindings match: letters in lower case, and the
// keypad's corners and centre as digits even when NumLock is off.
func (k Key) String() string { return k.name }

// Digit returns the digit that the key typed, if any. A keypad key with NumLock off types none.
func (k Key) Digit() (int, bool) {
	if text := k.Press.Text; len(text) == 1 && text[0] >= '0' && text[0] <= '9' {
		return int(text[0] - '0'), true
	}
	return 0, false
}

// NumLockOff reports whether the key is one such as Home or PgUp, which is named as a
// digit only because that digit's keypad key sends it when NumLock is off.
func (k Key) NumLockOff() bool {
	_, found := numLockOffDigits[k.Press.Code]
	return found
}

// numLockOffDigits maps what a keypad sends with NumLock off to the digit on the key.
var numLockOffDigits = map[rune]string{
	tea.KeyHome: "7", tea.KeyPgUp: "9", tea.KeyBegin: "5", tea.KeyEnd: "1", tea.KeyPgDown: "3",
	tea.KeyFind: "7", tea.KeySelect: "1", tea.KeyInsert: "0",
}

// keypadCodes maps what a keypad in application mode sends to the main keys.
var keypadCodes = map[rune]rune{
	tea.KeyKp0: '0', tea.KeyKp1: '1', tea.KeyKp2: '2', tea.KeyKp3: '3', tea.KeyKp4: '4',
	tea.KeyKp5: '5', tea.KeyKp6: '6', tea.KeyKp7: '7', tea.KeyKp8: '8', tea.KeyKp9: '9',
	tea.KeyKpPlus: '+', tea.KeyKpMinus: '-', tea.KeyKpMultiply: '*', tea.KeyKpDivide: '/',
	tea.KeyKpDecimal: '.', tea.KeyKpComma: ',', tea.KeyKpEqual: '=', tea.KeyKpEnter: tea.KeyEnter,
	tea.KeyKpUp: tea.KeyUp, tea.KeyKpDown: tea.KeyDown, tea.KeyKpLeft: tea.KeyLeft, tea.KeyKpRight: tea.KeyRight,
	tea.KeyKpHome: tea.KeyHome, tea.KeyKpEnd: tea.KeyEnd, tea.KeyKpBegin: tea.KeyBegin,
	tea.KeyKpPgUp: tea.KeyPgUp, tea.KeyKpPgDown: tea.KeyPgDown,
	tea.KeyKpInsert: tea.KeyInsert, tea.KeyKpDelete: tea.KeyDelete,
}

// Normalise converts a message to a Key. It reports false if the message is not a key
// press, or is only a modifier or a lock key.
func Normalise(msg tea.Msg) (Key, bool) {
	switch msg := msg.(type) {
	case Key:
		return msg, true
	case tea.KeyPressMsg:
		isModifier := msg.Code >= tea.KeyLeftShift && msg.Code <= tea.KeyIsoLevel5Shift
		isLock := msg.Code >= tea.KeyCapsLock && msg.Code <= tea.KeyNumLock
		return keyFor(msg), !isModifier && !isLock
	case uv.UnknownCsiEvent:
		// The Linux console's keypad 5.
		return keyFor(tea.KeyPressMsg{Code: tea.KeyBegin}), msg == "\x1b[G"
	}
	return Key{}, false
}

// keyFor names a key press, so that a key has the same name on every terminal and keyboard.
func keyFor(press tea.KeyPressMsg) Key {
	if code, onKeypad := keypadCodes[press.Code]; onKeypad {
		press = pressOf(code)
	}
	if base := press.BaseCode; base != 0 {
		// BaseCode is the key at the same position on a US keyboard. If it were left set, Bubble
		// Tea would name Ctrl combinations after it, whatever is printed on the key.
		press.BaseCode = 0
		if base < unicode.MaxASCII && unicode.IsLetter(press.Code) && !unicode.Is(unicode.Latin, press.Code) {
			// Commands are Latin letters, so the keys of other alphabets are named by position.
			latin := tea.Key{Code: base, Mod: press.Mod & (tea.ModCtrl | tea.ModAlt)}
			return Key{name: latin.Keystroke(), Press: press}
		}
	}
	switch press.String() {
	case "ctrl+j": // Keypad Enter under tmux.
		press = pressOf(tea.KeyEnter)
	case "alt+esc": // Esc twice, fast.
		press = pressOf(tea.KeyEscape)
	case "ctrl+h": // Backspace on terminals that send BS.
		press = pressOf(tea.KeyBackspace)
	}
	if digit, found := numLockOffDigits[press.Code]; found {
		return Key{name: digit, Press: press}
	}
	return Key{name: strings.ToLower(press.String()), Press: press}
}

// pressOf returns a press of the key with no modifiers. A printable key also carries its text.
func pressOf(code rune) tea.KeyPressMsg {
	if code >= ' ' && code <= '~' {
		return tea.KeyPressMsg{Code: code, Text: string(code)}
	}
	return tea.KeyPressMsg{Code: code}
}

// KeyOf returns a binding's first key, for a click that stands in for it.
func KeyOf(b key.Binding) Key { return Key{name: b.Keys()[0]} }
