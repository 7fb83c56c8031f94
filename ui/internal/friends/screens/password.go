package screens

import (
	"context"

	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"

	"arcade/assets"
	"arcade/ui/internal/friends"
	"arcade/ui/internal/game"
	"arcade/ui/internal/kit"
)

// newPasswordPrompt shows what is typed, since a slip that nobody saw would lose the seat.
func newPasswordPrompt() *prompt {
	return &prompt{
		lineEditor: newLineEditor(friends.MaxPasswordLength),
		question:   "Choose a password for your seat",
		about:      "With the line that you were sent, it brings you back if you leave. Use it nowhere else.",
	}
}

// returning is the screen of someone who has come back to a seat that has a password.
type returning struct {
	prompt
	env  *game.Env
	join func(ctx context.Context, password string) (kit.Screen, error)
}

// AskForPassword returns the screen that asks for a seat's password, and then has join try it.
func AskForPassword(env *game.Env, join func(ctx context.Context, password string) (kit.Screen, error)) kit.Screen {
	s := &returning{env: env, join: join}
	s.lineEditor = newLineEditor(friends.MaxPasswordLength)
	s.question = "Your password"
	s.about = "This seat is taken. If it is yours, type the password that you chose on sitting down."
	s.field.Mask()
	return s
}

func (s *returning) Init() tea.Cmd { return nil }

func (s *returning) Info() kit.Info {
	keys := []key.Binding{kit.Bind("enter", "join", "enter"), kit.Leave}
	return kit.Info{Title: "Play a friend", Help: assets.FriendsHelp, Keys: keys, Typing: kit.TypingText}
}

func (s *returning) Update(msg tea.Msg) (kit.Screen, tea.Cmd) {
	if k, _ := msg.(kit.Key); key.Matches(k, kit.Back) {
		return nil, nil
	}
	if failed, isFailure := msg.(kit.OpenFailed); isFailure {
		s.notice = kit.ErrorNotice(failed.Err)
		s.field.Clear()
	} else if password, entered := s.update(msg); entered && password != "" {
		return s.env.Open(s, func(ctx context.Context) (kit.Screen, error) { return s.join(ctx, password) }), nil
	}
	return s, nil
}

func (s *returning) View(f kit.Frame) kit.Block { return s.view(f.Theme) }
