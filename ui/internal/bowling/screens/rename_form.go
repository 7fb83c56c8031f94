package screens

import (
	"context"

	"arcade/assets"
	"arcade/bowling"
	"arcade/ui/internal/bowling/seasons"
	"arcade/ui/internal/kit"
	"arcade/ui/internal/text"
)

// Rename opens the form that gives a bowler another name in every game. If the new name is another
// of knownNames, the two bowlers are merged.
func (s Screens) Rename(oldName string, knownNames []string, back kit.Screen) kit.Screen {
	newName := newNameField(oldName, "Type the new name, or another bowler's to merge the two.", wideFieldWidth)
	newName.Completions = knownNames
	done := &kit.Button{}
	form := &formScreen{
		title:  "Rename " + text.Name(oldName, wideFieldWidth),
		status: "Rename",
		help:   assets.RecordsHelp,
		back:   back,
	}
	form.form.Focus = newName
	form.controls = func() []labelledControl {
		name := newName.Value()
		if !bowling.SameName(name, oldName) && indexOfName(knownNames, name) >= 0 {
			done.Label = "Merge"
			done.Description = "Someone has that name. The two become one bowler. U in Records undoes it."
		} else {
			done.Label = "Rename"
			done.Description = "Every game gets the new name, finished or not."
		}
		return []labelledControl{{"New name", newName}, {"", done}}
	}
	form.submit = func() kit.Screen {
		renaming := seasons.Renaming{Old: oldName, New: text.Sanitize(newName.Value())}
		return form.saveAndShow(s.Env, back, func(ctx context.Context) error {
			_, err := s.Lobby.Rename(ctx, renaming)
			return err
		})
	}
	return form
}
