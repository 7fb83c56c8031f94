package sshd

import (
	"bytes"
	"unicode/utf8"
)

const (
	esc  = 0x1b
	bell = 0x07
	// maxSequence is the longest escape sequence that is accepted, in bytes.
	maxSequence = 256
)

// scanToken finds the first token of a terminal's input: one character, or one escape sequence.
// It returns the token's length, which is 0 if more input is needed to tell, and whether the
// token is well formed. A malformed token stops short of the byte that broke it, so the start of
// the next sequence is never lost.
func scanToken(input []byte) (length int, valid bool) {
	if input[0] != esc {
		return scanCharacter(input)
	}
	if len(input) == 1 {
		return 0, false
	}
	switch input[1] {
	case esc: // The first is the Escape key.
		return 1, true
	case '[', 'O':
		return scanControlSequence(input)
	case ']', 'P', '_', '^', 'X':
		return scanControlString(input)
	default: // Alt and a key.
		length, valid = scanCharacter(input[1:])
		if length == 0 {
			return 0, false
		}
		return 1 + length, valid
	}
}

// scanCharacter accepts only UTF-8, since a stray byte could be read as an 8-bit control code.
func scanCharacter(input []byte) (length int, valid bool) {
	if input[0] < utf8.RuneSelf {
		return 1, true
	}
	if !utf8.FullRune(input) {
		return 0, false
	}
	_, length = utf8.DecodeRune(input)
	return length, length > 1
}

// scanControlSequence scans a CSI or SS3 sequence, such as an arrow key or a mouse report.
func scanControlSequence(input []byte) (length int, valid bool) {
	if bytes.HasPrefix(input, []byte("\x1b[M")) {
		return scanX10Mouse(input)
	}
	for i := 2; i < len(input); i++ {
		if !isPrintableASCII(input[i]) || i == maxSequence {
			return i, false
		}
		if isFinalByte := input[i] >= '@'; isFinalByte {
			// Bubble Tea would take ESC [1M for an X10 mouse report, and swallow three more bytes.
			resemblesX10 := input[1] == '[' && input[i] == 'M' && input[2] != '<'
			return i + 1, !resemblesX10
		}
	}
	return 0, false
}

// scanX10Mouse scans an older terminal's mouse report: ESC [ M and three raw bytes.
func scanX10Mouse(input []byte) (length int, valid bool) {
	const reportLength = 6
	for i := 3; i < min(len(input), reportLength); i++ {
		if input[i] == esc {
			return i, false
		}
	}
	if len(input) < reportLength {
		return 0, false
	}
	return reportLength, true
}

// scanControlString scans a terminal's answer to a query. It ends with ESC \ or, for OSC, a bell.
func scanControlString(input []byte) (length int, valid bool) {
	for i := 2; i < len(input); i++ {
		switch {
		case input[i] == bell && input[1] == ']':
			return i + 1, true
		case input[i] == esc && i+1 == len(input):
			return 0, false
		case input[i] == esc && input[i+1] == '\\':
			return i + 2, true
		case !isPrintableASCII(input[i]) || i == maxSequence:
			return i, false
		}
	}
	return 0, false
}

func isPrintableASCII(b byte) bool { return b >= ' ' && b <= '~' }
