package screens

import (
	"fmt"

	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"

	"arcade/assets"
	"arcade/bowling"
	"arcade/ui/internal/bowling/match"
	"arcade/ui/internal/bowling/seasons"
	"arcade/ui/internal/kit"
	"arcade/ui/internal/text"
)

// samePersonDialog follows a change of name in a series. It asks whether the bowler's other games
// should get the new name too.
type samePersonDialog struct {
	dialog
	bowlerForm *bowlerForm
	// player is the bowler form's answers, which wait for this one.
	player                            bowling.Player
	inSeries, everywhere, someoneElse *kit.Button
	// next is the screen to show afterwards. It is set once this game has the new name, while the
	// other games are being renamed.
	next kit.Screen
}

// othersRenamedMsg says that the renaming of the other games has ended.
type othersRenamedMsg struct {
	// season is the game's league with the new name in it, or nil outside a league.
	season *seasons.Season
	err    error
}

func newSamePersonDialog(from *bowlerForm, player bowling.Player) *samePersonDialog {
	s := &samePersonDialog{
		bowlerForm: from,
		player:     player,
		inSeries: &kit.Button{
			Label:       "Yes, for this series",
			Description: "The other games of this series get the new name too.",
		},
		everywhere: &kit.Button{
			Label:       "Yes, in all the records",
			Description: "Every game that has the old name gets the new one.",
		},
		someoneElse: &kit.Button{
			Label:       "No, someone else",
			Description: "The other games, and the handicap, stay with the old name.",
		},
	}
	s.form.Focus = s.inSeries
	if s.session().view().Season != nil { // A league has more substitutes than misspelt names.
		s.form.Focus = s.someoneElse
	}
	return s
}

func (s *samePersonDialog) controls() []labelledControl {
	return []labelledControl{{"", s.inSeries}, {"", s.everywhere}, {"", s.someoneElse}}
}

func (s *samePersonDialog) session() *session { return s.bowlerForm.roster.session }

func (s *samePersonDialog) isRenaming() bool { return s.next != nil }

func (s *samePersonDialog) Init() tea.Cmd { return nil }

func (s *samePersonDialog) Info() kit.Info {
	return kit.Info{
		Title:  Title,
		Status: "Bowlers",
		Help:   assets.RosterHelp,
		Feed:   s.session().client,
		Busy:   s.isRenaming(),
		Keys:   []key.Binding{kit.Vertical, kit.Choose, kit.Back},
	}
}

func (s *samePersonDialog) Update(msg tea.Msg) (kit.Screen, tea.Cmd) {
	if renamed, finished := msg.(othersRenamedMsg); finished {
		s.receive(renamed)
		return s.next, nil
	}
	if s.isRenaming() {
		return s, nil
	}
	if k, _ := msg.(kit.Key); key.Matches(k, kit.Back) {
		return s.bowlerForm, nil
	}
	if s.updateForm(s.controls(), msg) {
		return s.submit()
	}
	return s, nil
}

func (s *samePersonDialog) receive(renamed othersRenamedMsg) {
	session := s.session()
	if renamed.err != nil {
		session.news.showError(fmt.Errorf("only this game has the new name: %w", renamed.err))
	}
	if renamed.season != nil {
		// A shared game refuses this, since it is scored as played.
		_ = session.client.Play(match.UseSeason{Season: renamed.season})
	}
}

// submit changes this game, and then starts to rename the other games if the answer was yes.
func (s *samePersonDialog) submit() (kit.Screen, tea.Cmd) {
	player := s.player
	if s.form.Focus == s.someoneElse {
		player = s.bowlerForm.asSomeoneElse(player)
	}
	next := s.bowlerForm.apply(player)
	refused := next == kit.Screen(s.bowlerForm)
	if refused || s.form.Focus == s.someoneElse {
		return next, nil
	}
	s.next = next
	session := s.session()
	thisGame := *session.view()
	renaming := seasons.Renaming{
		Old:    s.bowlerForm.original.Name,
		New:    s.player.Name,
		Except: thisGame.ID,
		Series: kit.If(s.form.Focus == s.inSeries, thisGame.SeriesID, ""),
	}
	return s, func() tea.Msg {
		ctx := session.Env.Context()
		_, err := session.Lobby.Rename(ctx, renaming)
		if err != nil || thisGame.Season == nil {
			return othersRenamedMsg{err: err}
		}
		season, err := session.Lobby.ReadSeason(ctx, thisGame.LeagueInfo.League)
		if err != nil {
			return othersRenamedMsg{} // The league says what is wrong with it wherever it is next shown.
		}
		return othersRenamedMsg{season: season}
	}
}

func (s *samePersonDialog) View(f kit.Frame) kit.Block {
	newName := text.Name(s.player.Name, longNameWidth)
	oldName := text.Name(s.bowlerForm.original.Name, longNameWidth)
	return s.viewForm(f, fmt.Sprintf("Is %s the same person as %s?", newName, oldName), s.controls())
}
