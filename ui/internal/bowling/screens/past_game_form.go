package screens

import (
	"cmp"
	"errors"
	"fmt"
	"strings"
	"time"

	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"

	"arcade/assets"
	"arcade/bowling"
	"arcade/ui/internal/bowling/record"
	"arcade/ui/internal/bowling/seasons"
	"arcade/ui/internal/dates"
	"arcade/ui/internal/kit"
	"arcade/ui/internal/text"
)

const dateHint = "As in 14 Sept 2026 or 2026-09-14, with a time after it if you like."

var errNoGame = errors.New("type the game's marks, or its total")

// pastGameForm is the screen that adds games which were bowled earlier. It stays open, so that
// several games can be added one after another.
type pastGameForm struct {
	Screens
	dialog
	date, name, game, enteringAverage *kit.Field
	rules                             *kit.Choice[bowling.Rules]
	league                            *nameChoice
	add                               *kit.Button
	directory                         directoryLoader
	// saving is set while a game is being stored.
	saving bool
	back   kit.Screen
}

// pastGameAddedMsg is the notice that says what was added, or why nothing was.
type pastGameAddedMsg kit.Notice

// PastGame opens the form that adds past games. The bowler's name starts as name, which may be empty.
func (s Screens) PastGame(name string, back kit.Screen) kit.Screen {
	today := time.Now().In(s.Env.Zone).Format("2 Jan 2006")
	f := &pastGameForm{
		Screens:         s,
		date:            kit.NewField("", today, dateHint, wideFieldWidth),
		name:            kit.NewField(name, "", "Who bowled it.", wideFieldWidth),
		game:            kit.NewField("", "", "Its marks, as in X 7/ 9- …, or its total alone.", wideFieldWidth),
		enteringAverage: newEnteringField(0),
		rules:           kit.NewChoice(bowling.Traditional, rulesOptions...),
		league:          newLeagueChoice(),
		add:             &kit.Button{Label: "Add", Description: "A bowler's games of one date are a series."},
		directory:       newDirectoryLoader(),
		back:            back,
	}
	f.date.MaxLength = wideFieldWidth
	f.name.MaxLength = record.MaxNameLength
	f.game.MaxLength = record.MaxNameLength
	f.form.Focus = f.date
	return f
}

// isNewBowler reports whether a name has been typed that no stored game has.
func (s *pastGameForm) isNewBowler() bool {
	name := s.name.Value()
	return bowling.FoldName(name) != "" && indexOfName(s.directory.Names, name) < 0
}

func (s *pastGameForm) controls() []labelledControl {
	controls := []labelledControl{{"Date", s.date}, {"Bowler", s.name}, {"Game", s.game}}
	if s.isNewBowler() {
		controls = append(controls, labelledControl{"Average", s.enteringAverage})
	}
	controls = append(controls, labelledControl{"Rules", s.rules})
	controls = append(controls, s.league.controls()...)
	return append(controls, labelledControl{"", s.add})
}

func (s *pastGameForm) Init() tea.Cmd { return s.directory.load(s.Screens) }

func (s *pastGameForm) Info() kit.Info {
	return kit.Info{
		Title:  recordsTitle,
		Status: "Add a game",
		Help:   assets.RecordsHelp,
		Keys:   append(s.form.Keys("next"), kit.Back),
		Typing: s.form.Typing(),
		Busy:   s.saving || !s.directory.loaded,
	}
}

func (s *pastGameForm) Update(msg tea.Msg) (kit.Screen, tea.Cmd) {
	if added, ok := msg.(pastGameAddedMsg); ok {
		s.finishSaving(kit.Notice(added))
		return s, nil
	}
	if s.directory.receive(msg) {
		s.name.Completions = s.directory.Names
		s.league.setNames(s.directory.Seasons.Names(), "")
		return s, nil
	}
	if k, _ := msg.(kit.Key); key.Matches(k, kit.Back) {
		s.directory.cancel()
		return s.back, nil
	}
	if s.updateForm(s.controls(), msg) {
		return s, s.submit()
	}
	return s, nil
}

// finishSaving shows how the saving went. After a success it readies the form for the same bowler's next game.
func (s *pastGameForm) finishSaving(outcome kit.Notice) {
	s.saving = false
	s.notice = outcome
	s.form.Focus = s.game
	if outcome.Color != kit.Bad {
		s.game.Clear()
		s.enteringAverage.Clear()
		s.directory.Names = append(s.directory.Names, s.name.Value())
	}
}

// submit returns the command that stores the game. If an answer is invalid it shows why, and returns nil.
func (s *pastGameForm) submit() tea.Cmd {
	date := cmp.Or(strings.TrimSpace(s.date.Value()), s.date.Placeholder)
	played, dateErr := dates.ParseTyped(date, s.Env.Zone)
	bowled, gameErr := record.ParseGame(s.game.Value(), s.rules.Value())
	if !s.isNewBowler() {
		s.enteringAverage.Clear() // The field is not shown.
	}
	average, averageErr := parseEntering(s.enteringAverage)
	player := bowling.Player{Name: cleanText(s.name), Entering: average}
	switch {
	case dateErr != nil:
		s.showError(s.date, dateErr)
	case player.Name == "":
		s.showError(s.name, seasons.ErrNoName)
	case strings.TrimSpace(s.game.Value()) == "":
		s.showError(s.game, errNoGame)
	case gameErr != nil:
		s.showError(s.game, gameErr)
	case averageErr != nil:
		s.showError(s.enteringAverage, averageErr)
	case s.league.isPicked() && s.league.value() == "":
		s.showError(s.league.newName, errLeagueName)
	default:
		return s.save(player, bowled, played)
	}
	return nil
}

func (s *pastGameForm) save(player bowling.Player, bowled bowling.Game, played dates.When) tea.Cmd {
	s.saving = true
	leagueName := s.league.value()
	return func() tea.Msg {
		if err := s.Lobby.AddPastGame(s.Env.Context(), player, bowled, played, leagueName); err != nil {
			return pastGameAddedMsg(kit.ErrorNotice(err))
		}
		added := fmt.Sprintf("Added %d for %s on %s. Type the next game, or press Esc.",
			bowled.Score(), text.Name(player.Name, longNameWidth), dates.Long(played, s.Env.Zone))
		return pastGameAddedMsg{Text: added, Color: kit.Good}
	}
}

func (s *pastGameForm) View(f kit.Frame) kit.Block {
	return s.viewForm(f, "Add a past game", s.controls())
}
