package importer

import (
	"bufio"
	"encoding/csv"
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

// WriteCSV writes the rows as they come, under a header, safe to open in a spreadsheet.
func WriteCSV(w io.Writer, rows iter.Seq[Row]) error {
	out, cells := csv.NewWriter(w), make([]string, len(columns))
	for i, c := range columns {
		cells[i] = c.name
	}
	_ = out.Write(cells) // Error returns any failure.
	for row := range rows {
		for i, c := range columns {
			cells[i] = c.guarded(&row)
		}
		if err := out.Write(cells); err != nil {
			return err
		}
	}
	out.Flush()
	return out.Error()
}
