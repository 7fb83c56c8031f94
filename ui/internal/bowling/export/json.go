package export

import (
	"bufio"
	"bytes"
	"cmp"
	"encoding/json"
	"io"
	"iter"
	"strconv"
)

// WriteJSON writes an indented array with an object for each row, as the rows arrive. Every
// object has a key for each column, in the order of the columns.
func WriteJSON(w io.Writer, rows iter.Seq[Row]) error {
	out := bufio.NewWriter(w)
	var object bytes.Buffer
	separator, ending := "[\n", "[]\n"
	for row := range rows {
		object.Reset()
		object.WriteString(separator)
		writeJSONObject(&object, &row)
		if _, err := out.Write(object.Bytes()); err != nil {
			return err
		}
		separator, ending = ",\n", "\n]\n"
	}
	_, _ = out.WriteString(ending) // Flush returns any failure.
	return out.Flush()
}

func writeJSONObject(out *bytes.Buffer, row *Row) {
	out.WriteString("  {")
	for i, c := range Columns {
		if i > 0 {
			out.WriteString(",")
		}
		out.WriteString("\n    \"")
		out.WriteString(c.Name) // No name needs escaping.
		out.WriteString(`": `)
		switch cell := c.Cell(row); c.kind {
		case number:
			out.WriteString(cmp.Or(cell, "null"))
		case boolean:
			out.WriteString(strconv.FormatBool(cell != ""))
		default:
			quoted, _ := json.Marshal(cell) // A string always encodes.
			out.Write(quoted)
		}
	}
	out.WriteString("\n  }")
}
