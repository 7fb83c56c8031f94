package kit

import (
	"fmt"
	"strings"
	"unicode/utf8"

	"arcade/ui/internal/text"

	"charm.land/bubbles/v2/textinput"
	tea "charm.land/bubbletea/v2"
)

const defaultMaxLength = 20

// Field is a control for a line of text.
type Field struct {
	Placeholder, Description string
	// MaxLength is how many characters typing may bring the text to.
	MaxLength int
	// Completions are texts that what is typed may be completed to, the likeliest first.
	Completions []string
	input       textinput.Model
	// refused is set while the latest edit was one that would have gone past that.
	refused bool
	// suggested is set while the text is still the one suggested. Typing replaces it.
	suggested bool
}

// NewField returns a field that is drawn so many cells wide.
func NewField(value, placeholder, meaning string, width int) *Field {
	input := textinput.New()
	input.Prompt = ""
	input.KeyMap.Paste.SetEnabled(false) // It would run a clipboard program; terminals paste by themselves.
	input.SetWidth(width - 1)
	input.SetValue(value)
	input.SetVirtualCursor(false)
	input.Focus()
	return &Field{Placeholder: placeholder, Description: meaning, MaxLength: defaultMaxLength, input: input, suggested: value != ""}
}

// Value returns the text.
func (f *Field) Value() string { return f.input.Value() }

// Clear empties the field.
func (f *Field) Clear() { f.Suggest("") }

// Suggest suggests a text, which typing replaces.
func (f *Field) Suggest(text string) {
	f.input.SetValue(text)
	f.input.CursorEnd()
	f.suggested = text != ""
}

// Resize changes how many cells wide the field is drawn.
func (f *Field) Resize(width int) { f.input.SetWidth(width - 1) }

// completion returns the known text that starts with what is typed, unless that is one itself.
func (f *Field) completion() (completion string) {
	typed := strings.ToLower(f.Value())
	if typed == "" || f.suggested || f.input.Position() < utf8.RuneCountInString(typed) {
		return ""
	}
	for _, known := range f.Completions {
		switch rest, starts := strings.CutPrefix(strings.ToLower(known), typed); {
		case starts && rest == "":
			return ""
		case starts && completion == "":
			completion = known
		}
	}
	return completion
}

func (f *Field) complete() bool {
	completion := f.completion()
	if completion != "" {
		f.Suggest(completion)
		f.suggested = false
	}
	return completion != ""
}

// Hint implements Control.
func (f *Field) Hint() string {
	if f.refused {
		return fmt.Sprintf("That is too long: this takes at most %d characters.", f.MaxLength)
	}
	if completion := f.completion(); completion != "" {
		return "Tab or → completes it to " + text.Name(completion, 50) + "."
	}
	return f.Description
}

// Refused reports whether the hint is about an edit that was refused.
func (f *Field) Refused() bool { return f.refused }

func (f *Field) handle(msg tea.Msg) {
	switch msg := msg.(type) {
	case Key:
		if msg.name != "" {
			f.edit(msg.Press, msg.Press.Text, msg.Press.Text != "" || msg.Press.Code == tea.KeyBackspace)
		}
	case tea.PasteMsg:
		f.edit(msg, msg.Content, true)
	}
}

func (f *Field) edit(msg tea.Msg, added string, replaces bool) {
	length := utf8.RuneCountInString(added)
	if !f.suggested {
		length += utf8.RuneCountInString(f.Value())
	}
	f.refused = added != "" && length > f.MaxLength
	if f.refused {
		return
	}
	if f.suggested && replaces {
		f.input.Reset()
	}
	f.suggested = false
	f.input, _ = f.input.Update(msg)
}

func (f *Field) view(t *Theme, focused bool) Block {
	width := f.input.Width() + 1
	content, edge := text.Name(f.Value(), width), t.Fg(Border)
	switch {
	case focused && f.suggested:
		content, edge = t.Selected().Render(content), t.Fg(Accent)+Bold
	case focused && f.completion() != "" && text.Width(content) < width-1:
		rest := []rune(f.completion())[utf8.RuneCountInString(f.Value()):]
		rest = []rune(text.WithoutModifiers(text.Sanitize(string(rest))) + " ")
		content, edge = Bold.Render(text.WithoutModifiers(f.Value()))+t.Selected().Render(string(rest[:1]))+t.Fg(Muted).Render(strings.TrimRight(string(rest[1:]), " ")), t.Fg(Accent)+Bold
	case focused:
		input := f.input
		input.Placeholder = f.Placeholder
		input.SetStyles(t.inputStyles)
		input.SetVirtualCursor(true)
		input.Focus()
		content, edge = strings.TrimRight(text.WithoutModifiers(input.View()), " "), t.Fg(Accent)+Bold
	case content == "":
		content = t.Fg(Muted).Render(f.Placeholder)
	}
	return Text(edge.Render("[") + Fit(content, width, Start) + edge.Render("]"))
}
