//go:build !unix

package cli

func canSuspend() bool { return false }
