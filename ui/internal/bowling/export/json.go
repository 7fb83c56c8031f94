package export

import (
	"bufio"
	"encoding/json"
	"io"
	"iter"
)

// WriteJSON writes the rows as one array, as they come.
func WriteJSON(w io.Writer, rows iter.Seq[Row]) error {
	out := bufio.NewWriter(w)
	before, ending := "[\n  ", "[]\n"
	for row := range rows {
		encoded, err := json.MarshalIndent(row, "  ", "  ")
		if err == nil {
			_, err = out.WriteString(before + string(encoded))
		}
		if err != nil {
			return err
		}
		before, ending = ",\n  ", "\n]\n"
	}
	_, _ = out.WriteString(ending) // Flush returns any failure.
	return out.Flush()
}
