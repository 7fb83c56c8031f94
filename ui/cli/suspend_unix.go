//go:build unix

package cli

import "golang.org/x/sys/unix"

// canSuspend reports whether a shell could bring the process back. One with job
// control gives each job a process group apart from its session leader's. Without
// that the kernel drops the stop signal, and Bubble Tea waits for ever. A container's
// init makes such a group too, but resumes nothing.
func canSuspend() bool {
	group, groupErr := unix.Getpgid(0)
	session, sessionErr := unix.Getsid(0)
	return groupErr == nil && sessionErr == nil && group != session && unix.Getppid() != 1
}
