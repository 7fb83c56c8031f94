package screens

import (
	"context"

	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"

	"arcade/ui/internal/game"
	"arcade/ui/internal/kit"
)

// formScreen is a dialog that needs nothing from the disk to be shown, as a screen of Records.
type formScreen struct {
	dialog
	title, status, help string
	// controls returns the controls to show, having first fitted them to the answers so far.
	controls func() []labelledControl
	// submit checks the answers, and returns the screen to show next.
	submit func() kit.Screen
	back   kit.Screen
}

// refuse shows why an answer is invalid, and returns the form as the screen to show next.
func (s *formScreen) refuse(at kit.Control, err error) kit.Screen {
	s.showError(at, err)
	return s
}

// saveAndShow writes to the disk and then shows the next screen. If that fails, the form says why.
func (s *formScreen) saveAndShow(env *game.Env, next kit.Screen, save func(context.Context) error) kit.Screen {
	return env.Save(s, func(ctx context.Context) (kit.Screen, error) { return next, save(ctx) })
}

func (s *formScreen) Init() tea.Cmd { return nil }

func (s *formScreen) Info() kit.Info {
	return kit.Info{Title: recordsTitle, Status: s.status, Help: s.help, Keys: s.keys(), Typing: s.form.Typing()}
}

func (s *formScreen) Update(msg tea.Msg) (kit.Screen, tea.Cmd) {
	if failed, ok := msg.(kit.OpenFailed); ok {
		return s.refuse(s.controls()[0].control, failed.Err), nil
	}
	if k, _ := msg.(kit.Key); key.Matches(k, kit.Back) {
		return s.back, nil
	}
	if s.updateForm(s.controls(), msg) {
		return s.submit(), nil
	}
	return s, nil
}

func (s *formScreen) View(f kit.Frame) kit.Block { return s.viewForm(f, s.title, s.controls()) }
