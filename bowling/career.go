package bowling

import (
	"cmp"
	"slices"
	"strings"
)

// Career is all that one bowler has bowled.
type Career struct {
	// Name is the latest spelling.
	Name string
	// Scores holds each finished game's score, oldest first.
	Scores []Score
}

// Careers gathers the named bowlers of finished sessions, which are given oldest
// first. The result is in order of name.
func Careers(sessions []*Session) []*Career {
	byName := map[string]*Career{}
	var careers []*Career
	for _, session := range sessions {
		for i := range session.sheet.bowlers {
			b := &session.sheet.bowlers[i]
			name := foldName(b.Name)
			if name == "" || !session.Complete() {
				continue
			}
			if byName[name] == nil {
				byName[name] = &Career{}
				careers = append(careers, byName[name])
			}
			byName[name].add(b)
		}
	}
	slices.SortFunc(careers, func(a, b *Career) int { return cmp.Compare(foldName(a.Name), foldName(b.Name)) })
	return careers
}

// foldName makes names that differ only in case or outer spaces equal. Going
// through upper case joins letters with two lower cases, such as σ and ς.
func foldName(name string) string { return strings.ToLower(strings.ToUpper(strings.TrimSpace(name))) }

func (c *Career) add(b *Bowler) {
	c.Name = strings.TrimSpace(b.Name)
	c.Scores = append(c.Scores, b.Game.Score())
}

// Average returns the pins per game, rounded down.
func (c *Career) Average() Score {
	var total Score
	for _, score := range c.Scores {
		total += score
	}
	return total / Score(max(len(c.Scores), 1))
}

// HighGame returns the best score.
func (c *Career) HighGame() Score { return slices.Max(append([]Score{0}, c.Scores...)) }
