package bowling

// fewestBalls is the length of the shortest whole game.
const fewestBalls = 11

// style is how a game was written.
type style struct {
	// counts is set when a number such as 07 is one ball, not two marks.
	counts bool
	// tenIsPins is set when "10" cannot be the marks 1 and 0.
	tenIsPins bool
	// frames is the separator between frames, or noGap if they were not separated.
	frames gap
	// orFrames is a second candidate: commas and spaces are used either way round.
	orFrames gap
}

// survey counts the kinds of word in a game.
type survey struct {
	numbers, tens int
	// runs hold several marks; sheetWords hold one that no list of numbers has.
	runs, sheetWords int
	// loose words are half a frame by themselves, so the writer went ball by ball.
	loose int
	gaps  [barGap + 1]bool
}

func takeSurvey(words []word) survey {
	var s survey
	// The last word may be an unfinished frame, and those after ten, fill balls.
	looseLimit := min(len(words)-1, int(LastFrame))
	for i := range words {
		text := words[i].text
		s.gaps[words[i].before] = true
		if len(text) == 1 && isDigit(text[0]) { // By far the commonest word.
			s.numbers++
			if i < looseLimit {
				s.loose++
			}
			continue
		}
		marks, digits := countMarks(text)
		switch {
		case text == "10":
			s.tens++
		case marks > 1:
			s.runs++
		case marks == 1 && symbols[text[0]] != 'X' && i < looseLimit:
			s.loose++
		}
		switch negative := text[0] == '-' && digits > 0 && digits == len(text)-1; {
		case digits == len(text):
			s.numbers++
		case marks > 0 && !negative:
			s.sheetWords++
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
		case !opensSplit(text[i:]):
			return 0, 0
		default:
			digits-- // The digit that follows is part of this mark, and no number.
		}
	}
	return marks, digits
}

// digitCount spares countMarks a branch that no processor could predict.
var digitCount = [256]int{'0': 1, '1': 1, '2': 1, '3': 1, '4': 1, '5': 1, '6': 1, '7': 1, '8': 1, '9': 1}

func styleOf(words []word, whole bool) style {
	s := takeSurvey(words)
	allNumbers := s.numbers == len(words)
	var st style
	st.counts = allNumbers && len(words) >= fewestBalls ||
		s.sheetWords == 0 && s.loose >= max(s.runs, 1) ||
		// Too short either way, and better told so than asked what 10 means.
		whole && allNumbers && s.runs == 0 && len(words) < int(LastFrame)
	st.tenIsPins = st.counts || s.loose > 0 && s.runs == 0

	kinds := make([]gap, 0, barGap)
	for kind := barGap; kind > noGap; kind-- {
		if s.gaps[kind] {
			kinds = append(kinds, kind)
		}
	}
	switch {
	case len(kinds) == 2 && kinds[0] == commaGap:
		st.frames, st.orFrames = spaceGap, commaGap
	case len(kinds) > 1 || len(kinds) == 1 && s.runs > 0 && !st.counts:
		st.frames = kinds[0]
	}
	return st
}
