package screens

import (
	"context"
	"slices"

	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"

	"arcade/assets"
	"arcade/bowling"
	"arcade/ui/internal/bowling/match"
	"arcade/ui/internal/game"
	"arcade/ui/internal/kit"
	"arcade/ui/internal/text"
)

// renameForm is the form that gives a bowler another name in every game.
type renameForm struct {
	Screens
	dialog
	old  string
	name *kit.Field
	done *kit.Button
	back kit.Screen
}

// Rename asks for a bowler's new name. One that is among the others merges the two.
func (f Screens) Rename(old string, others []string, back kit.Screen) kit.Screen {
	s := &renameForm{Screens: f, old: old, back: back, done: &kit.Button{}, name: kit.NewField(old, "", "Type the new name, or another bowler's to merge the two.", wideFieldWidth)}
	s.name.MaxLength, s.name.Completions, s.form.Focus = match.MaxNameLength, others, s.name
	return s
}

func (s *renameForm) shown() []labelledControl {
	name := bowling.FoldName(s.name.Value())
	*s.done = kit.Button{Label: "Rename", Description: "Every game gets the new name, finished or not."}
	if name != bowling.FoldName(s.old) && slices.ContainsFunc(s.name.Completions, func(other string) bool { return bowling.FoldName(other) == name }) {
		*s.done = kit.Button{Label: "Merge", Description: "Someone has that name. The two become one bowler, and cannot be parted again."}
	}
	return []labelledControl{{"New name", s.name}, {"", s.done}}
}

func (s *renameForm) Init() tea.Cmd { return nil }

func (s *renameForm) Info() kit.Info {
	return kit.Info{Title: recordsTitle, Status: "Rename", Help: assets.RecordsHelp, Keys: s.keys(), Typing: s.form.Typing()}
}

func (s *renameForm) Update(msg tea.Msg) (kit.Screen, tea.Cmd) {
	k, _ := msg.(kit.Key)
	switch failed, refused := msg.(game.OpenFailed); {
	case refused:
		s.refuse(s.name, failed.Err)
	case key.Matches(k, kit.Back):
		return s.back, nil
	case s.update(s.shown(), msg):
		renaming := match.Renaming{Old: s.old, New: text.Sanitize(s.name.Value())}
		return s.Env.Open(s, func(ctx context.Context) (kit.Screen, error) {
			_, err := s.Lobby.Rename(ctx, renaming)
			return s.back, err
		}), nil
	}
	return s, nil
}

func (s *renameForm) View(f kit.Frame) kit.Block {
	return s.view(f.Theme, "Rename "+text.Name(s.old, wideFieldWidth), s.shown())
}
