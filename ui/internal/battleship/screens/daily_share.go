package screens

import (
	"fmt"
	"strings"

	"arcade/ui/internal/battleship/match"
	"arcade/ui/internal/kit"
	"arcade/ui/internal/text"
)

// squares says how a ship's square is shown, by the misses on the way to it. The last is for any more.
var squares = [...]struct {
	emoji, plain string
	color        kit.Color
}{{"🟩", "#", kit.Good}, {"🟨", "+", kit.Gold}, {"🟥", ".", kit.Bad}}

// DescribeMisses returns a sea's score.
func DescribeMisses(misses int) string {
	switch misses {
	case 0:
		return "no misses"
	case 1:
		return "1 miss"
	}
	return fmt.Sprint(misses, " misses")
}

// streak returns how many days in a row, ending with this game's, the daily fleet was sunk.
func (r *recap) streak(v *match.View) int {
	if !r.Calendar.Has(v.Daily) || r.SecondTry {
		return 0
	}
	return r.Calendar.Streak(v.Daily)
}

// shareText returns the result as lines to paste to a friend. They say nothing of any cell.
func (r *recap) shareText(v *match.View, plain bool) string {
	name := string(v.Daily)
	if number := match.DailyNumber(v.Daily); number > 0 {
		name = fmt.Sprint("#", number)
	}
	score := text.Capitalize(DescribeMisses(v.Intel(v.Side).Misses().Len()))
	if v.Resigned {
		score += ", resigned"
	}
	if r.SecondTry {
		score += ", " + AssistedName(v.Setup)
	}
	if streak := r.streak(v); streak > 0 {
		score += fmt.Sprint(", streak ", streak)
	}
	var strip strings.Builder
	for _, misses := range v.MissesByShip() {
		square := squares[min(misses, len(squares)-1)]
		strip.WriteString(kit.If(plain, square.plain, square.emoji))
	}
	return strings.TrimSpace(fmt.Sprintf("%s %s (%s)\n%s\n%s", DailyTitle, name, v.Difficulty, score, &strip))
}

// stripView draws the squares of the text to share. It uses no emoji, whose width terminals disagree on.
func stripView(t *kit.Theme, v *match.View) string {
	var drawn []string
	for _, misses := range v.MissesByShip() {
		square := squares[min(misses, len(squares)-1)]
		drawn = append(drawn, t.Fg(square.color).Render(kit.If(t.HasPictures(), "██", square.plain)))
	}
	return strings.Join(drawn, " ")
}
