package cli

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"runtime"
	"slices"
	"sync"

	"arcade/bowling"
)

const (
	// readAheadBytes limits the input in one batch, and so the memory used.
	readAheadBytes = 128 << 10
	// maxBatchLines keeps a run of very short lines, or of long sheets, from filling memory.
	maxBatchLines = 4096
)

// scoreStream scores games, one a line, in batches. Before it waits for more input, it scores
// the lines that have arrived on every core and prints them in order. A program that writes a
// line and then waits for the score therefore gets its answer.
type scoreStream struct {
	*scorer
	in     io.Reader
	out    *bufio.Writer
	errOut io.Writer
	batch  []scoredLine
	// printed and refused count the games so far.
	printed, refused int
}

type scoredLine struct {
	number int
	text   string
	output []byte
	err    error
}

func (s *scoreStream) run() error {
	// The input is read through s.Read, which finishes the batch before it waits.
	input := decodeBOM(bufio.NewReaderSize(s, readAheadBytes))
	number := 0
	for text, err := range readLines(input) {
		if err != nil && !errors.Is(err, errLineTooLong) {
			return err
		}
		number++
		s.addLine(number, text, err)
		if len(s.batch) == maxBatchLines {
			s.finishBatch()
		}
	}
	s.finishBatch()
	if err := s.out.Flush(); err != nil {
		return err
	}
	switch {
	case s.refused > 0:
		return errReported
	case s.printed == 0:
		return errNoGame
	}
	return nil
}

// addLine adds a line to the batch. It reuses the output buffer that an earlier batch left in
// the same element, so that a line does not need to allocate one.
func (s *scoreStream) addLine(number int, text string, err error) {
	i := len(s.batch)
	s.batch = slices.Grow(s.batch, 1)[:i+1]
	s.batch[i] = scoredLine{number: number, text: text, output: s.batch[i].output[:0], err: err}
}

// Read finishes the batch and then reads more input. The buffered reader in run calls it only
// when every line that has arrived is in the batch.
func (s *scoreStream) Read(p []byte) (int, error) {
	s.finishBatch()
	if err := s.out.Flush(); err != nil {
		return 0, err
	}
	return s.in.Read(p)
}

// finishBatch scores the batch in parallel, prints it in order and empties it. It ignores write
// errors, because s.out keeps the first and returns it from every later Flush.
func (s *scoreStream) finishBatch() {
	linesPerWorker := len(s.batch)/runtime.GOMAXPROCS(0) + 1
	var workers sync.WaitGroup
	for lines := range slices.Chunk(s.batch, linesPerWorker) {
		workers.Go(func() { s.scoreLines(lines) })
	}
	workers.Wait()
	for _, line := range s.batch {
		switch {
		case line.err != nil:
			s.refused++
			_ = s.out.Flush() // The error must appear after the scores of earlier lines.
			report(s.errOut, fmt.Errorf("line %d: %w", line.number, line.err))
		case len(line.output) > 0:
			s.printed++
			_, _ = s.out.Write(line.output)
		}
	}
	s.batch = s.batch[:0]
}

// scoreLines sets the output or the error of each line, except for blank lines and comments.
func (s *scoreStream) scoreLines(lines []scoredLine) {
	for i := range lines {
		line := &lines[i]
		if name, marks := bowling.SplitLine(line.text); name != "" || marks != "" {
			line.output, line.err = s.score(line.output, name, marks)
		}
	}
}
