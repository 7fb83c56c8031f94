package store

import (
	"fmt"
	"path/filepath"
	"slices"
	"time"
)

// event is the files of one deletion in deletedFolder, or of one journal in undoFolder. Their names
// all begin with the event's name, and the names of events sort by age.
type event struct {
	name  string
	files []string
}

// An event's name has its time and the store's generation. The generation keeps apart two events of
// the same millisecond.
const (
	eventTimeLayout = "20060102-150405.000"
	eventNameLength = len(eventTimeLayout + "-000001")
)

func (s *Store) newEventName() string {
	return fmt.Sprintf("%s-%06d", time.Now().UTC().Format(eventTimeLayout), s.generation.Add(1))
}

// eventsIn returns the events in a folder, oldest first.
func (s *Store) eventsIn(in folder) []event {
	files, _ := s.files.list(in) // A folder that cannot be read has nothing to give back.
	slices.Sort(files)
	var events []event
	for _, file := range files {
		if !isGameFile(file) {
			continue
		}
		name := fmt.Sprintf("%.*s", eventNameLength, filepath.Base(file))
		if len(events) == 0 || events[len(events)-1].name != name {
			events = append(events, event{name: name})
		}
		last := &events[len(events)-1]
		last.files = append(last.files, file)
	}
	return events
}

// latestEventIn returns the zero event if a folder has none.
func (s *Store) latestEventIn(in folder) event {
	events := s.eventsIn(in)
	if len(events) == 0 {
		return event{}
	}
	return events[len(events)-1]
}

// oldestEvents returns the files that must go for a folder to take one more event, within a limit.
func (s *Store) oldestEvents(in folder, limit int) []string {
	events := s.eventsIn(in)
	var files []string
	for _, old := range events[:max(len(events)+1-limit, 0)] {
		files = append(files, old.files...)
	}
	return files
}
