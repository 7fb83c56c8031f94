package screens

import (
	"fmt"
	"strings"

	"arcade/ui/internal/battleship/match"
	"arcade/ui/internal/kit"
)

var copyKey = kit.Bind("c", "copy", "c")

// squares says how a square of the strip is shown for each quality of shot.
var squares = [...]struct {
	emoji, plain string
	color        kit.Color
}{
	match.GoodShot: {"🟩", "#", kit.Good},
	match.FairShot: {"🟨", "+", kit.Gold},
	match.PoorShot: {"🟥", ".", kit.Bad},
}

// dailyName returns the name by which friends know that they have played the same sea.
func dailyName(v *match.View) string {
	if number := match.DailyNumber(v.Daily); number > 0 {
		return fmt.Sprintf("%s #%d", DailyTitle, number)
	}
	return fmt.Sprintf("%s %s", DailyTitle, v.Daily)
}

// shareText returns the result as lines to paste to a friend. They say nothing of any cell.
func (r *recap) shareText(v *match.View, plain bool) string {
	title := dailyName(v)
	figures := []string{"Skill " + r.Grade.Skill[v.Side].String()}
	if r.SecondTry {
		title += ", " + AssistedName(v.Setup)
	} else if streak := r.streak(v); streak > 1 {
		figures = append(figures, fmt.Sprint("streak ", streak))
	}
	score := r.describeScore(v)
	if v.Swept() && !v.Resigned {
		const roundTo = 20
		score = fmt.Sprintf("over %d shots, par %.1f", (v.Intel(v.Side).Shots()-1)/roundTo*roundTo, r.Grade.Par)
	}
	var strip strings.Builder
	for _, quality := range r.Strip {
		strip.WriteString(kit.If(plain, squares[quality].plain, squares[quality].emoji))
	}
	lines := []string{title + ": " + score, strings.Join(figures, ", ")}
	if strip.Len() > 0 {
		lines = append(lines, kit.If(plain, "["+strip.String()+"]", strip.String()))
	}
	return strings.Join(lines, "\n")
}

// stripView draws the squares of the text to share. It uses no emoji, whose width terminals disagree on.
func (r *recap) stripView(t *kit.Theme) string {
	var drawn []string
	for _, quality := range r.Strip {
		square := squares[quality]
		drawn = append(drawn, t.Fg(square.color).Render(kit.If(t.HasPictures(), "██", square.plain)))
	}
	return strings.Join(drawn, " ")
}
