package match

import (
	"context"
	"slices"

	"arcade/bowling"
	"arcade/ui/internal/bowling/seasons"
)

// Past is what had been bowled before a game.
type Past struct {
	// Careers have scores, but lack the statistics that are counted ball by ball.
	Careers []*bowling.Career
	// wins holds each person who has beaten a computer, with its skill.
	wins map[win]bool
}

// win is a person's win over a computer. The name is folded.
type win struct {
	name  string
	skill bowling.Skill
}

// winsIn returns the wins of people over computers in one game, handicaps included.
func winsIn(card bowling.Card) []win {
	var wins []win
	for i, person := range card.Players {
		for j, computer := range card.Players {
			own, theirs := card.Results[i], card.Results[j]
			isContest := person.Computer == bowling.Person && computer.Computer != bowling.Person
			if isContest && !own.Retired && !theirs.Retired && own.Total() > theirs.Total() {
				wins = append(wins, win{name: bowling.FoldName(person.Name), skill: computer.Computer})
			}
		}
	}
	return wins
}

// ReadPast reads the games that were finished before one.
func (l *Lobby) ReadPast(ctx context.Context, game View) (Past, error) {
	directory, err := l.ReadDirectory(ctx)
	earlier := directory.Finished
	if i := slices.IndexFunc(earlier, func(g seasons.StoredGame) bool { return g.ID == game.ID }); i >= 0 {
		earlier = earlier[:i]
	}
	past := Past{Careers: seasons.CareersOf(earlier), wins: map[win]bool{}}
	for _, game := range earlier {
		for _, w := range winsIn(game.Card) {
			past.wins[w] = true
		}
	}
	return past, err
}

// NextChallenge returns a game's players with its strongest computers one skill higher, and that skill.
// It returns nil unless somebody has just beaten that computer for the first time.
func (p Past) NextChallenge(card bowling.Card) ([]bowling.Player, bowling.Skill) {
	skills := bowling.Skills()
	strongest := -1
	for _, player := range card.Players {
		strongest = max(strongest, slices.Index(skills, player.Computer))
	}
	if strongest < 0 || strongest == len(skills)-1 {
		return nil, bowling.Person
	}
	beaten, next := skills[strongest], skills[strongest+1]
	if !slices.ContainsFunc(winsIn(card), func(w win) bool { return w.skill == beaten && !p.wins[w] }) {
		return nil, bowling.Person
	}
	players := slices.Clone(card.Players)
	for i := range players {
		if players[i].Computer == beaten {
			players[i].Computer = next
		}
	}
	return players, next
}
