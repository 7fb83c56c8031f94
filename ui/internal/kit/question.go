package kit

import (
	"cmp"

	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"
)

// Answer is one of the buttons under a question.
type Answer struct {
	Label string
	// Choose returns the screen to show next, as [Screen.Update] does.
	Choose func() (Screen, tea.Cmd)
}

// LeadsTo returns an answer that starts no command.
func LeadsTo(label string, next func() Screen) Answer {
	return Answer{Label: label, Choose: func() (Screen, tea.Cmd) { return next(), nil }}
}

// Ask puts a question at the foot of a screen, which stays in view. The first answer is the default, and
// must be harmless. No letter moves to another, so no typing can choose it. Esc goes back to the screen.
func Ask(over Screen, words string, answers ...Answer) Screen {
	return &question{Screen: over, words: words, answers: answers}
}

// AskFirst is [Ask] for a step that may only be taken or not.
func AskFirst(over Screen, words string, yes Answer) Screen {
	return Ask(over, words, LeadsTo("Cancel", func() Screen { return over }), yes)
}

var (
	answerKeys = Bind("←→", "move", "right", "left", "down", "up", "6", "4", "2", "8", "tab")
	// answerKey is not Space, which is in the middle of any sentence typed by mistake.
	answerKey = Bind("enter", "choose", "enter", "5")
)

type question struct {
	Screen
	words   string
	answers []Answer
	focus   int
}

// answerClick is a click on the answer at this index.
type answerClick int

func (q *question) Init() tea.Cmd { return nil }

func (q *question) Info() Info {
	info := q.Screen.Info()
	info.Keys = []key.Binding{answerKeys, answerKey, WithAction(Back, "cancel")}
	info.More = nil
	info.Typing = NotTyping
	info.Gestures = false
	info.HandlesQuit = false
	info.Busy = false
	info.Timed = false
	return info
}

func (q *question) Update(msg tea.Msg) (Screen, tea.Cmd) {
	switch msg := msg.(type) {
	case answerClick:
		return q.answers[msg].Choose()
	case Key:
		switch {
		case key.Matches(msg, answerKey):
			return q.answers[q.focus].Choose()
		case key.Matches(msg, Back):
			return q.Screen, nil
		case key.Matches(msg, answerKeys):
			q.focus = Wrap(q.focus+cmp.Or(msg.Step().X, msg.Step().Y, 1), len(q.answers))
		}
	case Scroll, tea.PasteMsg:
	default:
		// The question lapses if its screen gives way to another, as when a friend's move ends the game.
		next, cmd := q.Screen.Update(msg)
		return If(next == q.Screen, Screen(q), next), cmd
	}
	return q, nil
}

// View covers the screen's last two lines, which is where a screen has its notices.
func (q *question) View(f Frame) Block {
	var buttons []Block
	for i, answer := range q.answers {
		buttons = append(buttons, f.Button(answer.Label, i == q.focus).OnClick(answerClick(i)))
	}
	foot := Stack(Center, f.Paragraph(Notice{Text: q.words, Color: Gold}, HintWidth), Row(Start, 2, buttons...))
	foot = foot.Widen(f.Width, Center)
	body := q.Screen.View(f).WithoutClicks()
	height := min(max(len(body.lines)-2, 0), f.Height-len(foot.lines))
	return Stack(Center, body.Place(Size{Width: body.width, Height: height}, Start, Start), foot)
}
