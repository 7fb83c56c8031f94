package store

import (
	"io/fs"
	"slices"
	"sync"
	"time"

	"arcade/ui/internal/lists"
)

// maxFilesInMemory bounds what a visitor can make a server keep. It leaves room for fifty games
// beside the leagues and the settings.
const maxFilesInMemory = 70

// memory is the [backend] of a player who has no folder. Past maxFilesInMemory it drops the
// file that was written longest ago. Journals do not count, since they have limits of their own. It has
// no locks, since no other program can see it.
type memory struct {
	mu sync.Mutex
	// files are in the order written.
	files []memoryFile
}

type memoryFile struct {
	name  string
	data  []byte
	stamp fileStamp
}

func (m *memory) find(name string) (memoryFile, error) {
	m.mu.Lock()
	defer m.mu.Unlock()
	for _, file := range m.files {
		if file.name == name {
			return file, nil
		}
	}
	return memoryFile{}, fs.ErrNotExist
}

func (m *memory) read(name string) ([]byte, error) {
	file, err := m.find(name)
	return file.data, err
}

func (m *memory) stat(name string) (fileStamp, error) {
	file, err := m.find(name)
	return file.stamp, err
}

func (m *memory) write(name string, data []byte) error {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.removeLocked(name)
	stamp := fileStamp{size: int64(len(data)), modified: time.Now().UnixNano()}
	m.files = append(m.files, memoryFile{name: name, data: data, stamp: stamp})
	counted := lists.Filter(m.files, func(f memoryFile) bool { return !undoFolder.contains(f.name) })
	if len(counted) > maxFilesInMemory {
		m.removeLocked(counted[0].name)
	}
	return nil
}

func (m *memory) remove(name string) error {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.removeLocked(name)
	return nil
}

func (m *memory) removeLocked(name string) {
	m.files = slices.DeleteFunc(m.files, func(file memoryFile) bool { return file.name == name })
}

func (m *memory) list(in folder) ([]string, error) {
	m.mu.Lock()
	defer m.mu.Unlock()
	var names []string
	for _, file := range m.files {
		if in.contains(file.name) {
			names = append(names, file.name)
		}
	}
	return names, nil
}

func (*memory) lockGame(ID) (unlock func(), err error) { return nil, nil }

func (*memory) lock(string) (unlock func()) { return func() {} }

func (*memory) lockForReading() (unlock func()) { return func() {} }

func (*memory) lockOutReaders() (unlock func(), err error) { return func() {}, nil }

func (m *memory) writeBatch(stages [][]draft, confirm func() error) error {
	drafts := slices.Concat(stages...)
	contents := make([][]byte, len(drafts))
	for i, d := range drafts {
		data, err := d.checkedContents()
		if err != nil {
			return err
		}
		contents[i] = data
	}
	if err := confirm(); err != nil {
		return err
	}
	for i, d := range drafts {
		// Neither of these can fail in memory.
		if len(contents[i]) == 0 {
			_ = m.remove(d.file)
		} else {
			_ = m.write(d.file, contents[i])
		}
	}
	return nil
}

func (*memory) finishBatch() error { return nil }
