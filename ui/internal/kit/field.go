package kit

import (
	"fmt"
	"strings"
	"unicode/utf8"

	"arcade/ui/internal/text"

	"charm.land/bubbles/v2/textinput"
	tea "charm.land/bubbletea/v2"
)

const (
	defaultMaxLength = 20
	// maxCompletionWidth is the most cells that a completion may take in a field's hint.
	maxCompletionWidth = 50
)

// Field is a control for a line of text.
type Field struct {
	Placeholder, Description string
	// MaxLength is the most characters that typing or pasting may leave in the field.
	MaxLength int
	// Completions are the values that typed text may be completed to, the likeliest first.
	Completions []string
	input       textinput.Model
	// refused is set if the latest edit was refused because it would exceed MaxLength.
	refused bool
	// suggested is set while the text is an unedited suggestion, which typing replaces.
	suggested bool
}

// NewField returns a field that is width cells wide between its brackets. It starts with
// value as a suggestion: see [Field.Suggest].
func NewField(value, placeholder, description string, width int) *Field {
	input := textinput.New()
	input.Prompt = ""
	input.KeyMap.Paste.SetEnabled(false) // It would run a clipboard program; terminals paste by themselves.
	input.SetWidth(width - 1)
	input.SetValue(value)
	input.SetVirtualCursor(false)
	input.Focus()
	return &Field{
		Placeholder: placeholder,
		Description: description,
		MaxLength:   defaultMaxLength,
		input:       input,
		suggested:   value != "",
	}
}

// Value returns the text.
func (f *Field) Value() string { return f.input.Value() }

// Clear empties the field.
func (f *Field) Clear() { f.Suggest("") }

// Suggest sets the text to a value that is shown as selected, so that typing replaces it.
func (f *Field) Suggest(value string) {
	f.input.SetValue(value)
	f.input.CursorEnd()
	f.suggested = value != ""
}

// Mask hides the text of a field that always has the focus.
func (f *Field) Mask() { f.input.EchoMode = textinput.EchoPassword }

// Resize changes how many cells wide the field is drawn.
func (f *Field) Resize(width int) { f.input.SetWidth(width - 1) }

// completion returns the first of Completions that starts with the typed text, ignoring
// case. It returns "" if there is none, if the text already equals one of them, or if
// the cursor is not at the end of the text.
func (f *Field) completion() string {
	typed := strings.ToLower(f.Value())
	if typed == "" || f.suggested || f.input.Position() < utf8.RuneCountInString(typed) {
		return ""
	}
	first := ""
	for _, candidate := range f.Completions {
		lower := strings.ToLower(candidate)
		if lower == typed {
			return ""
		}
		if first == "" && strings.HasPrefix(lower, typed) {
			first = candidate
		}
	}
	return first
}

// complete replaces the text with its completion, and reports whether there was one.
func (f *Field) complete() bool {
	completion := f.completion()
	if completion == "" {
		return false
	}
	f.Suggest(completion)
	f.suggested = false
	return true
}

// Hint implements Control.
func (f *Field) Hint() string {
	if f.refused {
		return fmt.Sprintf("That is too long: this takes at most %d characters.", f.MaxLength)
	}
	if completion := f.completion(); completion != "" {
		return "Tab or → completes it to " + text.Name(completion, maxCompletionWidth) + "."
	}
	return f.Description
}

func (f *Field) handle(msg tea.Msg) {
	switch msg := msg.(type) {
	case Key:
		if msg.name != "" {
			replacesSuggestion := msg.Press.Text != "" || msg.Press.Code == tea.KeyBackspace
			f.edit(msg.Press, msg.Press.Text, replacesSuggestion)
		}
	case tea.PasteMsg:
		f.edit(msg, msg.Content, true)
	}
}

// edit passes a key press or a paste to the text input, unless the text that it adds
// would exceed MaxLength.
func (f *Field) edit(msg tea.Msg, added string, replacesSuggestion bool) {
	length := utf8.RuneCountInString(added)
	if !f.suggested {
		length += utf8.RuneCountInString(f.Value())
	}
	f.refused = added != "" && length > f.MaxLength
	if f.refused {
		return
	}
	if f.suggested && replacesSuggestion {
		f.input.Reset()
	}
	f.suggested = false
	f.input, _ = f.input.Update(msg)
}

func (f *Field) view(t *Theme, focused bool) Block {
	width := f.input.Width() + 1
	shown := text.Name(f.Value(), width)
	switch {
	case focused && f.suggested:
		shown = t.Selected().Render(shown)
	case focused && f.completion() != "" && text.Width(shown) < width-1:
		shown = f.renderWithCompletion(t)
	case focused:
		shown = f.renderWithCursor(t)
	case shown == "":
		shown = t.Fg(Muted).Render(f.Placeholder)
	}
	bracketInk := t.Fg(Border)
	if focused {
		bracketInk = t.Fg(Accent) + Bold
	}
	return Text(bracketInk.Render("[") + Fit(shown, width, Start) + bracketInk.Render("]"))
}

// renderWithCompletion draws the typed text followed by the rest of its completion,
// muted, with the cursor on the first character of the rest.
func (f *Field) renderWithCompletion(t *Theme) string {
	typed := f.Value()
	untyped := string([]rune(f.completion())[utf8.RuneCountInString(typed):])
	// The space gives the cursor a cell even if nothing else is left.
	rest := []rune(text.WithoutModifiers(text.Sanitize(untyped)) + " ")
	beforeCursor := Bold.Render(text.WithoutModifiers(typed))
	underCursor := t.Selected().Render(string(rest[:1]))
	afterCursor := t.Fg(Muted).Render(strings.TrimRight(string(rest[1:]), " "))
	return beforeCursor + underCursor + afterCursor
}

// renderWithCursor has a copy of the text input draw itself, in the theme's styles.
func (f *Field) renderWithCursor(t *Theme) string {
	input := f.input
	input.Placeholder = f.Placeholder
	input.SetStyles(t.inputStyles)
	input.SetVirtualCursor(true)
	input.Focus()
	return strings.TrimRight(text.WithoutModifiers(input.View()), " ")
}

// Text returns the text, made safe to draw and trimmed of spaces.
func (f *Field) Text() string { return strings.TrimSpace(text.Sanitize(f.Value())) }

// Require returns an error, as [Invalid] does, if the field is empty.
func (f *Field) Require(err error) error { return Invalid(f, If(f.Text() == "", err, nil)) }
