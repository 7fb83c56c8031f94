//go:build unix

package cli

import "golang.org/x/sys/unix"

// canSuspend reports whether a shell could resume the process after Ctrl+Z. A shell with job
// control puts each job in a process group other than its session leader's. Without such a
// group the kernel drops the stop signal, and Bubble Tea waits for ever. A container's init,
// which is process 1, makes such a group too, but resumes nothing.
func canSuspend() bool {
	group, groupErr := unix.Getpgid(0)
	session, sessionErr := unix.Getsid(0)
	return groupErr == nil && sessionErr == nil && group != session && unix.Getppid() != 1
}
