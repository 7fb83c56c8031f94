//go:build linux

package ui

import (
	"context"
	"errors"
	"io"
	"log/slog"
	"os"
	"runtime"
	"strings"
	"sync"
	"testing"
	"time"

	"arcade/ui/internal/friends/hosting"
	"arcade/ui/internal/sshd"
	"arcade/ui/internal/testkit"
)

// BenchmarkChurn has guests open a table and drop their connections, and reports the goroutines,
// files and heap that the server has gained. Run it with:
//
//	go test ./ui -run '^$' -bench Churn -benchtime 10000x
func BenchmarkChurn(b *testing.B) {
	ctx, stop := context.WithCancel(b.Context())
	listening := make(chan sshd.Address)
	served := make(chan error)
	go func() {
		config := ServerConfig(Player{Dir: b.TempDir(), Zone: time.UTC})
		config.Visitors = true
		config.Log = slog.New(slog.DiscardHandler)
		server := hosting.NewServer(ctx, config)
		err := server.Serve(ctx, sshd.Address{Host: "127.0.0.1"}, func(at sshd.Address, _ string) { listening <- at })
		served <- errors.Join(err, server.Close())
	}()
	login := testkit.Login{Address: (<-listening).String(), User: "a"}
	connectAndDrop := func(guests int) {
		var all sync.WaitGroup
		for worker := range 8 {
			all.Go(func() {
				for i := worker; i < guests; i += 8 {
					shell, err := login.Open()
					if err != nil {
						b.Error(err)
						return
					}
					const upToPlayAFriend = "\x1b[A\x1b[A\x1b[A\x1b[A"
					_, _ = io.WriteString(shell, upToPlayAFriend+"\r\x1b[H\r\r\r\rAnn\r")
					giveUp := time.AfterFunc(time.Minute, func() { _ = shell.Close() })
					seen := ""
					chunk := make([]byte, 4096)
					for err == nil && !strings.Contains(seen, "SHA256") {
						var n int
						n, err = shell.Read(chunk)
						seen += string(chunk[:n])
					}
					giveUp.Stop()
					_ = shell.Close()
					if err != nil {
						b.Error("no invitation was shown: ", err)
						return
					}
				}
			})
		}
		all.Wait()
		time.Sleep(3 * time.Second) // The server is still closing the last sessions.
	}
	count := func() (goroutines, files, heap float64) {
		runtime.GC()
		runtime.GC()
		var memory runtime.MemStats
		runtime.ReadMemStats(&memory)
		open, _ := os.ReadDir("/proc/self/fd")
		return float64(runtime.NumGoroutine()), float64(len(open)), float64(memory.HeapAlloc) / 1e6
	}
	connectAndDrop(16)
	goroutines, files, heap := count()
	connectAndDrop(b.N)
	goroutinesAfter, filesAfter, heapAfter := count()
	b.ReportMetric(goroutinesAfter-goroutines, "more-goroutines")
	b.ReportMetric(filesAfter-files, "more-files")
	b.ReportMetric(heapAfter-heap, "more-heap-MB")
	stop()
	if <-served != nil {
		b.Error("it did not stop cleanly")
	}
}
