package importer

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"arcade/bowling"
	"arcade/ui/internal/lists"
)

const (
	frameCount = int(bowling.LastFrame)
	// slotsPerFrame is the most balls that a frame can have.
	slotsPerFrame = 3
	// maxBalls is the most balls that a game can have.
	maxBalls = 21
	allPins  = int(bowling.AllPins)
)

// scheme is one way to spread a game over numbered columns. Each column fills one slot.
type scheme struct {
	form    form
	pattern func() *regexp.Regexp
	// slots is how many there are, and slotsPerNumber how many share a number in their titles.
	slots, slotsPerNumber int
	// required is how many slots, from the first, must have a column. A frame's third ball never must.
	required int
}

var schemes = []scheme{
	{ballsForm, ballPattern, slotsPerFrame * frameCount, slotsPerFrame, slotsPerFrame * frameCount},
	{rollsForm, rollPattern, maxBalls, 1, maxBalls - 1},
	{framesForm, framePattern, frameCount, 1, frameCount},
}

// findSpread returns the columns of a game that is spread over many, given normalized titles by
// column. It reports false if the titles make up no game.
func findSpread(titles []string) (form, gameCells, bool) {
	for _, s := range schemes {
		if game, found := findFamily(titles, s); found {
			return s.form, game, true
		}
	}
	return 0, gameCells{}, false
}

// titleNumber parses the digits in a title. It caps the number, so that working out a slot cannot overflow.
func titleNumber(digits string) int {
	n, _ := strconv.Atoi(digits)
	return min(n, maxColumns)
}

// findFamily returns the column in each of a scheme's slots, and reports false if no family of titles
// fills every required slot. A family's titles differ only in their numbers, and a file may have several,
// such as "f1_t1" and "f1_t1_pins". The one with the shortest suffix is the likeliest to hold the game itself.
func findFamily(titles []string, s scheme) (gameCells, bool) {
	type numberedTitle struct {
		column, slot     int
		ballWord, suffix string
	}
	var matching []numberedTitle
	for i, title := range titles {
		if m := s.pattern().FindStringSubmatch(title); m != nil {
			slot := (titleNumber(m[1])-1)*s.slotsPerNumber + strings.Index("123abc", m[3])%slotsPerFrame
			matching = append(matching, numberedTitle{i, slot, m[2], m[4]})
		}
	}
	slices.SortStableFunc(matching, func(a, b numberedTitle) int { return len(a.suffix) - len(b.suffix) })
	for _, family := range lists.GroupBy(matching, func(t numberedTitle) string { return t.ballWord + t.suffix }) {
		game := gameCells{columns: slices.Repeat([]int{-1}, s.slots)}
		for _, t := range family {
			switch {
			case t.slot < 0 || t.slot >= s.slots:
			case game.columns[t.slot] < 0:
				game.columns[t.slot] = t.column
			default:
				game.rivals = []int{game.columns[t.slot], t.column}
			}
		}
		isWhole := true
		for slot, column := range game.columns[:s.required] {
			isWhole = isWhole && (column >= 0 || slot%s.slotsPerNumber == slotsPerFrame-1)
		}
		if isWhole {
			return game, true
		}
	}
	return gameCells{}, false
}
