package rivals

import (
	"fmt"
	"strings"
)

// Star is one of the three things that can be done against a rival in a game.
type Star int

// The stars. Each needs a win without help.
const (
	WinStar Star = iota
	MarginStar
	HardStar
)

// Stars says which stars have been won.
type Stars [HardStar + 1]bool

// Goals says what each star takes, by game.
var Goals = [...][len(Stars{})]string{
	AtSea:  {"a win without help", "a win with half your fleet afloat", "a win on the Russian fleet"},
	OnLane: {"a win without help", "a win by 30 pins", "a win on the Sport pattern"},
}

func (s Stars) String() string {
	var signs strings.Builder
	for _, won := range s {
		if won {
			signs.WriteString("★")
		} else {
			signs.WriteString("☆")
		}
	}
	return signs.String()
}

// Result is how a finished game went against one rival.
type Result struct {
	Rival     Rival
	Won, Lost bool
	// Helped is set if the player had help. The other two say whether a win meets those stars' goals.
	Helped, IsClear, IsHard bool
}

// Progress is how a player stands with every rival in one game. It is derived from the stored games.
type Progress [Count]struct {
	Stars  Stars
	Losses int
}

// Add counts some results.
func (p *Progress) Add(results ...Result) {
	for _, result := range results {
		against := &p[result.Rival]
		if result.Lost {
			against.Losses++
		}
		for star, isMet := range (Stars{WinStar: true, MarginStar: result.IsClear, HardStar: result.IsHard}) {
			if isMet && result.Won && !result.Helped {
				against.Stars[star] = true
			}
		}
	}
}

// FirstUnbeaten returns the weakest rival that has no star, or the strongest if all have one.
func (p *Progress) FirstUnbeaten() Rival {
	var rival Rival
	for rival < Count-1 && p[rival].Stars[WinStar] {
		rival++
	}
	return rival
}

// News returns what the ending says of a result that follows this progress: its new stars, or a hint
// from the second loss on, or "".
func (p Progress) News(game Game, result Result) string {
	const lossesForHint = 2
	before := p[result.Rival].Stars
	p.Add(result)
	after := p[result.Rival]
	if result.Lost && after.Losses >= lossesForHint {
		return result.Rival.Character().Hint[game]
	}
	news, noun := "", "New star"
	for star, goal := range Goals[game] {
		if after.Stars[star] && !before[star] {
			news = fmt.Sprintf("%s %s, for %s.", after.Stars, noun, goal)
			noun = "New stars"
		}
	}
	return news
}
