package module

import (
	"context"

	"arcade/assets"
	"arcade/bowling"
	"arcade/ui/internal/bowling/fields"
	"arcade/ui/internal/bowling/seasons"
	"arcade/ui/internal/kit"
	"arcade/ui/internal/text"
)

// renameForm returns the form that gives a bowler another name in every game. If the new name is another
// of knownNames, the two bowlers are merged.
func (m Module) renameForm(oldName string, knownNames []string, back kit.Screen) kit.Screen {
	newName := fields.NewName(oldName, "Type the new name, or another bowler's to merge the two.", fields.WideWidth)
	newName.Completions = knownNames
	done := &kit.Button{}
	about := kit.Info{Title: "Records", Status: "Rename", Help: assets.RecordsHelp}
	form := kit.NewFormScreen(about, "Rename "+text.Name(oldName, fields.WideWidth), back)
	form.Rows = func() []kit.FormRow {
		*done = kit.Button{Label: "Rename", Description: "Every game gets the new name, finished or not."}
		if name := newName.Value(); !bowling.SameName(name, oldName) && fields.IndexOfName(knownNames, name) >= 0 {
			done.Label = "Merge"
			done.Description = "Someone has that name. The two become one bowler. U in Records undoes it."
		}
		return []kit.FormRow{kit.Labelled("New name", newName), kit.Labelled("", done)}
	}
	form.Submit = func() (kit.Screen, error) {
		renaming := seasons.Renaming{Old: oldName, New: newName.Text()}
		return m.Env.Save(form, func(ctx context.Context) (kit.Screen, error) {
			_, err := m.Lobby.Rename(ctx, renaming)
			return back, kit.Invalid(newName, err)
		}), nil
	}
	return form
}
