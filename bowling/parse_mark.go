package bowling

import "unicode/utf8"

// mark is one ball as it is written, before the rack says what it is worth.
type mark struct {
	// symbol is a digit, 'X', '/' or 'F'; 0 for something that is not a mark.
	symbol byte
	split  bool
}

var symbols = [256]byte{
	'0': '0', '1': '1', '2': '2', '3': '3', '4': '4', '5': '5', '6': '6', '7': '7', '8': '8', '9': '9',
	'-': '0', 'G': '0', 'g': '0', 'X': 'X', 'x': 'X', '/': '/', 'F': 'F', 'f': 'F',
}

// readMark reads the mark that a word starts with, and says how long it is.
func readMark(text string) (m mark, length int) {
	switch first := text[0]; {
	case symbols[first] != 0:
		return mark{symbol: symbols[first]}, 1
	case hasSplitPrefix(text):
		return mark{symbol: text[1], split: true}, 2
	default:
		_, length = utf8.DecodeRuneInString(text)
		return mark{}, length
	}
}

func hasSplitPrefix(text string) bool {
	return (text[0] == 'S' || text[0] == 's') && len(text) > 1 && isDigit(text[1])
}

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
	// A circle round a ball that cannot have left a split changes no score.
	ball.Split = m.split && rack.canSplit(ball)
	return ball, nil
}
