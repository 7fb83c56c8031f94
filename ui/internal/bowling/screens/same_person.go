package screens

import (
	"context"
	"fmt"

	"charm.land/bubbles/v2/key"

	"arcade/bowling"
	"arcade/ui/internal/bowling/match"
	"arcade/ui/internal/bowling/seasons"
	"arcade/ui/internal/kit"
	"arcade/ui/internal/text"
)

// askIfSamePerson follows a change of name in a series. It asks whether the bowler's other games
// should get the new name too.
func (s *bowlerForm) askIfSamePerson(player bowling.Player) kit.Screen {
	inSeries := &kit.Button{
		Label:       "Yes, for this series",
		Description: "The other games of this series get the new name too.",
	}
	everywhere := &kit.Button{
		Label:       "Yes, in all the records",
		Description: "Every game that has the old name gets the new one.",
	}
	someoneElse := &kit.Button{
		Label:       "No, someone else",
		Description: "The other games, and the handicap, stay with the old name.",
	}
	question := fmt.Sprintf("Is %s the same person as %s?",
		text.Name(player.Name, longNameWidth), text.Name(s.original.Name, longNameWidth))
	form := kit.NewFormScreen(s.About, question, s.FormScreen,
		kit.Labelled("", inSeries), kit.Labelled("", everywhere), kit.Labelled("", someoneElse))
	form.About.Keys = []key.Binding{kit.Vertical, kit.Choose, kit.Back}
	v := s.roster.view()
	if v.Season != nil { // A league has more substitutes than misspelt names.
		form.Focus = someoneElse
	}
	form.Submit = func() (kit.Screen, error) {
		if form.Focus == someoneElse {
			return s.apply(s.asSomeoneElse(player))
		}
		next, err := s.apply(player)
		renaming := seasons.Renaming{Old: s.original.Name, New: player.Name, Except: v.ID}
		if form.Focus == inSeries {
			renaming.Series = v.SeriesID
		}
		return s.roster.renameInOtherGames(renaming, next), err
	}
	return form
}

// renameInOtherGames carries out a renaming that this game has had, and has a league score the game by
// the new name. The game's screen stays in view meanwhile.
func (s *session) renameInOtherGames(renaming seasons.Renaming, next kit.Screen) kit.Screen {
	leagueName := s.view().LeagueInfo.League
	return s.Env.SaveThen(next, func(ctx context.Context) (func() kit.Screen, error) {
		if _, err := s.Lobby.Rename(ctx, renaming); err != nil {
			return nil, fmt.Errorf("only this game has the new name: %w", err)
		}
		season, err := s.Lobby.ReadSeason(ctx, leagueName)
		return func() kit.Screen {
			// A league says what is wrong with it wherever it is next shown. A game outside one refuses the
			// move, and so does a shared game.
			if err == nil {
				_ = s.client.Play(match.UseSeason{Season: season})
			}
			return next
		}, nil
	})
}
