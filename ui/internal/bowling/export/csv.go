package export

import (
	"encoding/csv"
	"io"
	"iter"
	"regexp"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"
)

// TextPrefix at the start of a CSV cell tells a spreadsheet that the cell is text.
const TextPrefix = "'"

// WriteCSV writes a header and then each row as it arrives. The file is safe to open in a spreadsheet.
func WriteCSV(w io.Writer, rows iter.Seq[Row]) error {
	out := csv.NewWriter(w)
	cells := make([]string, len(Columns))
	for i, c := range Columns {
		cells[i] = c.Name
	}
	_ = out.Write(cells) // Error returns any failure.
	for row := range rows {
		for i, c := range Columns {
			cells[i] = c.Cell(&row)
			if needsTextPrefix(cells[i], c.kind) {
				cells[i] = TextPrefix + cells[i]
			}
		}
		if err := out.Write(cells); err != nil {
			return err
		}
	}
	out.Flush()
	return out.Error()
}

// valuePattern matches the values that start with a letter: a boolean, or a date such as "May 4" or
// "Sept-26". It has the months of English, German, Dutch, French, Spanish, Italian and Portuguese.
var valuePattern = sync.OnceValue(func() *regexp.Regexp {
	const weekday = `(?:(?:mon|tues?|wed(?:nes)?|thu(?:rs?)?|fri|sat(?:ur)?|sun)(?:day)?[.,]? )?`
	const month = `jan(?:uar[yi]?|v|vier|eiro)?|ene(?:ro)?|gen(?:naio)?|` +
		`f[eé][bv](?:ruar[yi]?|r|rier|rero|braio|ereiro)?|m[aä]r(?:ch|s|z|zo|ço)?|mrt|maart|` +
		`a[pbv]r(?:il|ile)?|ma[yi]o?|mei|mag(?:gio)?|jun(?:e|i|io|ho)?|juin|giu(?:gno)?|` +
		`jul(?:y|i|io|ho)?|juil(?:let)?|lug(?:lio)?|aug(?:ust|ustus)?|août|ago(?:sto)?|` +
		`se[pt](?:t|t?i?emb(?:er|re|ro))?|o[cktu]t(?:[ou]b(?:er|re|ro))?|nov(?:i?emb(?:er|re|ro))?|` +
		`d[eéi][cz](?:i?emb(?:er|re|ro))?`
	return regexp.MustCompile(`(?i)^(?:true$|false$|` + weekday + `(?:` + month + `)[\s.,/'-]*\d)`)
})

// needsTextPrefix reports whether a cell of text is one that a spreadsheet could read as a
// formula, a number, a date or a boolean.
func needsTextPrefix(cell string, kind cellKind) bool {
	if cell == "" || (kind != userText && kind != marksText) {
		return false
	}
	first, _ := utf8.DecodeRuneInString(cell)
	// Marks could pass for a formula if they start with a miss, and for a number or a date if the game was
	// left in its first three frames.
	const spacesInThreeFrames = 2
	if kind == marksText && first != '-' && strings.Count(cell, " ") > spacesInThreeFrames {
		return false
	}
	return !unicode.IsLetter(first) || valuePattern().MatchString(cell)
}
