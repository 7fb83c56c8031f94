package screens

import (
	"context"
	"fmt"

	tea "charm.land/bubbletea/v2"

	"arcade/ui/internal/battleship/match"
	"arcade/ui/internal/kit"
	"arcade/ui/internal/text"
)

// maxHighlights limits the text under the ending's picture, so that the picture stays the main thing.
const maxHighlights = 2

// recap is what the ending says besides who won: skill, records and streaks. It is loaded in a
// command, since that reads the stored games.
type recap struct {
	match.Recap
	loader kit.Loader
	loaded bool
}

// load returns the command that loads the recap, or nil if it has been asked for already.
func (r *recap) load(s *session) tea.Cmd {
	if r.loaded || r.loader.Loading() {
		return nil
	}
	v := *s.view // The command runs on another goroutine, so it gets a copy.
	party := s.client.Party
	return r.loader.Load(s.Env.Context(), func(ctx context.Context) kit.Reply {
		loaded := s.Lobby.Recap(ctx, v)
		if party != nil && v.Role == match.OneSide {
			loaded.HeadToHead = v.HeadToHead(ctx, party)
		}
		return func() { r.receive(loaded, s) }
	})
}

// receive keeps the recap, and adds its grade to the game's record. A daily sea's result is
// also left to be printed when the program ends.
func (r *recap) receive(loaded match.Recap, s *session) {
	r.Recap = loaded
	r.loaded = true
	v := s.view
	if v.IsDaily() && v.Puzzle != nil {
		s.Env.ExitMessage = r.shareText(v, s.Env.ASCII)
	}
	if r.Grade != v.Grade && v.Role != match.Watcher {
		_ = s.client.Play(r.Grade) // If this fails, the game is merely left out of the averages.
	}
}

// notes draws the lines that go under the result: skill, highlights, and what Admiral has learnt.
func (r *recap) notes(t *kit.Theme, v *match.View, width int) kit.Block {
	words := wordsFor(v)
	skill := r.Grade.Skill
	var lines []kit.Block
	switch {
	case v.Role == match.BothSides && r.loaded:
		both := fmt.Sprintf("Skill: %s %s, %s %s", words[0].name, skill[0], words[1].name, skill[1])
		lines = append(lines, kit.Text(both))
	case v.Role == match.OneSide && skill[v.Side] > 0:
		lines = append(lines, kit.Text("Skill "+kit.Bold.Render(skill[v.Side].String())))
	}
	highlights := r.highlights(v)
	for _, highlight := range highlights[:min(len(highlights), maxHighlights)] {
		lines = append(lines, t.Paragraph(kit.Notice{Text: highlight, Color: kit.Good}, width))
	}
	if r.Habits != nil {
		habit := kit.Notice{Text: v.Rival().Says(fmt.Sprintf("You %s.", r.Habits[0])), Color: kit.Accent}
		lines = append(lines, t.Paragraph(habit, width).OnClick(kit.KeyOf(HabitsKey)))
	}
	return kit.Stack(kit.Center, lines...)
}

// highlights returns what the game changed in the player's records, the most important first. For
// two people it returns their overall score.
func (r *recap) highlights(v *match.View) []string {
	before, after := r.Before, r.After
	if v.SharesKeyboard() && len(after.Games) > 0 {
		player := text.Name(after.Player, nameWidth)
		opponent := text.Name(after.Opponent, nameWidth)
		return []string{fmt.Sprintf("In all: %s %d, %s %d", player, after.Wins, opponent, after.Losses)}
	}
	if wins := r.HeadToHead; wins != [2]int{} {
		opponent := wordsFor(v)[v.Side.Other()].name
		return []string{fmt.Sprintf("In all: you %d, %s %d", wins[v.Side], opponent, wins[v.Side.Other()])}
	}
	var lines []string
	if r.News != "" {
		lines = append(lines, r.News)
	}
	if best, previous := after.FewestShots(), before.FewestShots(); best < previous {
		lines = append(lines, fmt.Sprintf("A new best: %d shots, from %d.", best, previous))
	}
	if after.Streak >= 2 && after.Streak != before.Streak {
		if after.Streak > before.BestStreak {
			lines = append(lines, fmt.Sprintf("%d wins in a row, your most yet.", after.Streak))
		} else {
			lines = append(lines, fmt.Sprintf("%d wins in a row.", after.Streak))
		}
	}
	return lines
}
