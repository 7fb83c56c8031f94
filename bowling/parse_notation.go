package bowling

// minBalls is the number of balls in the shortest whole game.
const minBalls = 11

// notation is how a game was written, as worked out from all of its words.
type notation struct {
	// pinCounts is set when a number such as 07 is one ball, not two marks.
	pinCounts bool
	// tenIsPins is set when "10" cannot be the marks 1 and 0.
	tenIsPins bool
	// frameSeparator stands between frames. It is noSeparator if the frames were not separated.
	frameSeparator separator
	// altFrameSeparator is tried if frameSeparator fails. Of commas and spaces, writers
	// put either between frames and the other between balls.
	altFrameSeparator separator
}

// wordCounts counts the kinds of word in a written game. A word can be of several kinds.
type wordCounts struct {
	// numbers counts the words that are all digits.
	numbers int
	// multiMarkWords counts the words that could be several marks, such as "7/" or "72", but not "10".
	multiMarkWords int
	// hasMarkWord is set if any word has a mark that no list of numbers has, such as "X" or "9-".
	hasMarkWord bool
	// singleBalls counts the words that are half a frame, which show that the writer went ball by ball.
	singleBalls    int
	separatorsSeen [barSeparator + 1]bool
}

func countWords(words []word) wordCounts {
	var counts wordCounts
	// Words from this index on say nothing as single balls: the last word may be an
	// unfinished frame, and the words after the tenth may be fill balls.
	singleBallLimit := min(len(words)-1, int(LastFrame))
	for i := range words {
		text := words[i].text
		counts.separatorsSeen[words[i].before] = true
		if len(text) == 1 && isDigit(text[0]) { // A fast path for by far the commonest word.
			counts.numbers++
			if i < singleBallLimit {
				counts.singleBalls++
			}
			continue
		}
		marks, digits := countMarks(text)
		if marks > 1 && text != "10" {
			counts.multiMarkWords++
		}
		if marks == 1 && symbols[text[0]] != 'X' && i < singleBallLimit {
			counts.singleBalls++
		}
		negativeNumber := text[0] == '-' && digits > 0 && digits == len(text)-1
		if digits == len(text) {
			counts.numbers++
		} else if marks > 0 && !negativeNumber {
			counts.hasMarkWord = true
		}
	}
	return counts
}

// countMarks returns how many marks a word has, and how many of them are plain digits.
// Both are 0 if the word has anything but marks in it.
func countMarks(text string) (marks, digits int) {
	for i := range len(text) {
		char := text[i]
		switch {
		case symbols[char] != 0:
			marks++
			digits += digitCount[char]
		case hasSplitPrefix(text[i:]):
			digits-- // The digit that follows is part of a split's mark, not of a number.
		default:
			return 0, 0
		}
	}
	return marks, digits
}

// digitCount is 1 for a digit and 0 for any other byte. Looking it up saves countMarks a
// branch that a processor cannot predict.
var digitCount = [256]int{'0': 1, '1': 1, '2': 1, '3': 1, '4': 1, '5': 1, '6': 1, '7': 1, '8': 1, '9': 1}

// detectNotation works out how a game was written. wholeGame says that the words should be
// a finished game.
func detectNotation(words []word, wholeGame bool) notation {
	counts := countWords(words)
	allNumbers := counts.numbers == len(words)
	noMultiMarks := counts.multiMarkWords == 0

	enoughNumbers := allNumbers && len(words) >= minBalls
	ballByBall := !counts.hasMarkWord && counts.singleBalls >= max(counts.multiMarkWords, 1)
	// A game that is too short however it is read should be refused for that, and not for an ambiguous 10.
	tooShort := wholeGame && allNumbers && noMultiMarks && len(words) < int(LastFrame)

	var n notation
	n.pinCounts = enoughNumbers || ballByBall || tooShort
	n.tenIsPins = n.pinCounts || (counts.singleBalls > 0 && noMultiMarks)

	seen := make([]separator, 0, barSeparator) // Strongest first.
	for kind := barSeparator; kind > noSeparator; kind-- {
		if counts.separatorsSeen[kind] {
			seen = append(seen, kind)
		}
	}
	wordsAreFrames := !noMultiMarks && !n.pinCounts
	if len(seen) == 2 && seen[0] == commaSeparator {
		n.frameSeparator = spaceSeparator
		n.altFrameSeparator = commaSeparator
	} else if len(seen) > 1 || (len(seen) == 1 && wordsAreFrames) {
		n.frameSeparator = seen[0]
	}
	return n
}
