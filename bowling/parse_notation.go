package bowling

// minBalls is the length of the shortest whole game.
const minBalls = 11

// notation is how a game was written.
type notation struct {
	// pinCounts is set when a number such as 07 is one ball, not two marks.
	pinCounts bool
	// tenIsPins is set when "10" cannot be the marks 1 and 0.
	tenIsPins bool
	// frameSeparator is the separator between frames, or noSeparator if they were not separated.
	frameSeparator separator
	// altFrameSeparator is a second candidate: commas and spaces are used either way round.
	altFrameSeparator separator
}

// wordCounts counts the kinds of word in a game.
type wordCounts struct {
	numbers, tens int
	// multiMarkWords hold several marks; markWords hold one that no list of numbers has.
	multiMarkWords, markWords int
	// singleBalls words are half a frame by themselves, so the writer went ball by ball.
	singleBalls    int
	separatorsSeen [barSeparator + 1]bool
}

func countWords(words []word) wordCounts {
	var s wordCounts
	// The last word may be an unfinished frame, and those after ten, fill balls.
	looseLimit := min(len(words)-1, int(LastFrame))
	for i := range words {
		text := words[i].text
		s.separatorsSeen[words[i].before] = true
		if len(text) == 1 && isDigit(text[0]) { // By far the commonest word.
			s.numbers++
			if i < looseLimit {
				s.singleBalls++
			}
			continue
		}
		marks, digits := countMarks(text)
		switch {
		case text == "10":
			s.tens++
		case marks > 1:
			s.multiMarkWords++
		case marks == 1 && symbols[text[0]] != 'X' && i < looseLimit:
			s.singleBalls++
		}
		switch negative := text[0] == '-' && digits > 0 && digits == len(text)-1; {
		case digits == len(text):
			s.numbers++
		case marks > 0 && !negative:
			s.markWords++
		}
	}
	return s
}

// countMarks returns no marks for a word with anything else in it.
func countMarks(text string) (marks, digits int) {
	for i := range len(text) {
		switch char := text[i]; {
		case symbols[char] != 0:
			marks, digits = marks+1, digits+digitCount[char]
		case !hasSplitPrefix(text[i:]):
			return 0, 0
		default:
			digits-- // The digit that follows is part of this mark, and no number.
		}
	}
	return marks, digits
}

// digitCount spares countMarks a branch that no processor could predict.
var digitCount = [256]int{'0': 1, '1': 1, '2': 1, '3': 1, '4': 1, '5': 1, '6': 1, '7': 1, '8': 1, '9': 1}

func detectNotation(words []word, whole bool) notation {
	s := countWords(words)
	allNumbers := s.numbers == len(words)
	var st notation
	st.pinCounts = allNumbers && len(words) >= minBalls ||
		s.markWords == 0 && s.singleBalls >= max(s.multiMarkWords, 1) ||
		// Too short either way, and better told so than asked what 10 means.
		whole && allNumbers && s.multiMarkWords == 0 && len(words) < int(LastFrame)
	st.tenIsPins = st.pinCounts || s.singleBalls > 0 && s.multiMarkWords == 0

	kinds := make([]separator, 0, barSeparator)
	for kind := barSeparator; kind > noSeparator; kind-- {
		if s.separatorsSeen[kind] {
			kinds = append(kinds, kind)
		}
	}
	switch {
	case len(kinds) == 2 && kinds[0] == commaSeparator:
		st.frameSeparator, st.altFrameSeparator = spaceSeparator, commaSeparator
	case len(kinds) > 1 || len(kinds) == 1 && s.multiMarkWords > 0 && !st.pinCounts:
		st.frameSeparator = kinds[0]
	}
	return st
}
