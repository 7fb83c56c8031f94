package bowling

import "unicode/utf8"

// mark is one ball as it is written, before the rack says what it is worth.
type mark struct {
	// symbol is a digit, 'X', '/' or 'F'; 0 for something that is not a mark.
	symbol byte
	split  bool
}

// symbols maps each way of writing a mark to the mark's symbol, and any other byte to 0.
var symbols = [256]byte{
	'0': '0', '1': '1', '2': '2', '3': '3', '4': '4', '5': '5', '6': '6', '7': '7', '8': '8', '9': '9',
	'-': '0', 'G': '0', 'g': '0', 'X': 'X', 'x': 'X', '/': '/', 'F': 'F', 'f': 'F',
}

// readMark returns the mark that a text starts with, and its length in bytes.
func readMark(text string) (m mark, length int) {
	symbol := symbols[text[0]]
	if symbol != 0 {
		return mark{symbol: symbol}, 1
	}
	if hasSplitPrefix(text) {
		return mark{symbol: text[1], split: true}, 2
	}
	_, length = utf8.DecodeRuneInString(text)
	return mark{}, length
}

// hasSplitPrefix reports whether a text starts with the mark of a split, such as "S8".
func hasSplitPrefix(text string) bool {
	return (text[0] == 'S' || text[0] == 's') && len(text) > 1 && isDigit(text[1])
}

// ball returns the ball that the mark stands for on a rack.
func (m mark) ball(rack Rack) (Ball, error) {
	switch m.symbol {
	case 'X':
		return rack.Strike()
	case '/':
		return rack.Spare()
	case 'F':
		return Ball{Foul: true}, nil
	}
	ball := Ball{Pins: Pins(m.symbol - '0')}
	// A split mark on a ball that cannot have left a split is ignored, since it changes no score.
	ball.Split = m.split && rack.canSplit(ball)
	return ball, nil
}
