package ui

import (
	"errors"
	"fmt"
	"time"

	"arcade/ui/internal/dates"
	"arcade/ui/internal/kit"
	"arcade/ui/internal/store"
	"arcade/ui/internal/text"
)

// tellWhen words a time so that it stays true while the screen stands still.
func tellWhen(when dates.When, zone *time.Location) string {
	t := when.In(zone)
	if when.DateOnly || t.Year() != time.Now().In(zone).Year() {
		return t.Format("2 Jan 2006")
	}
	return t.Format("2 Jan 15:04")
}

// noticeLines takes two lines to give a notice or, failing that, to name the first
// file that was skipped.
func noticeLines(f kit.Frame, notice kit.Notice, problems []error) kit.Block {
	width := f.Width - 2
	if notice.Text != "" {
		return f.Wrapped(notice, width, 2)
	}
	var lines [2]string
	if len(problems) > 0 {
		lines[0] = problems[0].Error()
		if file, ok := errors.AsType[*store.FileError](problems[0]); ok {
			lines = [2]string{"Left untouched: " + file.Path, text.Sentence(file.Err)}
		}
	}
	if len(problems) > 1 {
		lines[1] = fmt.Sprintf("(and %d more) %s", len(problems)-1, lines[1])
	}
	line := func(content string) kit.Block {
		return kit.Line(f.Fg(kit.Bad).Render(text.Name(content, width)), width, kit.Center)
	}
	return kit.Stack(kit.Center, line(lines[0]), line(lines[1]))
}
