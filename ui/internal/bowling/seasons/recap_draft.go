package seasons

import (
	"slices"

	"arcade/bowling"
	"arcade/bowling/league"
	"arcade/ui/internal/store"
)

// draftsSection holds, by its league's folded name, each new match that was typed in part and not saved.
const draftsSection store.Section[map[string]*Recap] = "recap_drafts"

// Draft returns the match that was being typed for a league when the program last ended, or nil.
func (a *Archive) Draft(leagueName string) *Recap {
	draft := draftsSection.In(a.settings)[bowling.FoldName(leagueName)]
	if draft == nil || !draft.isWellFormed() {
		return nil
	}
	return draft
}

// isWellFormed reports whether a draft can be shown, as one that has been edited by hand may not be.
func (r *Recap) isWellFormed() bool {
	if len(r.Lines) == 0 || len(r.Lines) > maxRecapLines || !r.Date.Valid() || r.Fixture.Check() != nil {
		return false
	}
	return !slices.ContainsFunc(r.Lines, func(l RecapLine) bool {
		hasSheet := slices.ContainsFunc(l.Games, func(g RecapGame) bool { return g.State == OnSheet })
		rightLength := len(l.Games) == r.Games() && len(l.Games) > 0 && len(l.Games) <= league.MaxGames
		return hasSheet || !rightLength || (l.Team != bowling.TeamA && l.Team != bowling.TeamB) || r.AsPlayed
	})
}

// KeepDraft remembers a new match that is being typed, or forgets a league's draft for nil.
func (a *Archive) KeepDraft(leagueName string, r *Recap) {
	var snapshot *Recap
	if r != nil {
		snapshot = r.Clone()
	}
	draftsSection.Change(a.settings, func(drafts *map[string]*Recap) {
		if *drafts == nil {
			*drafts = map[string]*Recap{}
		}
		(*drafts)[bowling.FoldName(leagueName)] = snapshot
		if snapshot == nil {
			delete(*drafts, bowling.FoldName(leagueName))
		}
	})
}

// renameInDraft gives a league's draft the new names of an edit.
func (a *Archive) renameInDraft(oldLeagueName string, edit LeagueEdit) {
	draft := a.Draft(oldLeagueName)
	if draft == nil {
		return
	}
	draft.League = edit.League.Name
	edit.renameTeam(&draft.Fixture)
	a.KeepDraft(oldLeagueName, nil)
	a.KeepDraft(draft.League, draft)
}

func (a *Archive) renameBowlerInDrafts(oldName, newName string) {
	for leagueName := range draftsSection.In(a.settings) {
		draft := a.Draft(leagueName)
		if draft == nil {
			continue
		}
		for i, line := range draft.Lines {
			if bowling.SameName(line.Name, oldName) {
				draft.Lines[i].Name = newName
			}
		}
		a.KeepDraft(leagueName, draft)
	}
}
