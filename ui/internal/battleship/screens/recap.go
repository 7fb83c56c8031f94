package screens

import (
	"fmt"

	tea "charm.land/bubbletea/v2"

	"arcade/ui/internal/battleship/match"
	"arcade/ui/internal/kit"
	"arcade/ui/internal/text"
)

// maxHighlights keeps the ending's picture the main thing.
const maxHighlights = 2

// recapLoaded carries what a finished game amounts to.
type recapLoaded struct {
	to *recap
	match.Recap
}

// recap is what the ending says beyond who won.
type recap struct {
	match.Recap
	// loading is set from asking until the answer, and received from then on.
	loading, loaded bool
}

func (d *recap) load(at *session) tea.Cmd {
	if d.loading || d.loaded {
		return nil
	}
	d.loading = true
	lobby, ctx, v := at.Lobby, at.Env.Context(), *at.view()
	return func() tea.Msg { return recapLoaded{d, lobby.Recap(ctx, v)} }
}

func (d *recap) receive(answer recapLoaded, at *session) {
	d.Recap, d.loading, d.loaded = answer.Recap, false, true
	if at.view().Daily != "" {
		at.Env.ExitMessage = d.shareText(at.view())
	}
	if d.Grade != at.view().Grade && at.view().Role != match.Watcher {
		_ = at.client.Play(d.Grade) // A game without a grade only has no part in the averages.
	}
}

func (d *recap) notes(t *kit.Theme, v *match.View, width int) kit.Block {
	names, skill := wordsFor(v), d.Grade.Skill
	var lines []kit.Block
	switch {
	case v.Role == match.BothSides && d.loaded:
		lines = append(lines, kit.Text(fmt.Sprintf("Skill: %s %s, %s %s", names[0].name, skill[0], names[1].name, skill[1])))
	case v.Role == match.OneSide && skill[v.Side] > 0:
		lines = append(lines, kit.Text("Skill "+kit.Bold.Render(skill[v.Side].String())))
	}
	notable := d.highlights(v)
	for _, note := range notable[:min(len(notable), maxHighlights)] {
		lines = append(lines, t.Paragraph(kit.Notice{Text: note, Color: kit.Good}, width))
	}
	if d.loaded && facedAdmiral(v) {
		hand := "Admiral found no habit to use."
		if len(d.Habits) > 0 {
			hand = fmt.Sprintf("Admiral knew that you %s.", d.Habits[0])
		}
		lines = append(lines, t.Paragraph(kit.Notice{Text: hand, Color: kit.Muted}, width).OnClick(kit.KeyOf(HabitsKey)))
	}
	return kit.Stack(kit.Center, lines...)
}

func facedAdmiral(v *match.View) bool {
	return v.AgainstComputer() && v.Level == match.Admiral && v.Role == match.OneSide
}

// highlights returns what there is to say of the game, the most telling first.
func (d *recap) highlights(v *match.View) (notes []string) {
	before, after := d.Before, d.After
	if v.SharesKeyboard() && len(after.Games) > 0 {
		return []string{fmt.Sprintf("In all: %s %d, %s %d", text.Name(after.Player, nameWidth), after.Wins, text.Name(after.Opponent, nameWidth), after.Losses)}
	}
	if d.FirstWin {
		notes = append(notes, "Your first win against "+OpponentName(v.Setup)+"!")
	}
	if after.FewestShots() < before.FewestShots() {
		notes = append(notes, fmt.Sprintf("A new best: %d shots, down from %d.", after.FewestShots(), before.FewestShots()))
	}
	if d.MoveUp {
		notes = append(notes, "You are ready for "+OpponentName(match.Setup{Level: v.Level + 1})+".")
	}
	switch streak := after.Streak; {
	case streak < 2 || streak == before.Streak:
	case streak > before.BestStreak:
		notes = append(notes, fmt.Sprintf("%d wins in a row, your most yet.", streak))
	default:
		notes = append(notes, fmt.Sprintf("%d wins in a row.", streak))
	}
	return notes
}
