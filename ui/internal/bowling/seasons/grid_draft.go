package seasons

import (
	"slices"

	"arcade/bowling"
	"arcade/bowling/league"
	"arcade/ui/internal/store"
)

// draftsSection holds, by its league's folded name, each new match that was typed in part and not saved.
const draftsSection store.Section[map[string]*Grid] = "recap_drafts"

// Draft returns the match that was being typed for a league when the program last ended, or nil.
func (a *Archive) Draft(leagueName string) *Grid {
	draft := draftsSection.In(a.settings)[bowling.FoldName(leagueName)]
	if draft == nil || !draft.isWellFormed() {
		return nil
	}
	return draft
}

// isWellFormed reports whether a draft can be shown, as one that has been edited by hand may not be.
func (g *Grid) isWellFormed() bool {
	if len(g.Lines) == 0 || len(g.Lines) > maxGridLines || !g.Date.Valid() || g.LeagueInfo.Check() != nil {
		return false
	}
	return !slices.ContainsFunc(g.Lines, func(l GridLine) bool {
		hasSheet := slices.ContainsFunc(l.Games, func(c GridCell) bool { return c.State == OnSheet })
		rightLength := len(l.Games) == g.Games() && len(l.Games) > 0 && len(l.Games) <= league.MaxGames
		return hasSheet || !rightLength || (l.Team != bowling.TeamA && l.Team != bowling.TeamB)
	})
}

// KeepDraft remembers a new match that is being typed, or forgets a league's draft for nil.
func (a *Archive) KeepDraft(leagueName string, g *Grid) {
	var snapshot *Grid
	if g != nil {
		snapshot = g.Clone()
	}
	draftsSection.Change(a.settings, func(drafts *map[string]*Grid) {
		if *drafts == nil {
			*drafts = map[string]*Grid{}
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
