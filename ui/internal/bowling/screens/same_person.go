package screens

import (
	"fmt"

	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"

	"arcade/assets"
	"arcade/bowling"
	"arcade/ui/internal/bowling/match"
	"arcade/ui/internal/kit"
	"arcade/ui/internal/text"
)

// samePersonDialog asks what a new name in a series means for the bowler's other games.
type samePersonDialog struct {
	dialog
	editor                        *bowlerForm
	name                          string
	moves                         []bowling.Move
	inSeries, everywhere, another *kit.Button
	// sheet is set once this game has the name, while the others are getting it.
	sheet kit.Screen
}

type othersRenamed struct{ err error }

func newSamePersonDialog(from *bowlerForm, name string, moves []bowling.Move) *samePersonDialog {
	s := &samePersonDialog{
		editor: from, name: name, moves: moves,
		inSeries:   &kit.Button{Label: "Yes, for this series", Description: "The other games of this series get the new name too."},
		everywhere: &kit.Button{Label: "Yes, in all the records", Description: "Every game that has the old name gets the new one."},
		another:    &kit.Button{Label: "No, someone else", Description: "The other games stay with the old name."},
	}
	s.form.Focus = s.inSeries
	return s
}

func (s *samePersonDialog) shown() []labelledControl {
	return []labelledControl{{"", s.inSeries}, {"", s.everywhere}, {"", s.another}}
}

func (s *samePersonDialog) Init() tea.Cmd { return nil }

func (s *samePersonDialog) Info() kit.Info {
	return kit.Info{
		Title: Title, Status: "Bowlers", Help: assets.RosterHelp, Client: s.editor.roster.client, Busy: s.sheet != nil,
		Keys: []key.Binding{kit.Vertical, kit.Choose, kit.Back},
	}
}

func (s *samePersonDialog) Update(msg tea.Msg) (kit.Screen, tea.Cmd) {
	at := s.editor.roster
	k, _ := msg.(kit.Key)
	switch renamed, finished := msg.(othersRenamed); {
	case s.sheet != nil && (finished || key.Matches(k, kit.Back)):
		if renamed.err != nil {
			at.news.showError(fmt.Errorf("only this game has the new name: %w", renamed.err))
		}
		return s.sheet, nil
	case key.Matches(k, kit.Back):
		return s.editor, nil
	case s.sheet != nil || !s.update(s.shown(), msg):
		return s, nil
	}
	next := s.editor.write(s.moves)
	if next == kit.Screen(s.editor) || s.form.Focus == s.another {
		return next, nil
	}
	s.sheet = next
	renaming := match.Renaming{Old: s.editor.was.Name, New: s.name, From: new(*at.view()), SeriesOnly: s.form.Focus == s.inSeries}
	return s, func() tea.Msg {
		_, err := at.Lobby.Rename(at.Env.Context(), renaming)
		return othersRenamed{err}
	}
}

func (s *samePersonDialog) View(f kit.Frame) kit.Block {
	return s.view(f.Theme, fmt.Sprintf("Is %s the same person as %s?", text.Name(s.name, rankedNameWidth), text.Name(s.editor.was.Name, rankedNameWidth)), s.shown())
}
