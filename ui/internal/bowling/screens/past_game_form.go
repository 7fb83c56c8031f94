package screens

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"

	"arcade/assets"
	"arcade/bowling"
	"arcade/ui/internal/bowling/match"
	"arcade/ui/internal/dates"
	"arcade/ui/internal/kit"
	"arcade/ui/internal/text"
)

const (
	recordsTitle   = "Records"
	wideFieldWidth = 40
	dateMeaning    = "As in 14 Sept 2026 or 2026-09-14, with a time after it if you like."
)

var errNoGame = errors.New("type the game's marks, or its total")

// pastGameForm is the form that adds games which were bowled earlier, one after another.
type pastGameForm struct {
	Screens
	dialog
	date, name, game, entering *kit.Field
	rules                      *kit.Choice[bowling.Rules]
	league                     *nameChoice
	add                        *kit.Button
	known                      directoryLoader
	adding                     bool
	back                       kit.Screen
}

// pastGameAdded says what was added, or why not.
type pastGameAdded kit.Notice

// PastGame opens the form, perhaps for a bowler.
func (f Screens) PastGame(name string, back kit.Screen) kit.Screen {
	s := &pastGameForm{
		Screens: f, back: back, known: newDirectoryLoader(), rules: newRulesChoice(bowling.Traditional), league: newLeagueChoice(),
		date:     kit.NewField("", time.Now().In(f.Env.Zone).Format("2 Jan 2006"), dateMeaning, wideFieldWidth),
		name:     kit.NewField(name, "", "Who bowled it.", wideFieldWidth),
		game:     kit.NewField("", "", "Its marks, as in X 7/ 9- …, or its total alone.", wideFieldWidth),
		entering: kit.NewField("", "-", enteringMeaning, numberFieldWidth),
		add:      &kit.Button{Label: "Add", Description: "A bowler's games of one date are a series."},
	}
	s.date.MaxLength, s.name.MaxLength, s.game.MaxLength, s.form.Focus = wideFieldWidth, match.MaxNameLength, match.MaxNameLength, s.date
	return s
}

func (s *pastGameForm) isNew() bool {
	name := bowling.FoldName(s.name.Value())
	return name != "" && !slices.ContainsFunc(s.known.Names, func(known string) bool { return bowling.FoldName(known) == name })
}

func (s *pastGameForm) shown() []labelledControl {
	shown := []labelledControl{{"Date", s.date}, {"Bowler", s.name}, {"Game", s.game}}
	if s.isNew() {
		shown = append(shown, labelledControl{"Average", s.entering})
	}
	return slices.Concat(shown, []labelledControl{{"Rules", s.rules}}, s.league.shown(), []labelledControl{{"", s.add}})
}

func (s *pastGameForm) Init() tea.Cmd { return s.known.begin(s.Screens) }

func (s *pastGameForm) Info() kit.Info {
	return kit.Info{
		Title: recordsTitle, Status: "Add a game", Help: assets.RecordsHelp,
		Keys: append(s.form.Keys("next"), kit.Back), Typing: s.form.Typing(), Busy: s.adding || !s.known.read,
	}
}

func (s *pastGameForm) Update(msg tea.Msg) (kit.Screen, tea.Cmd) {
	k, _ := msg.(kit.Key)
	switch added, finished := msg.(pastGameAdded); {
	case finished:
		s.adding, s.notice, s.form.Focus = false, kit.Notice(added), s.game
		if added.Color != kit.Bad {
			s.game.Clear()
			s.entering.Clear()
			s.known.Names = append(s.known.Names, s.name.Value())
		}
	case s.known.receive(msg):
		s.name.Completions = s.known.Names
		s.league.offer(s.known.LeagueNames(), "")
	case key.Matches(k, kit.Back):
		s.known.stop()
		return s.back, nil
	case s.update(s.shown(), msg):
		return s, s.submit()
	}
	return s, nil
}

func (s *pastGameForm) submit() tea.Cmd {
	played, dateErr := dates.Typed(cmp.Or(strings.TrimSpace(s.date.Value()), s.date.Placeholder), s.Env.Zone)
	game, gameErr := match.ParseGame(s.game.Value(), s.rules.Value())
	entering, enteringErr := numberIn(s.entering, int(bowling.PerfectScore))
	player := bowling.Player{Name: strings.TrimSpace(text.Sanitize(s.name.Value())), Entering: bowling.Score(entering)}
	switch {
	case dateErr != nil:
		s.refuse(s.date, dateErr)
	case player.Name == "":
		s.refuse(s.name, match.ErrNoName)
	case strings.TrimSpace(s.game.Value()) == "":
		s.refuse(s.game, errNoGame)
	case gameErr != nil:
		s.refuse(s.game, gameErr)
	case enteringErr != nil && s.isNew() && s.entering.Value() != "":
		s.refuse(s.entering, errAverage)
	case s.league.picked() && s.league.value() == "":
		s.refuse(s.league.name, errLeagueName)
	default:
		s.adding = true
		fixture := s.known.WithLeague(match.LeagueInfo{}, s.league.value())
		return func() tea.Msg {
			if err := s.Lobby.AddPast(s.Env.Context(), player, game, played, fixture); err != nil {
				return pastGameAdded(kit.ErrorNotice(err))
			}
			added := fmt.Sprintf("Added %d for %s on %s. Type the next game, or press Esc.", game.Score(), text.Name(player.Name, rankedNameWidth), dates.Long(played, s.Env.Zone))
			return pastGameAdded{Text: added, Color: kit.Good}
		}
	}
	return nil
}

func (s *pastGameForm) View(f kit.Frame) kit.Block {
	return s.view(f.Theme, "Add a past game", s.shown())
}
