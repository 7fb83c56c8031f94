package module

import (
	"cmp"
	"context"
	"errors"
	"fmt"

	"arcade/assets"
	"arcade/bowling"
	"arcade/ui/internal/bowling/fields"
	"arcade/ui/internal/bowling/record"
	"arcade/ui/internal/bowling/seasons"
	"arcade/ui/internal/dates"
	"arcade/ui/internal/kit"
	"arcade/ui/internal/text"
)

var errNoGame = errors.New("type the game's marks, or its total")

// pastGameForm adds games which were bowled earlier. It stays open, so that several games can be added
// one after another.
type pastGameForm struct {
	Module
	*kit.FormScreen
	date, name, game, enteringAverage *kit.Field
	rules                             *kit.Choice[bowling.Rules]
	league                            *fields.NameChoice
	add                               kit.FormRow
}

// openPastGameForm leads to the form. The bowler's name starts as name, which may be empty.
func (m Module) openPastGameForm(name string, back kit.Screen) kit.Screen {
	const dateHint = "As in 14 Sept 2026 or 2026-09-14, with a time after it if you like."
	return m.Env.Open(back, func(ctx context.Context) (kit.Screen, error) {
		directory, err := m.Lobby.ReadDirectory(ctx)
		about := kit.Info{Title: "Records", Status: "Add a game", Help: assets.RecordsHelp}
		f := &pastGameForm{
			Module:          m,
			FormScreen:      kit.NewFormScreen(about, "Add a past game", back),
			date:            fields.NewDate(dates.Brief(dates.Today(m.Env.Zone)), dateHint, fields.WideWidth),
			name:            fields.NewName(name, "Who bowled it.", fields.WideWidth),
			game:            fields.NewName("", "Its marks, as in X 7/ 9- …, or its total alone.", fields.WideWidth),
			enteringAverage: fields.NewEntering(0),
			rules:           kit.NewChoice(bowling.Traditional, fields.Rules...),
			league:          fields.NewLeagueChoice(directory.Seasons.Names(), ""),
			add:             kit.ButtonRow("Add", "A bowler's games of one date are a series."),
		}
		f.name.Completions = directory.Names
		f.Rows = f.rows
		f.Submit = f.submit
		return f.FormScreen, err
	})
}

// isNewBowler reports whether a name has been typed that no stored game has.
func (f *pastGameForm) isNewBowler() bool {
	return f.name.Text() != "" && fields.IndexOfName(f.name.Completions, f.name.Text()) < 0
}

func (f *pastGameForm) rows() []kit.FormRow {
	f.About.Keys = append(f.Keys("next"), kit.Back) // Esc cancels nothing that has been added.
	rows := []kit.FormRow{kit.Labelled("Date", f.date), kit.Labelled("Bowler", f.name), kit.Labelled("Game", f.game)}
	if f.isNewBowler() {
		rows = append(rows, kit.Labelled("Average", f.enteringAverage))
	}
	rows = append(rows, kit.Labelled("Rules", f.rules))
	return append(append(rows, f.league.Rows()...), f.add)
}

func (f *pastGameForm) submit() (kit.Screen, error) {
	if !f.isNewBowler() {
		f.enteringAverage.Clear() // The field is not shown.
	}
	played, dateErr := fields.Date(f.date, f.Env.Zone)
	bowled, gameErr := record.ParseGame(f.game.Value(), f.rules.Value())
	average, averageErr := fields.Entering(f.enteringAverage)
	player := bowling.Player{Name: f.name.Text(), Entering: average}
	err := cmp.Or(
		dateErr,
		f.name.Require(seasons.ErrNoName),
		f.game.Require(errNoGame),
		kit.Invalid(f.game, gameErr),
		averageErr,
		f.league.CheckLeague())

	// Once the game is stored, the form is readied for the same bowler's next.
	showAdded := func() kit.Screen {
		f.Notice.Color = kit.Good
		f.Notice.Text = fmt.Sprintf("Added %d for %s on %s. Type the next game, or press Esc.",
			bowled.Score(), text.Name(player.Name, nameWidth), dates.Long(played, f.Env.Zone))
		f.Focus = f.game
		f.game.Clear()
		f.name.Completions = append(f.name.Completions, player.Name)
		return f.FormScreen
	}
	leagueName := f.league.Name()
	return f.Env.SaveThen(f.FormScreen, func(ctx context.Context) (func() kit.Screen, error) {
		return showAdded, f.Lobby.AddPastGame(ctx, player, bowled, played, leagueName)
	}), err
}
