package store

// backend is where a store's files are: on [disk], or in [memory] for a player who has no
// folder. File names are relative to the data folder. A missing file is [fs.ErrNotExist].
type backend interface {
	read(file string) ([]byte, error)
	// write creates or replaces a file, whole or not at all.
	write(file string, data []byte) error
	// remove is no error if the file is missing. A power cut may undo it, which only brings an older state back.
	remove(file string) error
	stat(file string) (fileStamp, error)
	// list returns everything in a folder, in no order.
	list(in folder) ([]string, error)

	// lockGame keeps other programs from a game, and its only error is ErrInUse. The function
	// returned is nil if there are no locks to be had.
	lockGame(id ID) (unlock func(), err error)
	// lock waits for a lock that programs hold only briefly.
	lock(name string) (unlock func())

	// lockForReading takes a lock that any number of readers may share.
	lockForReading() (unlock func())
	// lockOutReaders waits until no reader has that lock, and its only error is ErrBeingRead.
	lockOutReaders() (unlock func(), err error)

	// writeBatch writes all the files or, even if the program is killed, none. It makes the contents
	// of each stage after those of the one before, and calls confirm last before the point of no
	// return. An error after that point is an ErrNotInPlace. The caller holds batchLock.
	writeBatch(stages [][]draft, confirm func() error) error
	// finishBatch completes a batch that another program is writing, or was killed in.
	finishBatch() error
}

// The names of the brief locks.
const (
	batchLock    = "batch"
	settingsLock = "settings"
)

// draft is one file of a batch. Its contents are made on demand, so that a large batch is never
// all in memory. Empty contents have the file removed.
type draft struct {
	file     string
	contents func() ([]byte, error)
}

// removal returns the draft that has a file removed.
func removal(file string) draft {
	return draft{file: file, contents: func() ([]byte, error) { return nil, nil }}
}

// checkedContents returns the contents, unless they are too large to be read back.
func (d draft) checkedContents() ([]byte, error) {
	data, err := d.contents()
	if err != nil {
		return nil, err
	}
	return data, checkSize(data)
}

// fileStamp tells whether a file has changed, without reading it.
type fileStamp struct {
	size int64
	// modified is in Unix nanoseconds, so that stamps can be compared with ==.
	modified int64
}
