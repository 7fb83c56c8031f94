package library

import (
	"errors"
	"fmt"

	"arcade/ui/internal/kit"
	"arcade/ui/internal/store"
	"arcade/ui/internal/text"
)

// NoticeLines draws the two lines under a list of games. They give a notice or, if there is none,
// name the first of the files that the listing had to skip.
func NoticeLines(f kit.Frame, notice kit.Notice, problems []error) kit.Block {
	width := f.Width - 2
	if notice.Text != "" {
		return f.Wrapped(notice, width, 2)
	}
	var first, second string
	if len(problems) > 0 {
		first = problems[0].Error()
		if file, ok := errors.AsType[*store.FileError](problems[0]); ok {
			first = "Left untouched: " + file.Path
			second = text.Sentence(file.Err)
		}
	}
	if len(problems) > 1 {
		second = fmt.Sprintf("(and %d more) %s", len(problems)-1, second)
	}
	line := func(words string) kit.Block {
		return kit.Line(f.Fg(kit.Bad).Render(text.Name(words, width)), width, kit.Center)
	}
	return kit.Stack(kit.Center, line(first), line(second))
}
