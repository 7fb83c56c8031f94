//go:build !linux

package store

func syncDisk(string) bool { return false }
