package screens

import (
	"context"

	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"

	"arcade/assets"
	"arcade/bowling"
	"arcade/ui/internal/bowling/match"
	"arcade/ui/internal/game"
	"arcade/ui/internal/kit"
	"arcade/ui/internal/text"
)

// renameForm is the screen that gives a bowler another name in every game.
type renameForm struct {
	Screens
	dialog
	oldName string
	// knownNames holds the bowlers' names. To take one of them merges two bowlers.
	knownNames []string
	newName    *kit.Field
	done       *kit.Button
	back       kit.Screen
}

// Rename opens the form that asks for a bowler's new name. If the new name is another of knownNames,
// the two bowlers are merged.
func (s Screens) Rename(oldName string, knownNames []string, back kit.Screen) kit.Screen {
	const hint = "Type the new name, or another bowler's to merge the two."
	f := &renameForm{
		Screens:    s,
		oldName:    oldName,
		knownNames: knownNames,
		newName:    kit.NewField(oldName, "", hint, wideFieldWidth),
		done:       &kit.Button{},
		back:       back,
	}
	f.newName.MaxLength = match.MaxNameLength
	f.newName.Completions = knownNames
	f.form.Focus = f.newName
	return f
}

func (s *renameForm) wouldMerge() bool {
	name := s.newName.Value()
	return bowling.FoldName(name) != bowling.FoldName(s.oldName) && indexOfName(s.knownNames, name) >= 0
}

// controls returns the controls, having first worded the button for the name that is typed.
func (s *renameForm) controls() []labelledControl {
	if s.wouldMerge() {
		s.done.Label = "Merge"
		s.done.Description = "Someone has that name. The two become one bowler, and cannot be parted again."
	} else {
		s.done.Label = "Rename"
		s.done.Description = "Every game gets the new name, finished or not."
	}
	return []labelledControl{{"New name", s.newName}, {"", s.done}}
}

func (s *renameForm) Init() tea.Cmd { return nil }

func (s *renameForm) Info() kit.Info {
	return kit.Info{
		Title:  recordsTitle,
		Status: "Rename",
		Help:   assets.RecordsHelp,
		Keys:   s.keys(),
		Typing: s.form.Typing(),
	}
}

func (s *renameForm) Update(msg tea.Msg) (kit.Screen, tea.Cmd) {
	if failed, ok := msg.(game.OpenFailed); ok {
		s.showError(s.newName, failed.Err)
		return s, nil
	}
	if k, _ := msg.(kit.Key); key.Matches(k, kit.Back) {
		return s.back, nil
	}
	if s.updateForm(s.controls(), msg) {
		return s.submit(), nil
	}
	return s, nil
}

func (s *renameForm) submit() kit.Screen {
	renaming := match.Renaming{Old: s.oldName, New: text.Sanitize(s.newName.Value())}
	return s.Env.Open(s, func(ctx context.Context) (kit.Screen, error) {
		_, err := s.Lobby.Rename(ctx, renaming)
		return s.back, err
	})
}

func (s *renameForm) View(f kit.Frame) kit.Block {
	return s.viewForm(f.Theme, "Rename "+text.Name(s.oldName, wideFieldWidth), s.controls())
}
